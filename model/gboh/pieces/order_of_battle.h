// How a scenario organises its armies, and how it fills the gaps in the rules.
#pragma once

#include "model/gboh/charts/charts.h"
#include "model/gboh/charts/points.h"
#include "model/gboh/pieces/counters.h"
#include "model/gboh/pieces/sequence.h"
#include "model/scenario/field.h"
#include "model/scenario/scenario.h"

namespace acies::gboh {

/// What a leader's counter says beyond his ratings.
struct LeaderTraits {
    bool overall = false;
    bool elite = false;
    int lineCommands = 0;
    int strategy = 0;
    int seizures = 0;
    /// The only types that he commands; empty for all.
    UnitTypes commands;
};

/// A row of a formation chart (S-ACT-1), or a group of them.
struct Formation {
    Side side;
    /// Empty for the units that no row lists.
    std::string name;
    /// None for auxiliaries, or for a group that rolls.
    Pieces commanders;
    Pieces units;
    bool skirmish = false;
    /// A group's formations, by index.
    std::vector<int> members;
};

/// A row of a line table (M-LINE).
struct LineKind {
    UnitTypes types;
    int spacing = 1;
};

struct OrderOfBattle {
    explicit OrderOfBattle(const Scenario& scenario);

    /// By piece.
    std::vector<LeaderTraits> leaderTraits;
    std::vector<Formation> formations;
    std::array<std::vector<LineKind>, 2> lines;
    std::array<int, 2> replacements{};
    /// Each leader's elephant, and its rider.
    Pairs mounts;
};

/// The rules that are recalled or not known, as far as the scenario sets them.
struct Unconfirmed {
    Unconfirmed(const Scenario& scenario, const Charts& charts);

    /// By Point: what the scenario states, and the cell in which an owner of the book answers.
    std::array<std::optional<int>, pointFacts.size()> stated;
    std::array<ChartCell, pointFacts.size()> cells;
    bool legionDrill = true;
    int replacementInitiative = 0;
    int replacementRange = 0;
};

Fields unconfirmedFields();

} // namespace acies::gboh
