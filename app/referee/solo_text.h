// What solo play adds to the referee's screen, in words.
#pragma once

#include "model/analysis/players/hint.h"

#include <QString>

namespace acies::referee {

/// The cards that the army has in play, and the pieces that they order. Empty outside its own turn of Ancients.
QString ordersText(const AnyBattle& battle, Side side);
QString handText(const AnyBattle& battle, Side side);
QString hintText(const AnyBattle& battle, const analysis::Hint& hint);

} // namespace acies::referee
