#pragma once

#include "app/editor/draft_check.h"
#include "app/ui/common_rows.h"

namespace acies::editor {

/// A row for each problem, and then for whatever the user's box lacks. An untouched board with no pieces has
/// none, since all that it lacks is plain to see.
std::vector<ui::ProblemRow> problemRowsOf(const Scenario& scenario, const DraftCheck::Result& checked,
                                          bool isUntouched);

} // namespace acies::editor
