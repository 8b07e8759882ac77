#pragma once

#include "app/referee/referee_rows.h"
#include "app/table/worded_view.h"

namespace acies::referee {

/// Dice that did the same share a row.
std::vector<LineRow> lineRows(const QList<table::Line>& lines);

} // namespace acies::referee
