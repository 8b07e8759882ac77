#include "app/referee/solo_player.h"

namespace acies::referee {

const ancients::Battle* SoloPlayer::tracked() const {
    const ancients::Battle* now =
        referee() != nullptr && referee()->isStrict() ? referee()->battle().ancients() : nullptr;
    return now != nullptr && now->rules().options.trackDeck ? now : nullptr;
}

void SoloPlayer::follow() {
    // Only before a roll does it take thought to know whether there is a choice.
    const ancients::Battle* now = tracked();
    const bool chooses = now != nullptr && (now->prompt().kind == Prompt::Kind::Choice || !choices(1).empty());
    m_army = chooses ? referee()->seat().gestures().name(now->prompt().chooser()) : QString();
    emit changed();
}

void SoloPlayer::play() {
    if (const std::vector<Answer> answers = choices(files::mostAnswers); !answers.empty())
        referee()->seat().give(answers);
}

std::vector<Answer> SoloPlayer::choices(std::size_t most) {
    const ancients::Battle* now = tracked();
    if (now == nullptr)
        return {};
    if (m_rules != now->sharedRules()) {
        m_rules = now->sharedRules();
        m_aims = std::make_unique<analysis::Aims>(*m_rules);
    }
    ancients::Battle battle = *now;
    analysis::Player player(analysis::Skill::Tactical, *m_aims);
    analysis::Chance chance(referee()->table().record().history().entries().size());
    std::vector<Answer> answers;
    while (answers.size() < most && !battle.state().over &&
           battle.prompt().chooser() == now->prompt().chooser()) {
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
