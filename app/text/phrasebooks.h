#pragma once

#include "app/text/phrases.h"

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

} // namespace acies::text
