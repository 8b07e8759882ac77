// What a computer player of Ancients cares for, mostly in banners. None of it is a rule.
#pragma once

#include <array>
#include <cstdint>

namespace acies::analysis {

/// The defaults are the tactical player's, which were set by judgement.
struct Weights {
    /// It sees hits and nothing else.
    bool isGreedy = false;

    // Losses.
    double unit = 0.4;
    double unitPerDie = 0.05;
    double banner = 0.5;
    double lastBanner = 1.5;
    double leaderAtRisk = 0.25;

    // Blows.
    double flag = 0.03;
    double battleBack = 0.8;
    double shot = 0.8;
    double closeCombat = 1;
    double evading = 0.02;
    /// A hit on a weakened unit brings its banner nearer.
    double finishing = 0;

    // What the enemy may do in his turn.
    double danger = 0.45;
    double fromAfar = 0.8;
    double fromMissiles = 1;
    double fromFurther = 0;
    double crowding = 0.5;
    double crowdingFrom = 0.7;
    double deterrence = 0.1;
    double wipeOut = 0.7;
    double evader = 1;
    double cornered = 0;
    double unsupported = 0;
    double enemyLeaders = 0;

    // Where a unit stands.
    double neighbour = 0.012;
    double support = 0.025;
    double besideLeader = 0;
    double pull = 0.008;
    double pullOfWeak = 0.002;
    double pullOfLight = 1;
    /// For each die, if it could attack with its next order.
    double poised = 0;
    double homeRow = 0;
    /// For a unit that the cards in hand could order again.
    double inHand = 0;
    /// The turns in which it grows twice as bold, so that armies do not watch each other for ever.
    double patience = 40;
    double cautionWhenAhead = 0;
    /// As the clock runs out, for the side that is behind.
    double haste = 0;

    // Leaders.
    double leaderNeighbour = 0.015;
    double aloneNearEnemy = 0.3;
    double alone = 0.1;
    double leaderPull = 0.012;
    double leading = 0.01;

    // What is given up by playing a card.
    double keepFirstStrike = 0.3;
    double keepDice = 0.2;
    double keepLine = 0.05;
    double keepOrder = 0;
    double rally = 0.06;
    double ordersByDice = 2;
    /// What it expects of the cards that a pass would bring.
    double passing = 0;

    // Aims, as shares of each one's prize.
    double aims = 1;
    double step = 0.03;
    double straggling = 0.006;
    double arrival = 0.3;
    double nearby = 0.6;
    double guard = 0.1;
    double leaving = 2;

    /// The pieces that go on a mission beyond those that it needs. The rest make for the next aim.
    double spare = 99;
    /// How many hexes ahead of the others a piece on a mission still gains by going.
    double vanguard = 99;
    /// The hexes that a unit may be farther off and still be sent: for each hex of its move, each die and each
    /// block.
    double sendSwift = 0;
    double sendStrong = 0;
    double sendFresh = 0;
    /// How far round it will go to come at a mission where the enemy is weak; what each hex that a piece strays
    /// from that way costs; and the hexes that it may stray for nothing.
    double shunning = 0;
    double gathering = 0;
    double breadth = 2;
    /// For going on into a goal, which makes room for those behind.
    double depth = 0;
    /// How near to its mission the army must be, in hexes, to begin its assault.
    double assaultFrom = 0;
    /// For the hex that the author suggests in a free set-up.
    double suggested = 99;
};

/// The stages of a mission.
enum class Stage : std::uint8_t { Approach, Assault, Homeward };
using MissionWeights = std::array<Weights, 3>;

/// The planner's, for an army that wins by banners and for one that cannot. docs/reference/computer-play.md
/// says how they were found.
const Weights& battleWeights();
const MissionWeights& missionWeights();

} // namespace acies::analysis
