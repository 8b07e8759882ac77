// The parts of a scenario that have no declaration of their own, put as forms want them.
#pragma once

#include "app/editor/piece_edits.h"
#include "app/forms/form.h"

namespace acies::editor {

using Subject = forms::Form::Subject;

Subject textsSubject(const Scenario& scenario);
void writeTexts(Scenario& scenario, const Settings& values);

/// The author's texts and names in one other language, each labelled with its original.
Subject translationSubject(const Scenario& scenario, const QString& language);
void writeTranslation(Scenario& scenario, const QString& language, const Settings& values);

/// The settings that belong with the special rules.
Subject ruleSettingsSubject(const Scenario& scenario);
void writeRuleSettings(Scenario& scenario, const Settings& values);

/// Both war councils, with their groups.
Subject armiesSubject(const Scenario& scenario);
void writeArmies(Scenario& scenario, const Settings& values);

Subject unitTypesSubject(const Scenario& scenario);
void writeUnitTypes(Scenario& scenario, const Settings& values);

/// The board's shape, and the zones.
Subject mapSubject(const Scenario& scenario);
/// Writes the zones alone, since another shape is previewed first.
void writeZones(Scenario& scenario, const Settings& values);
BoardShape shapeIn(const Scenario& scenario, const Settings& values);

Subject hexSubject(const Scenario& scenario, std::optional<Hex> hex);
void writeHex(Scenario& scenario, Hex hex, const Settings& values);

/// What the pieces have in common. Only what is then changed is written to them all.
Subject piecesSubject(const Scenario& scenario, const Selection& selection);
void writePieces(Scenario& scenario, const Selection& selection, const Settings& values);

} // namespace acies::editor
