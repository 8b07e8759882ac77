// Searches for the planner's weights, by playing them against the tactical player. Run it from the project's
// folder:
//   acies_tuning battle|mission|homeward ROUNDS BATTLE...
// It prints what weights.cpp should hold. The search is simultaneous perturbation (Spall, 1992).
#include "model/analysis/players/planner.h"
#include "model/files/scenario/scenario_file.h"

#include <cmath>
#include <future>
#include <iostream>
#include <ranges>

namespace {

using namespace acies;
using namespace acies::analysis;

struct Knob {
    const char* name;
    double Weights::* weight;
    /// How far it is nudged each way, unless its own size calls for more.
    double nudge;
    double least = 0;
};

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): only a macro can spell a member's name.
#define KNOB(name, ...)                                                                                        \
    Knob {                                                                                                     \
        #name, &Weights::name, __VA_ARGS__                                                                     \
    }
// clang-format off
constexpr std::array knobs{
    KNOB(unit, 0.1), KNOB(unitPerDie, 0.025), KNOB(banner, 0.12), KNOB(lastBanner, 0.4), KNOB(leaderAtRisk, 0.1),
    KNOB(flag, 0.03, -1), KNOB(battleBack, 0.2), KNOB(shot, 0.2), KNOB(closeCombat, 0.2), KNOB(evading, 0.04, -1),
    KNOB(finishing, 0.06, -1), KNOB(danger, 0.1), KNOB(fromAfar, 0.2), KNOB(fromMissiles, 0.4), KNOB(fromFurther, 0.15),
    KNOB(crowding, 0.15), KNOB(crowdingFrom, 0.25), KNOB(deterrence, 0.025), KNOB(wipeOut, 0.2), KNOB(evader, 0.25),
    KNOB(cornered, 0.25), KNOB(unsupported, 0.15), KNOB(enemyLeaders, 0.4), KNOB(neighbour, 0.006, -1),
    KNOB(support, 0.015, -1), KNOB(besideLeader, 0.005, -1), KNOB(pull, 0.002, 0.001), KNOB(pullOfWeak, 0.008, -1),
    KNOB(pullOfLight, 0.35), KNOB(poised, 0.006, -1), KNOB(homeRow, 0.03), KNOB(inHand, 0.002), KNOB(patience, 12, 10),
    KNOB(cautionWhenAhead, 0.08, -1), KNOB(leaderNeighbour, 0.01), KNOB(aloneNearEnemy, 0.12), KNOB(alone, 0.05),
    KNOB(leaderPull, 0.008), KNOB(leading, 0.004), KNOB(keepFirstStrike, 0.12), KNOB(keepDice, 0.12), KNOB(keepLine, 0.08),
    KNOB(keepOrder, 0.02, 0.001), KNOB(rally, 0.03), KNOB(ordersByDice, 0.6), KNOB(aims, 0.15, 0.02), KNOB(step, 0.015),
    KNOB(straggling, 0.002), KNOB(arrival, 0.12), KNOB(nearby, 0.2), KNOB(guard, 0.08), KNOB(leaving, 0.5),  KNOB(spare, 1),
    KNOB(vanguard, 0.7, 0.5), KNOB(suggested, 0.06)};
// clang-format on

struct Seating {
    /// Each round begins from the next of these.
    std::vector<ancients::Battle> starts;
    Aims aims;
    Side side;
};

/// The win, and something for each step toward it, since that is far less a matter of luck.
double scoreOf(const ancients::Table& table, Side side) {
    const auto share = [&table](Side one) {
        const std::optional<int> goal = table.rules.goals[one.index()];
        return goal ? static_cast<double>(table.army(one).banners) / *goal : 0;
    };
    double left = 0;
    for (const PieceId piece : table.piecesOf(side))
        left += table[piece].fate != ancients::Fate::Eliminated && table.army(side).missionDone
                    ? (table[piece].at && table.state.over ? 0 : 0.1)
                    : 0;
    const bool hasGoal = table.rules.goals[side.index()].has_value();
    return (table.state.winner == side ? 0.5 : 0) - (table.state.over || !hasGoal ? 0 : 0.5) + share(side) -
           (hasGoal ? share(other(side)) : 0) + left + (table.army(side).missionDone ? 0.7 : 0);
}

/// The share of its mission's pieces that are in place.
double progressOf(const ancients::Table& table, Side side) {
    std::vector<ancients::Goal> goals;
    for (const auto& special : table.rules.specials)
        special->goals(goals);
    double share = 0;
    for (const ancients::Goal& goal : goals)
        for (const PieceId piece : table.piecesOf(side))
            share += goal.pieces && holds(goal.cells, table[piece].at) ? 1.0 / *goal.pieces : 0;
    return std::min(share, 1.0);
}

bool isDone(const ancients::Battle& battle, Side side) {
    return battle.table().army(side).missionDone;
}

