// Counters and markers as the referee sees and overrules them.
#pragma once

#include "model/house/world.h"
#include "model/play/prompt.h"

namespace acies::house {

/// The count of one counter, or of one marker on a piece or hex.
Event reminderOf(const World& world, Slot slot);
/// Every counter that has begun to count.
void remind(const World& world, Events& found);

/// Answers of Verb::SetCount that leave things as they are: for the markers of a piece and of a hex, either of
/// which may be none, and for the counters.
std::vector<Answer> markerOverrides(const Book& book, const Memory& memory, PieceId piece, Cell cell);
std::vector<Answer> counterOverrides(const Book& book, const Memory& memory);
Refusal whyNotSetCount(const Book& book, const Answer& answer);
void setCount(Actor& actor, const Answer& answer);
/// What a saved battle calls each of the book's names.
Words savedNames(const Book& book);

} // namespace acies::house
