#pragma once

#include "model/files/yaml/splicer.h"
#include "model/hex/board.h"

namespace acies::files::writer {

/// The text, which says `before`, changed to say `after`. Entries nested deeper than `depth` are not revised
/// but written afresh along with the entry that holds them.
std::string revised(const Source& source, const Entry& before, const Entry& after, const Board& board,
                    int depth);

/// With any comment of the original that it lacks at its end.
std::string withCommentsOf(const std::string& original, std::string text);

} // namespace acies::files::writer
