#pragma once

#include "model/files/yaml/entry.h"
#include "model/scenario/scenario.h"

namespace acies::files::writer {

/// All that a file must say to give this scenario. A Kind::PieceList has one item to a piece.
Entry describe(const Scenario& scenario);

/// Whether two items of a Kind::PieceList can be written as one entry.
bool areAlike(const Entry& piece, const Entry& another);
/// The one entry for pieces that are alike.
Entry together(const Entries& pieces, const Board& board);
/// The entry with like neighbours joined in each of its lists of pieces.
Entry joined(Entry entry, const Board& board);

Entry hexesEntry(const std::string& key, const std::vector<Hex>& hexes, const Board& board);

} // namespace acies::files::writer
