#include "app/referee/solo_player.h"

#include "app/referee/solo_text.h"
#include "app/text/balance_text.h"
#include "app/text/phrases.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace acies::referee {
namespace {

using analysis::Skill;

/// Whether the players have something to be told, now that those answers are given.
bool isStepDone(const AnyBattle& before, const AnyBattle& now) {
    if (!now.prompt().atRest)
        return false;
    if (now.gboh() != nullptr)
        return now.gboh()->state().pieces != before.gboh()->state().pieces || now.turns() != before.turns();
    const ancients::State& state = now.ancients()->state();
    const ancients::State& earlier = before.ancients()->state();
    if (state.turn.phase == ancients::Phase::SetUp)
        return false;
    return state.hexes != earlier.hexes || state.turn.number != earlier.turn.number ||
           (earlier.turn.phase <= ancients::Phase::Orders && state.turn.phase > ancients::Phase::Orders);
}

} // namespace

QStringList SoloPlayer::skillNames() {
    return {text::skillName(Skill::Greedy), text::skillName(Skill::Tactical), text::skillName(Skill::Planner)};
}

const AnyBattle* SoloPlayer::battle() const {
    const AnyBattle* now = referee() != nullptr && referee()->isStrict() ? &referee()->battle() : nullptr;
    return now != nullptr && (now->gboh() != nullptr || now->options().trackDeck) ? now : nullptr;
}

void SoloPlayer::begin(int side, int skill) {
    if (battle() == nullptr)
        return;
    files::BattleRecord::Label label = referee()->table().record().label();
    label.computer = Side(side);
    label.skill = analysis::skillIds.at(skill + 1);
    m_computer.reset();
    referee()->table().setLabel(label);
}

bool SoloPlayer::isComputers(const Prompt& prompt) const {
    if (!isSolo())
        return prompt.kind != Prompt::Kind::Draw && prompt.chooser() == battle()->prompt().chooser() &&
               !prompt.options.empty();
    return prompt.kind == Prompt::Kind::Draw || (prompt.chooser() == computerSide() && !prompt.options.empty());
}

void SoloPlayer::follow() {
    if (m_isAnswering)
        return;

    if (referee() != nullptr && referee()->canRedo())
        m_computer.reset();
    // After an undo it waits to be asked, or no undo could get past its answers.
    if (isSolo() && !referee()->canRedo())
        if (const std::vector<Answer> answers = nextAnswers(false); !answers.empty()) {
            const QScopedValueRollback answering(m_isAnswering, true);
            referee()->seat().give(answers);
        }
    const AnyBattle* now =
        battle() != nullptr && (isSolo() || battle()->ancients() != nullptr) ? battle() : nullptr;
    const bool chooses =
        now != nullptr && isComputers(now->prompt()) &&
        (now->prompt().kind != Prompt::Kind::Roll || (!isSolo() && !nextAnswers(true).empty()));
    m_step = !chooses   ? QString()
             : isSolo() ? tr("The computer’s next step")
                        : text::filled(tr("Let the computer choose for %1"),
                                       {referee()->seat().gestures().name(now->prompt().chooser())});
    const Side computer = computerSide();
    m_orders = computer ? ordersText(*now, computer) : QString();
    m_hand = computer ? handText(*now, other(computer)) : QString();
    m_canHint =
        computer && now->prompt().kind == Prompt::Kind::Choice && now->prompt().chooser() == other(computer);
    if (!m_canHint || m_hinted != referee()->seat().view().question)
        m_hint.clear();
    emit changed();
}

void SoloPlayer::play() {
    if (const std::vector<Answer> answers = m_step.isEmpty() ? std::vector<Answer>() : nextAnswers(true);
        !answers.empty())
        referee()->seat().give(answers);
}

void SoloPlayer::giveHint() {
    if (!m_canHint)
        return;
    m_hinted = referee()->seat().view().question;
    const analysis::Hint hint = analysis::hintFor(*battle(), analysis::Chance(m_hinted));
    m_hint = hintText(*battle(), hint);
    referee()->seat().state().considered = hint.answer;
    emit referee() -> seat().moved();
    emit changed();
}

std::vector<Answer> SoloPlayer::nextAnswers(bool isAsked) {
    const AnyBattle& before = *battle();
    const Side side = isSolo() ? computerSide() : before.prompt().chooser();
    if (!m_computer || side != m_side || &m_left->scenario() != &before.scenario())
        m_computer.emplace(isSolo()
                               ? named<Skill>(analysis::skillIds, referee()->table().record().label().skill)
                                     .value_or(Skill::Planner)
                               : Skill::Tactical,
                           before, side, analysis::aimsOf(before));
    m_side = side;
    m_left = before;
    AnyBattle& now = *m_left;
    // The cards that it deals must differ from one battle to the next.
    analysis::Chance chance(isSolo() ? QRandomGenerator::global()->generate64()
                                     : referee()->seat().view().question);
    std::vector<Answer> answers;
    while (!now.isOver() && isComputers(now.prompt()) && std::ssize(answers) < files::mostAnswers) {
        const bool isFormal = now.prompt().kind == Prompt::Kind::Draw || !now.prompt().atRest;
        if (!isFormal && (!isAsked || (!answers.empty() && isStepDone(before, now))))
            break;
        const Answer answer = m_computer->answer(now, chance);
        if (answer.verb == Verb::Roll)
            break;
        answers.push_back(answer);
        now.take(answer);
    }
    return answers;
}

} // namespace acies::referee
