// Who is at the table. Prompts and their options belong to a seat, and a seat may not know all that there is.
#pragma once

#include "model/base/small.h"

namespace acies {

using Side = Id<struct SideTag>;
inline constexpr std::array<Side, 2> bothSides{Side(0), Side(1)};
constexpr Side other(Side side) {
    return Side(1 - side.index());
}

struct Seat {
    enum class Role : std::uint8_t { Watcher, Player, Referee };

    Role role = Role::Watcher;
    Side side;
    /// One of an army's generals, counted from 1; or 0 for whoever commands all of it.
    std::uint8_t general = 0;

    static constexpr Seat referee() { return {Role::Referee}; }
    static constexpr Seat of(Side side) { return {Role::Player, side}; }

    /// Whether it may answer for that seat, and know what that seat knows. A question of neither army's is any
    /// player's.
    constexpr bool speaksFor(Seat another) const {
        return role == Role::Referee ||
               (role == Role::Player && another.role == Role::Player &&
                (!another.side || (side == another.side && (general == 0 || general == another.general))));
    }
    bool operator==(const Seat&) const = default;
};

} // namespace acies
