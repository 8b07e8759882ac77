#include "app/referee/referee.h"

#include "app/referee/board_overlay.h"
#include "app/referee/drawing.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "app/text/terms.h"

namespace acies::referee {

Referee::Referee(QObject* parent) : BoardSource(parent) {
    connect(m_seat, &RefereeSeat::changed, this, &Referee::show);
    connect(m_seat, &RefereeSeat::moved, this, &Referee::overlayChanged);
    connect(m_seat, &RefereeSeat::reseated, this, &Referee::reframed);
    connect(m_briefing, &Briefing::wishesChanged, this, [this] {
        if (isActive())
            m_briefing->describeLists(m_seat->view());
    });
    connect(m_seat, &RefereeSeat::pointedOut, this, &Referee::pointedOut);
    connect(m_generals, &GeneralsBar::wentTo, this, &Referee::framedOn);
}

void Referee::show() {
    if (isActive()) {
        m_offers->refresh();
        m_overrides->refresh();
        m_cards->refresh();
        const table::WordedView words = table::worded(m_seat->view());
        m_briefing->describe(*m_seat, words, m_overrides->hasAnyForSelection());
        m_combat->describe(*m_seat, words);
    }
    const std::vector<Motion> motions =
        isActive() && m_seat->view().hasBoard ? showBoard() : std::vector<Motion>();
    // Motions are laid out in the view as it stands, so it goes to its section first.
    m_generals->refresh();
    if (!motions.empty())
        emit stirred(motions);
    emit changed();
    emit overlayChanged();
}

std::vector<Referee::Motion> Referee::showBoard() {
    const table::View& view = m_seat->view();
    const bool isSame = m_drawn && &m_drawn->scenario() == &view.battle.scenario() &&
                        std::exchange(m_language, text::languageInUse()) == m_language;
    if (isSame && *m_drawn == view.battle)
        return {};
    m_language = text::languageInUse();
    paint::Scene next = Drawing::of(view.battle, true)->scene();
    if (const auto near = isSame ? paint::changesBetween(scene(), next) : std::nullopt; !near || !near->empty())
        setScene(std::move(next), near.value_or(QList<QRectF>()));

    std::vector<Hex> focus;
    for (const PieceId piece : view.prompt.atRest ? std::vector<PieceId>() : view.combatants)
        if (const Cell cell = view.battle.cellOf(piece))
            focus.push_back(view.battle.board().hex(cell));
    if (std::exchange(m_focus, focus) != focus && focus.size() == 2)
        emit foughtAt(focus);
    else if (const PieceId due =
                 view.prompt.offers(Verb::Activate)
                     ? std::ranges::find(view.prompt.options, Verb::Activate, &Answer::verb)->piece
                     : PieceId();
             view.battle.cellOf(due))
        emit pointedOut(view.battle.board().hex(view.battle.cellOf(due)));

    const auto entries = table().record().history().entries();
    const bool stirs = isSame && !view.canRedo && !entries.empty() && !entries.back().answer.isOverride();
    const std::optional<AnyBattle> before = std::exchange(m_drawn, view.battle);
    return stirs ? motionsBetween(*before, view.battle) : std::vector<Motion>();
}

paint::Overlay Referee::overlay() const {
    return overlayOf(*m_seat, *m_offers);
}

QString Referee::hint() const {
    return hintOf(*m_seat);
}

void Referee::setTurned(bool turned) {
    m_seat->state().isTurned = turned;
    m_generals->refresh();
    emit changed();
}

QStringList Referee::label() const {
    const files::BattleRecord::Label label = isActive() ? m_seat->view().label : files::BattleRecord::Label();
    return text::terms("", label.words());
}

void Referee::setLabel(const QStringList& names) {
    Words words;
    for (const QString& name : names)
        words.push_back(name.simplified().toStdString());
    table().setLabel(table().record().label().withNames(words));
}

void Referee::jumpTo(int row) {
    const table::View& view = m_seat->view();
    const std::size_t answers = row == 0                       ? 0
                                : row > std::ssize(view.turns) ? view.answersEver
                                                               : view.turns[row - 1].answers;
    m_seat->rewind([answers](table::Table& table) { table.jumpTo(answers); });
}

void Referee::pointOut(int piece) {
    if (const Cell cell = battle().cellOf(PieceId(piece))) {
        Interaction& state = m_seat->state();
        state.selection.piece = PieceId(piece);
        state.selection.cell = state.cursor.cell = cell;
        m_seat->refresh();
        emit pointedOut(battle().board().hex(cell));
    }
}

} // namespace acies::referee
