#pragma once

#include "model/ancients/table.h"

namespace acies::ancients {

/// A piece's figures where it stands, under the scenario's rules and the turn's card. They are read from the
/// worksheets of a combat with medium infantry on clear, level ground.
Events unitCard(const Table& table, PieceId piece);

} // namespace acies::ancients
