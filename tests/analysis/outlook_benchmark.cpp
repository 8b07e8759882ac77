// Fits the weights of the outlook to games of an army that cannot win by banners against the tactical player.
// Run it from the project's folder:
//   acies_outlook GAMES BATTLE...
// It prints what weights.cpp should hold. The fit is a logistic regression, by Newton's method.
#include "model/analysis/players/mission_planner.h"
#include "model/analysis/players/outlook.h"
#include "model/files/scenario/scenario_file.h"

#include <cmath>
#include <future>
#include <iostream>
#include <numeric>
#include <ranges>

namespace {

using namespace acies;
using namespace acies::analysis;

struct Sample {
    Signs signs;
    bool isOutward = false;
    bool wins = false;
};

/// Some turns are played in another temper, so that the fit knows the positions that a search will come upon.
MissionWeights inSomeTemper(Chance& chance) {
    MissionWeights stages = missionWeights();
    const auto temper = static_cast<std::size_t>(chance.below(12));
    for (Weights& weights : stages)
        if (const auto tempers = tempersOf(weights); temper < tempers.size())
            weights = tempers[temper];
    return stages;
}

std::vector<Sample> samplesOf(const ancients::Battle& start, Side side, int seed, int games) {
    const Aims aims(start.rules());
    std::vector<Sample> samples;
    for (int game = 0; game < games; ++game) {
        Chance chance = Chance::forGame(seed, game);
        MissionWeights weights = missionWeights();
        MissionPlanner own(weights, aims, 0);
        Player enemy({}, aims);
        ancients::Battle battle = start;
        const std::size_t first = samples.size();
        while (!isFinished(battle)) {
            const bool isOwn = battle.prompt().chooser() == side;
            if (const auto signs =
                    isOwn && opensTurn(battle) ? signsOf(battle.table(), side, aims) : std::nullopt) {
                samples.push_back({*signs, aims.missionOf(battle.table(), side) != nullptr});
                weights = inSomeTemper(chance);
            }
            battle.take(isOwn ? own.answer(battle, chance) : enemy.answer(battle, chance));
        }
        for (Sample& sample : samples | std::views::drop(first))
            sample.wins = battle.state().winner == side;
    }
    return samples;
}

constexpr std::size_t count = Signs().size();

/// The matrix is positive definite, so elimination needs no pivots.
Signs solved(std::array<Signs, count> matrix, Signs sums) {
    for (std::size_t pivot = 0; pivot < count; ++pivot)
        for (std::size_t row = 0; row < count; ++row) {
            const double share = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
            for (std::size_t column = 0; column < count; ++column)
                matrix[row][column] -= share * matrix[pivot][column];
            sums[row] -= share * sums[pivot];
        }
    for (std::size_t row = 0; row < count; ++row)
        sums[row] /= matrix[row][row];
    return sums;
}

Signs fitted(const std::vector<Sample>& samples, bool isOutward) {
    // It holds a weight near 0 where the games say little of it.
    constexpr double ridge = 30;
    Signs weights{};
    for (int round = 0; round < 12; ++round) {
        std::array<Signs, count> curvature{};
        Signs slope{};
        for (std::size_t row = 0; row < count; ++row) {
            curvature[row][row] = ridge;
            slope[row] = -ridge * weights[row];
        }
        for (const Sample& sample : samples) {
            if (sample.isOutward != isOutward)
                continue;
            const double chance =
                1 /
                (1 + std::exp(-std::inner_product(weights.begin(), weights.end(), sample.signs.begin(), 0.0)));
            for (std::size_t row = 0; row < count; ++row) {
                slope[row] += ((sample.wins ? 1 : 0) - chance) * sample.signs[row];
                for (std::size_t column = 0; column < count; ++column)
                    curvature[row][column] += chance * (1 - chance) * sample.signs[row] * sample.signs[column];
            }
        }
        std::ranges::transform(weights, solved(curvature, slope), weights.begin(), std::plus());
    }
    return weights;
}

} // namespace

int main(int given, char** arguments) {
    const std::vector<std::string> words(arguments, arguments + given);
    if (words.size() < 3)
        return 2;
    const int games = std::stoi(words[1]);
    std::vector<Sample> samples;
    for (const std::string& name : words | std::views::drop(2)) {
        const ancients::Battle start(files::openScenario(QString::fromStdString(name)).scenario.value(),
                                     {Depth::Strict, true});
        for (const Side side : bothSides) {
            if (start.rules().goals[side.index()])
                continue;
            auto half = std::async(std::launch::async, samplesOf, start, side, 101, games / 2);
            std::ranges::copy(samplesOf(start, side, 102, games / 2), std::back_inserter(samples));
            std::ranges::copy(half.get(), std::back_inserter(samples));
        }
    }
    std::cout.precision(3);
    for (const bool isOutward : {true, false}) {
        for (const double weight : fitted(samples, isOutward))
            std::cout << weight << ", ";
        std::cout << '\n';
    }
}
