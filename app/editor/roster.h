#pragma once

#include "app/editor/piece_edits.h"
#include "app/ui/row_model.h"

namespace acies::editor {

/// A row for each piece, under a heading for each army that counts them.
ui::RowModel::Rows rosterOf(const Scenario& scenario, const Selection& selection);
/// The name of a piece, or else of its type.
QString titleOf(const Piece& piece);

} // namespace acies::editor