/// Battles at the moment that the mission is done.
std::vector<ancients::Battle> turningPoints(const Seating& seating) {
    std::vector<ancients::Battle> found;
    for (int game = 0; game < 1000; ++game) {
        Chance chance = Chance::forGame(0, game);
        Player own(missionWeights(), seating.aims);
        Player enemy({}, seating.aims);
        ancients::Battle battle = seating.starts.front();
        while (!isFinished(battle) && !isDone(battle, seating.side))
            battle.take((battle.prompt().chooser() == seating.side ? own : enemy).answer(battle, chance));
        if (!isFinished(battle))
            found.push_back(battle);
    }
    return found;
}

struct Outcome {
    double score = 0;
    int wins = 0;
};

Outcome played(const std::vector<Seating>& seatings, const Weights& weights, int round) {
    Outcome outcome;
    for (const Seating& seating : seatings) {
        Chance chance = Chance::forGame(round, static_cast<int>(&seating - seatings.data()));
        Player own(weights, seating.aims);
        Player enemy({}, seating.aims);
        ancients::Battle battle = seating.starts[round % seating.starts.size()];
        const bool isOutward = !battle.rules().goals[seating.side.index()] && !isDone(battle, seating.side);
        double progress = 0;
        while (!isFinished(battle) && !(isOutward && isDone(battle, seating.side))) {
            battle.take((battle.prompt().chooser() == seating.side ? own : enemy).answer(battle, chance));
            if (isOutward && battle.prompt().kind == Prompt::Kind::Draw)
                progress =
                    std::max(progress, progressOf(battle.table(), seating.side) *
                                           (1.9 - 0.1 * battle.table().army(other(seating.side)).banners));
        }
        outcome.score += progress + scoreOf(battle.table(), seating.side);
        outcome.wins +=
            battle.state().winner == seating.side || (isOutward && isDone(battle, seating.side)) ? 1 : 0;
    }
    return outcome;
}

} // namespace

int main(int count, char** arguments) {
    const std::vector<std::string> words(arguments, arguments + count);
    if (words.size() < 4)
        return 2;
    const bool isMission = words[1] != "battle";
    const bool isHomeward = words[1] == "homeward";
    const int rounds = std::stoi(words[2]);
    std::vector<Seating> seatings;
    for (const std::string& name : words | std::views::drop(3)) {
        const ancients::Battle start(files::openScenario(QString::fromStdString(name)).scenario.value(),
                                     {Depth::Strict, true});
        for (const Side side : bothSides)
            if (start.rules().goals[side.index()].has_value() != isMission)
                seatings.push_back({{start}, Aims(start.rules()), side});
    }
    for (Seating& seating : seatings)
        seating.starts = isHomeward ? turningPoints(seating) : seating.starts;
    Weights weights = isHomeward ? homewardWeights() : isMission ? missionWeights() : battleWeights();
    Chance chance(rounds);
    int wins = 0;
    double spread = 1;
    const int tenth = std::max(1, rounds / 10);
    for (int round = 0; round < rounds; ++round) {
        std::array<Weights, 2> tried{weights, weights};
        std::array<double, knobs.size()> nudges{};
        for (std::size_t index = 0; index < knobs.size(); ++index) {
            const Knob& knob = knobs[index];
            nudges[index] =
                (chance.below(2) == 0 ? 1 : -1) * std::max(knob.nudge, 0.2 * std::abs(weights.*knob.weight));
            tried[0].*knob.weight = std::max(knob.least, weights.*knob.weight + nudges[index]);
            tried[1].*knob.weight = std::max(knob.least, weights.*knob.weight - nudges[index]);
        }
        auto first = std::async(std::launch::async, played, std::cref(seatings), std::cref(tried[0]), round);
        const Outcome second = played(seatings, tried[1], round);
        const Outcome outcome = first.get();
        const double gain = outcome.score - second.score;
        spread += (gain * gain - spread) / std::min(round + 2, 100);
        const double step = 0.045 * (1.1 - static_cast<double>(round) / rounds) * gain / std::sqrt(spread);
        for (std::size_t index = 0; index < knobs.size(); ++index)
            weights.*knobs[index].weight =
                std::max(knobs[index].least, weights.*knobs[index].weight + step * nudges[index]);
        wins += outcome.wins + second.wins;
        if ((round + 1) % tenth == 0)
            std::cerr << std::exchange(wins, 0) * 50.0 / tenth / static_cast<double>(seatings.size())
                      << "% won\n";
    }
    std::cout.precision(3);
    for (const Knob& knob : knobs)
        std::cout << '.' << knob.name << " = " << weights.*knob.weight
                  << (knob.weight == &Weights::cautionWhenAhead ? ", .haste = 1, " : ", ");
    std::cout << '\n';
}
