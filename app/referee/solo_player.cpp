#include "app/referee/solo_player.h"

namespace acies::referee {

void SoloPlayer::setReferee(Referee* referee) {
    if (m_referee)
        m_referee->disconnect(this);
    m_referee = referee;
    if (referee != nullptr)
        connect(referee, &Referee::changed, this, &SoloPlayer::follow);
    follow();
}

void SoloPlayer::follow() {
    m_army = choices(1).empty() ? QString() : m_referee->view().name(m_referee->battle().prompt().side);
    emit changed();
}

void SoloPlayer::play() {
    if (const std::vector<Answer> answers = choices(files::mostAnswers); !answers.empty())
        m_referee->give(answers);
}

std::vector<Answer> SoloPlayer::choices(std::size_t most) {
    const ancients::Battle* now = m_referee && m_referee->isStrict() ? m_referee->battle().ancients() : nullptr;
    if (now == nullptr || !now->rules().options.trackDeck)
        return {};
    if (m_rules != now->sharedRules()) {
        m_rules = now->sharedRules();
        m_aims = std::make_unique<analysis::Aims>(*m_rules);
    }
    ancients::Battle battle = *now;
    analysis::Player player(analysis::Skill::Tactical, *m_aims);
    analysis::Chance chance(m_referee->record().history().entries().size());
    std::vector<Answer> answers;
    while (answers.size() < most && !battle.state().over && battle.prompt().side == now->prompt().side) {
        const Answer answer = player.answer(battle, chance);
        if (answer.verb == Verb::Roll || battle.prompt().kind == Prompt::Kind::Draw)
            break;
        answers.push_back(answer);
        battle.take(answer);
        // The screen tells the table one action at a time.
        if (battle.prompt().atRest && battle.state().hexes != now->state().hexes)
            break;
    }
    return answers;
}

} // namespace acies::referee
