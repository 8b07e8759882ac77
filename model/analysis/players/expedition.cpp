#include "model/analysis/players/expedition.h"

#include <cmath>
#include <limits>

namespace acies::analysis {
namespace {

using namespace ancients;

/// A piece that is yet to be set up is expected in the hex that the scenario suggests.
Cell expectedAt(const Table& table, PieceId piece) {
    return table[piece].fate == Fate::Waiting && table.turn().phase == Phase::SetUp
               ? table.rules.facts(piece).at
               : table[piece].at;
}

/// In hexes to go. Leaders cost no orders, since they ride along.
double costOfSending(const Table& table, PieceId piece, const Aim& aim, const Weights& weights) {
    if (table[piece].isLeader())
        return -std::numeric_limits<double>::infinity();
    const UnitFigures& figures = table.figures(piece);
    return aim.steps[expectedAt(table, piece).index()] - weights.sendSwift * figures.move -
           weights.sendStrong * figures.attackDice - weights.sendFresh * table[piece].blocks;
}

Cell gateFor(const Table& table, Side side, std::span<const PieceId> going, const Aim& aim,
             const Weights& weights) {
    constexpr int watched = 7;
    const auto cost = [&](Cell gate) {
        double sum = 0;
        for (const PieceId piece : going)
            sum += table.board().distance(expectedAt(table, piece), gate);
        for (const PieceId enemy : table.piecesOf(other(side)))
            if (const Cell at = expectedAt(table, enemy))
                sum += weights.shunning * table.figures(enemy).attackDice *
                       std::max(0, watched - table.board().distance(at, gate));
        return sum;
    };
    std::vector<double> costs(aim.rim.size());
    std::ranges::transform(aim.rim, costs.begin(), cost);
    return costs.empty() ? Cell() : aim.rim[std::ranges::min_element(costs) - costs.begin()];
}

} // namespace

std::optional<Expedition> Expedition::of(const Table& table, Side side, const Aims& aims,
                                         const Weights& weights) {
    const Aim* const aim = aims.missionOf(table, side);
    if (aim == nullptr || weights.spare >= Weights().spare)
        return std::nullopt;
    std::vector<std::pair<double, PieceId>> able;
    for (const PieceId piece : table.piecesOf(side))
        if (expectedAt(table, piece) && aim->who.hasPiece(table, piece))
            able.emplace_back(costOfSending(table, piece, *aim, weights), piece);
    std::ranges::sort(able);
    Expedition made{side, aim};
    std::vector<PieceId> going;
    for (const auto& [cost, piece] : able)
        (std::ssize(going) < *aim->pieces + std::lround(weights.spare) ? going : made.reserves)
            .push_back(piece);
    for (const PieceId piece : going)
        made.steps += aim->steps[expectedAt(table, piece).index()] / static_cast<double>(going.size());
    made.gate = gateFor(table, side, going, *aim, weights);
    return made;
}

} // namespace acies::analysis
