#pragma once

#include "app/text/phrases.h"

#include <array>
#include <vector>

namespace acies::text {

Phrasebook combatPhrases();
Phrasebook turnPhrases();
Phrasebook refusalPhrases();
Phrasebook gbohPhrases();
Phrasebook gbohTurnPhrases();
Phrasebook problemPhrases();
/// By rule id.
Phrasebook ruleTexts();
/// "KIND" is a title, "KIND?" a summary, and "KIND.KEY" or else ".KEY" the label of a parameter.
Phrasebook ruleLabels();

/// What some kinds of special rule add to ruleLabels() and to the events. They are in special/.
struct RuleWords {
    Phrasebook labels;
    Phrasebook events;
};
RuleWords combatRuleWords();
RuleWords movementRuleWords();
RuleWords cardsRuleWords();
RuleWords terrainRuleWords();
RuleWords victoryRuleWords();
RuleWords epicRuleWords();
RuleWords gbohRuleWords();
Phrasebook epicTerms();
/// These are in house/.
RuleWords houseRuleWords();
Phrasebook houseTerms();

inline std::array<RuleWords, 8> allRuleWords() {
    return {combatRuleWords(),  movementRuleWords(), cardsRuleWords(), terrainRuleWords(),
            victoryRuleWords(), epicRuleWords(),     gbohRuleWords(),  houseRuleWords()};
}

inline const std::vector<Phrasebook>& eventPhrasebooks() {
    static const std::vector<Phrasebook> all = [] {
        std::vector books{combatPhrases(), turnPhrases(), refusalPhrases(), gbohPhrases(), gbohTurnPhrases()};
        for (const RuleWords& words : allRuleWords())
            books.push_back(words.events);
        return books;
    }();
    return all;
}

} // namespace acies::text
