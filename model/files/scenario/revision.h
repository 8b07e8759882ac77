#pragma once

#include "model/files/yaml/splicer.h"
#include "model/hex/board.h"

namespace acies::files::writer {

/// The text, which says `before`, changed to say `after`. Entries nested deeper than `depth` are not revised
/// but written afresh along with the entry that holds them.
std::string revised(const Source& source, const Entry& before, const Entry& after, const Board& board,
                    int depth);

} // namespace acies::files::writer
