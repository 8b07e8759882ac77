// Special rules, ready set, from presets and from other battles.
#pragma once

#include "model/scenario/scenario.h"

#include <QString>

namespace acies::editor {

struct RuleTemplate {
    QString key;
    QString title;
    QString summary;
    QString topic;
    /// Fitted to the scenario that borrows them: its armies' ids, and only hexes of its board.
    std::vector<RuleSetting> rules;
    std::vector<OwnUnitType> unitTypes;
    /// By army, those that its house rules name.
    std::array<std::vector<Group>, 2> groups;

    /// With whichever of the types and groups the scenario lacks.
    void addTo(Scenario& scenario) const;
};

std::vector<RuleTemplate> ruleTemplatesFor(const Scenario& scenario);
/// A preset is a scenario file with rules and no pieces. Returns what to tell the author.
QString keepPreset(const Scenario& scenario, const QString& name);

} // namespace acies::editor
