// The parts of a scenario that have no declaration of their own, put as forms want them.
#pragma once

#include "app/editor/form.h"
#include "app/editor/piece_edits.h"

namespace acies::editor {

Form::Subject textsSubject(const Scenario& scenario);
void writeTexts(Scenario& scenario, const Settings& values);

/// Both war councils, with their groups.
Form::Subject armiesSubject(const Scenario& scenario);
void writeArmies(Scenario& scenario, const Settings& values);

/// The board's shape, and the zones.
Form::Subject mapSubject(const Scenario& scenario);
void writeMap(Scenario& scenario, const Settings& values);

Form::Subject hexSubject(const Scenario& scenario, std::optional<Hex> hex);
void writeHex(Scenario& scenario, Hex hex, const Settings& values);

/// What the pieces have in common. Only what is then changed is written to them all.
Form::Subject piecesSubject(const Scenario& scenario, const Selection& selection);
void writePieces(Scenario& scenario, const Selection& selection, const Settings& values);

} // namespace acies::editor
