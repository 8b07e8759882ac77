// How far an undo goes, and who may make it alone.
#pragma once

#include "model/files/battle/battle_record.h"

namespace acies::table {

/// How many answers stand after an undo. It goes by History's undo groups, and on past any cards that Acies
/// dealt.
std::size_t undoPoint(const files::BattleRecord& record);
/// The same place, or the first after it at which no card waits to be dealt.
std::size_t pastDealing(const files::BattleRecord& record, std::size_t answers);
/// Whether every answer after so many is the seat's own, and none brought a card.
bool mayTakeBack(const files::BattleRecord& record, Seat seat, std::size_t answers);

} // namespace acies::table
