// The points of Simple's rules that we recall or do not know, which an owner of the book can settle.
#pragma once

#include <array>
#include <cstdint>

namespace acies::gboh {

enum class Point : std::uint8_t {
    OneGroupRoll,
    LineNeedsRange,
    AuxiliariesNeedLeader,
    SeizerActivates,
    ThirdTurn,
    ZonesStop,
    TurnCost,
    PivotHits,
    LeaderMa,
    PairsStack,
    ReactionTurn,
    ColumnOrder,
    ReactionFire,
    HitAndRun,
    Ammunition,
    MustShock,
    RetreatBeforeShock,
    RoutCheckModifier,
    HitsRout,
    CorneredRouts,
    // Acies has no other way to play the rest, so they can only be confirmed.
    SeizureRoll,
    RoutCheck,
    RoutsForGood,
    ReducedSide,
    HitsShared,
    BothWithdraw,
    RecoveryAlike,
    LegionsAlike
};

struct PointFacts {
    /// Its row of the chart of points, and its key in a scenario.
    const char* id = "";
    /// What holds until someone says otherwise. Yes is 1, and no is 0.
    int usual = 1;
    int least = 0;
    int most = 1;

    constexpr bool isYesOrNo() const { return least == 0 && most == 1; }
};

// clang-format off
inline constexpr std::array<PointFacts, 28> pointFacts{{
    {"one-group-roll"}, {"line-needs-range"}, {"auxiliaries-need-leader"}, {"seizer-activates"}, {"third-turn", 0},
    {"zones-stop"}, {"turn-cost", 1, 0, 9}, {"pivot-hits", 1, 0, 9}, {"leader-ma", 9, 0, 20}, {"pairs-stack"},
    {"reaction-turn"}, {"column-order", 0}, {"reaction-fire"}, {"hit-and-run"}, {"ammunition", 0}, {"must-shock"},
    {"retreat-before-shock"}, {"rout-check-modifier", 0, -9, 9}, {"hits-rout"}, {"cornered-routs"},
    {"seizure-roll"}, {"rout-check"}, {"routs-for-good"}, {"reduced-side-saves"}, {"hits-shared"}, {"both-withdraw"},
    {"recovery-alike"}, {"legions-alike"}}};
// clang-format on
static_assert(pointFacts.size() == static_cast<std::size_t>(Point::LegionsAlike) + 1);

/// Those that a scenario may state, and that Acies can play either way.
inline constexpr std::size_t settablePoints = static_cast<std::size_t>(Point::SeizureRoll);
inline constexpr const char* pointsChart = "simple-points";

} // namespace acies::gboh
