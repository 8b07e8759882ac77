// What a battle takes out of the box, and what its players must keep count of.
#pragma once

#include "model/play/event.h"
#include "model/scenario/scenario.h"

namespace acies::ancients {

/// The hill tiles that a hex takes. Each board lies at its own lowest level, which takes none.
std::map<Hex, int> hillTilesOf(const Scenario& scenario);

/// A special rule's limited uses for one side, or for both together if there is no side.
struct Tally {
    /// The index among the scenario's rules.
    int rule = 0;
    Side side;
    int count = 1;
    /// The unit that has it to itself, such as a pilum.
    PieceId unit;
};

struct Components {
    /// By terrain kind.
    std::map<std::string, int> tiles;
    /// For each army, by type, at full strength; a leader's type is "leader".
    std::array<std::map<std::string, int>, 2> blocks;
    std::array<int, 2> banners{};
    std::vector<Tally> tallies;
};
/// The scenario must be free of errors.
Components componentsOf(const Scenario& scenario);
/// The two that need no compiling, for a scenario that may have errors.
Components tilesAndBlocksOf(const Scenario& scenario);

/// The set of blocks that an army is played with: the one that it names, or else its own id or name.
std::string blockSetOf(const Army& army);

} // namespace acies::ancients
