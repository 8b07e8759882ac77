#pragma once

#include "app/editor/editor_rows.h"
#include "app/editor/piece_edits.h"

namespace acies::editor {

/// A row for each piece, under a heading for each army that counts them.
std::vector<PieceRow> rosterOf(const Scenario& scenario, const Selection& selection);
/// The name of a piece, or else of its type.
QString titleOf(const Scenario& scenario, const Piece& piece);

} // namespace acies::editor
