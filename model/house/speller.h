#pragma once

#include "model/house/book.h"
#include "model/play/position.h"

namespace acies::house {

/// Adds the counts of house rules to a position. A battle that has none gains no key.
class MemorySpeller : public PositionSpeller {
public:
    using PositionSpeller::PositionSpeller;

protected:
    void counts(const Book& book, const Board& board, int pieces, Memory& memory);
};

} // namespace acies::house
