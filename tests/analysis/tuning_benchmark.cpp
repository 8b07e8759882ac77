// Searches for the planner's weights, by playing them against the tactical player. Run it from the project's
// folder:
//   acies_tuning battle|outward|homeward ROUNDS BATTLE...
// It prints what weights.cpp should hold. The search is simultaneous perturbation (Spall, 1992).
#include "model/analysis/players/mission_planner.h"
#include "model/analysis/players/outlook.h"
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
    KNOB(keepOrder, 0.02, 0.001), KNOB(rally, 0.03), KNOB(ordersByDice, 0.6), KNOB(passing, 0.15, -1),
    KNOB(aims, 0.15, 0.02), KNOB(step, 0.015),
    KNOB(straggling, 0.002), KNOB(arrival, 0.12), KNOB(nearby, 0.2), KNOB(guard, 0.08), KNOB(leaving, 0.5), KNOB(spare, 1),
    KNOB(vanguard, 0.7, 0.5), KNOB(sendSwift, 0.4, -3), KNOB(sendStrong, 0.4, -3), KNOB(sendFresh, 0.4, -3),
    KNOB(shunning, 0.2), KNOB(gathering, 0.06), KNOB(breadth, 0.6), KNOB(depth, 0.1, -1), KNOB(assaultFrom, 0.5),
    KNOB(suggested, 0.06)};
// clang-format on

struct Seating {
    /// Each game begins from the next of these.
    std::vector<ancients::Battle> starts;
    Aims aims;
    Side side;

    bool hasGoal() const { return starts.front().rules().goals[side.index()].has_value(); }
    bool isDone(const ancients::Battle& battle) const { return battle.table().army(side).missionDone; }
};

/// The share of its mission's pieces that are in place.
double progressOf(const ancients::Table& table, const Seating& seating) {
    double share = 0;
    for (const Aim& aim : seating.aims)
        for (const PieceId piece : table.piecesOf(seating.side))
            share += aim.pieces && table[piece].at && aim.steps[table[piece].at.index()] == 0
                         ? 1.0 / *aim.pieces
                         : 0;
    return std::min(share, 1.0);
}

/// The win, and something for each step toward it, since that is far less a matter of luck.
double scoreOf(const ancients::Battle& end, const Seating& seating, double progress) {
    const ancients::Table table = end.table();
    const auto share = [&table](Side one) {
        const std::optional<int> goal = table.rules.goals[one.index()];
        return goal ? static_cast<double>(table.army(one).banners) / *goal : 0;
    };
    const double win = table.state.winner == seating.side ? 0.5 : 0;
    if (seating.hasGoal())
        return win - (table.state.over ? 0 : 0.5) + share(seating.side) - share(other(seating.side));
    if (!seating.isDone(end))
        return win + 0.15 * progress * progress;
    double left = 0;
    for (const PieceId piece : table.piecesOf(seating.side))
        left += table[piece].fate == ancients::Fate::Left ? 0.005 : 0;
    return win + 0.15 + left;
}

struct Played {
    ancients::Battle end;
    double progress = 0;
};

/// An army that wins by banners goes by the first weights alone.
Played played(const Seating& seating, const MissionWeights& weights, int game, bool stopsWhenDone = false) {
    Chance chance = Chance::forGame(game, seating.side.index());
    Player own(weights.front(), seating.aims);
    MissionPlanner onMission(weights, seating.aims, 0);
    Player enemy({}, seating.aims);
    Played so{seating.starts[game % seating.starts.size()]};
    ancients::Battle& battle = so.end;
    while (!isFinished(battle) && !(stopsWhenDone && seating.isDone(battle))) {
        const bool isOwn = battle.prompt().chooser() == seating.side;
        battle.take(isOwn && !seating.hasGoal() ? onMission.answer(battle, chance)
                                                : (isOwn ? own : enemy).answer(battle, chance));
        if (!isOwn && battle.prompt().kind == Prompt::Kind::Draw)
            so.progress = std::max(so.progress, progressOf(battle.table(), seating));
    }
    return so;
}

/// Battles at the moment that the mission is done.
std::vector<ancients::Battle> turningPoints(const Seating& seating) {
    std::vector<ancients::Battle> found;
    for (int game = 0; game < 2000; ++game)
        if (const ancients::Battle battle = played(seating, missionWeights(), game, true).end;
            !isFinished(battle))
            found.push_back(battle);
    return found;
}

