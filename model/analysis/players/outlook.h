// How likely an army that cannot win by banners is to win, by a few signs in the position.
#pragma once

#include "model/analysis/players/aims.h"

namespace acies::analysis {

/// It must get so many pieces to its goal: those that its mission calls for, or else all that it cannot afford
/// to lose. Its party is the nearest of them, and two more.
enum class Sign : std::uint8_t {
    Always,
    /// The banners that it can still give up, and the units far from any exit beyond that number.
    LossesLeft,
    Overextended,
    /// How close it is to having enough pieces in the goal, and within 1, 2 and 4 hexes of it.
    InPlace,
    WithinOne,
    WithinTwo,
    WithinFour,
    /// The orders that would bring them all in, and the same up to ten.
    Orders,
    LastOrders,
    /// The hexes that the last of them has to go, and each of the two more.
    Last,
    FirstSpare,
    SecondSpare,
    // The party.
    BlocksLost,
    Hits,
    /// Hits that may wipe a unit out.
    Peril,
    Spread,
    OrdersInHand,
    // The enemy near it, and near the nearest hex of the goal.
    Leaders,
    Strength,
    StrengthAtGate,
    /// The hexes of the goal there that are free and touch no enemy.
    Room
};
using Signs = std::array<double, indexOf(Sign::Room) + 1>;

/// Nothing if the army has neither a mission nor a way home.
std::optional<Signs> signsOf(const ancients::Table& table, Side side, const Aims& aims);
/// The log-odds of each sign, before its mission is done and after. They are in weights.cpp.
const std::array<Signs, 2>& outlookWeights();
/// From 0 to 1.
std::optional<double> outlookOf(const ancients::Table& table, Side side, const Aims& aims);

} // namespace acies::analysis
