// A quick ruling of either system, as the text of a ruling file. It is ruled on as that text reads, so the file
// that is kept says just what was asked.
#pragma once

#include "model/files/scenario/scenario_file.h"
#include "model/play/history.h"
#include "model/scenario/field.h"
#include "model/systems/any_battle.h"

namespace acies::files {

class QuickRuling {
public:
    /// `base` gives the rules; `basedOn` is its bundled id or path, and is empty for the rules of a game alone.
    QuickRuling(const Scenario& base, std::string basedOn, Settings chosen, const gboh::Charts& charts);

    const Fields& fields() const { return m_fields; }
    /// The choices that these rules have a use for.
    const Settings& chosen() const { return m_chosen; }
    const Problems& problems() const { return m_file.problems; }

    /// The battle before the action, and the action. Nothing if the circumstances are impossible.
    std::optional<std::pair<AnyBattle, Answer>> opening() const;
    /// The ruling file, with the dice and choices of a history that began with that action, and expecting its
    /// result.
    QByteArray text(const History<AnyBattle>& history) const;

private:
    Fields m_fields;
    Settings m_chosen;
    gboh::Charts m_charts;
    ScenarioFile m_file;
};

} // namespace acies::files
