#pragma once

#include <cstdint>

namespace acies {

/// How much of the game the engine follows.
enum class Depth : std::uint8_t {
    Ruling,    ///< one action, with every choice asked
    FreeTable, ///< any action at any time, with no cards or orders
    Strict
};

/// Raise it when a recorded answer or a kept position would mean something else.
/// docs/reference/saved-battles.md lists what each one changed.
inline constexpr int latestRevision = 2;

struct PlayOptions {
    Depth depth = Depth::Strict;
    /// Deals and draws become chance prompts.
    bool trackDeck = false;
    /// A battle is played to its end by the procedure that it began with.
    int revision = latestRevision;
};

} // namespace acies
