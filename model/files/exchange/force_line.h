// The words of one line of a force list.
#pragma once

#include "model/scenario/scenario.h"

#include <QString>

namespace acies::files {

struct ForceLine {
    /// What stands before the colon.
    std::string name;
    /// With no hexes yet.
    std::vector<Piece> pieces;
    /// The sentences after the last piece.
    QString rest;
};

/// With no pieces if the line counts none. Faults are placed on line `number`.
ForceLine parseForceLine(const QString& line, int number, Problems& problems);

/// The `set-up` that the sentences give, if they give one. They may also say whom a leader starts with.
std::optional<Settings> parseSetUp(ForceLine& line, const Board& board, int number, Problems& problems);

} // namespace acies::files
