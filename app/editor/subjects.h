// The parts of a scenario that have no declaration of their own, put as forms want them.
#pragma once

#include "app/editor/edits.h"
#include "app/editor/form.h"

namespace acies::editor {

/// Its texts and both war councils.
Form::Subject battleSubject(const Scenario& scenario);
void writeBattle(Scenario& scenario, const Settings& values);

Form::Subject pieceSubject(Scenario scenario, std::optional<Spot> spot);
void writePiece(Scenario& scenario, std::optional<Spot> spot, Settings values);

} // namespace acies::editor
