// The lines that house rules add to each worksheet.
#pragma once

#include "model/ancients/table.h"

namespace acies::ancients {

void addHouseLines(const Table& table, const Strike& strike, DiceSheet& sheet);
void addHouseLines(const Table& table, const Strike& strike, FaceSheet& sheet);
void addHouseLines(const Table& table, const Strike& strike, FlagSheet& sheet);
void addHouseLines(const Table& table, PieceId piece, Allowance& allowance);
void addHouseLines(const Table& table, PieceId unit, Missiles& missiles);
void addHouseLines(const Table& table, CardFigures& card);
/// A line that is one number, after their changes. `rule` becomes the last rule to change it.
int withHouseLines(const Table& table, house::Part line, const house::Scope& scope, int value,
                   RuleRef* rule = nullptr);

} // namespace acies::ancients
