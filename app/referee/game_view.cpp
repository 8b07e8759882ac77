#include "app/referee/game_view.h"

#include "app/text/event_text.h"

namespace acies::referee {

Control stepper(const QString& id, const QString& label, Answer now, const QString& moreKey,
                const QString& lessKey) {
    Answer less = now;
    less.value -= 1;
    now.value += 1;
    return {id, label, moreKey, now, std::nullopt, less, lessKey};
}

std::unique_ptr<GameView> GameView::of(const AnyBattle& battle, bool bare) {
    return battle.gboh() != nullptr ? gbohView(battle, bare) : ancientsView(battle, bare);
}

QString GameView::keyOf(const Answer& option) const {
    switch (option.verb) {
    case Verb::EndTurn: return QStringLiteral("E");
    case Verb::Evade: return QStringLiteral("V");
    case Verb::FirstStrike: return QStringLiteral("X");
    case Verb::Decline: return prompt().kind == Prompt::Kind::Roll ? QStringLiteral("N") : QString();
    default: return {};
    }
}

QString GameView::words(const Event& event) const {
    return m_bare ? text::describeWithoutHexes(event, m_battle.scenario())
                  : text::describe(event, m_battle.scenario(), m_battle.board());
}

QString GameView::name(PieceId piece) const {
    return text::pieceName(facts(piece), m_battle.scenario(), m_bare ? nullptr : &m_battle.board());
}

QString GameView::name(Side side) const {
    return text::armyName(m_battle.scenario(), side);
}

} // namespace acies::referee