struct Outcome {
    double score = 0;
    int wins = 0;
};

Outcome outcomeOf(const std::vector<Seating>& seatings, const MissionWeights& weights, int round) {
    Outcome outcome;
    for (const Seating& seating : seatings) {
        const auto [end, progress] = played(seating, weights, round);
        outcome.score += scoreOf(end, seating, progress);
        outcome.wins += end.state().winner == seating.side ? 1 : 0;
    }
    return outcome;
}

class Tuning {
public:
    Tuning(std::vector<Seating> seatings, const MissionWeights& weights, std::vector<Stage> stages)
        : m_seatings(std::move(seatings)), m_weights(weights), m_stages(std::move(stages)) {}

    /// Tries so many nudges each way, and moves by `pace` toward the better. Returns the share of games won.
    double advance(int first, int rounds, double pace) {
        auto half = std::async(std::launch::async, &Tuning::tried, this, first, rounds / 2);
        std::vector<Trial> trials = tried(first + rounds / 2, rounds - rounds / 2);
        std::ranges::copy(half.get(), std::back_inserter(trials));
        double spread = 1e-9;
        double wins = 0;
        for (const Trial& trial : trials) {
            spread += trial.gain * trial.gain / rounds;
            wins += trial.wins;
        }
        for (const Trial& trial : trials)
            m_weights = nudged(m_weights, trial.nudges, pace * trial.gain / std::sqrt(spread));
        return wins / (2.0 * rounds * static_cast<double>(m_seatings.size()));
    }
    void print() const {
        std::cout.precision(3);
        for (const Stage stage : m_stages) {
            for (const Knob& knob : knobs)
                std::cout << '.' << knob.name << " = " << m_weights[indexOf(stage)].*knob.weight
                          << (knob.weight == &Weights::cautionWhenAhead ? ", .haste = 1, " : ", ");
            std::cout << '\n';
        }
    }

private:
    struct Trial {
        /// By stage, and then by knob.
        std::vector<double> nudges;
        double gain = 0;
        int wins = 0;
    };

    MissionWeights nudged(MissionWeights weights, const std::vector<double>& nudges, double share) const {
        for (auto nudge = nudges.begin(); const Stage stage : m_stages)
            for (const Knob& knob : knobs) {
                double& weight = weights[indexOf(stage)].*knob.weight;
                weight = std::max(knob.least, weight + share * *nudge++);
            }
        return weights;
    }
    std::vector<Trial> tried(int first, int rounds) const {
        std::vector<Trial> trials(rounds);
        for (int round = first; Trial & trial : trials) {
            Chance chance = Chance::forGame(round, 2);
            for (const Stage stage : m_stages)
                for (const Knob& knob : knobs)
                    trial.nudges.push_back(
                        (chance.below(2) == 0 ? 1 : -1) *
                        std::max(knob.nudge, 0.2 * std::abs(m_weights[indexOf(stage)].*knob.weight)));
            const Outcome more = outcomeOf(m_seatings, nudged(m_weights, trial.nudges, 1), round);
            const Outcome less = outcomeOf(m_seatings, nudged(m_weights, trial.nudges, -1), round++);
            trial.gain = more.score - less.score;
            trial.wins = more.wins + less.wins;
        }
        return trials;
    }

    std::vector<Seating> m_seatings;
    MissionWeights m_weights;
    std::vector<Stage> m_stages;
};

} // namespace

int main(int count, char** arguments) {
    const std::vector<std::string> words(arguments, arguments + count);
    if (words.size() < 4)
        return 2;
    const bool isMission = words[1] != "battle";
    const bool isHomeward = words[1] == "homeward";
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
    Tuning tuning(seatings, isMission ? missionWeights() : MissionWeights{battleWeights()},
                  isHomeward  ? std::vector{Stage::Homeward}
                  : isMission ? std::vector{Stage::Approach, Stage::Assault}
                              : std::vector{Stage::Approach});
    constexpr int batch = 50;
    const int rounds = std::stoi(words[2]);
    const int tenth = std::max(1, rounds / batch / 10);
    double won = 0;
    for (int done = 0; done * batch < rounds; ++done) {
        won += tuning.advance(rounds + done * batch, batch,
                              0.02 * (1.1 - static_cast<double>(done) * batch / rounds));
        if ((done + 1) % tenth == 0)
            std::cerr << "won " << std::exchange(won, 0) / tenth << '\n';
    }
    tuning.print();
}
