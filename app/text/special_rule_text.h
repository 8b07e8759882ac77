// Special rules in words, made from their settings so that the sheet and the referee cannot disagree.
#pragma once

#include "model/scenario/scenario.h"

#include <QString>

namespace acies::text {

/// The name of a kind of rule, and what it is for in one line.
QString kindTitle(std::string_view kind);
QString kindSummary(std::string_view kind);

/// The label of a parameter in a form, by its key.
QString parameterLabel(std::string_view kind, std::string_view key);

/// The author's heading, or else the kind's.
QString ruleTitle(const RuleSetting& rule);
/// What the rule does with these settings, in whole sentences.
QString ruleSentence(const RuleSetting& rule, const Scenario& scenario);
/// A condition or effect of a house rule, as a list offers it.
QString partLabel(std::string_view key);
QString unitTypeSentence(const OwnUnitType& type, const Scenario& scenario);

} // namespace acies::text
