#include "model/analysis/players/aims.h"

namespace acies::analysis {
namespace {

using namespace ancients;

std::vector<int> stepsTo(const Table& table, std::vector<Cell> open) {
    const int far = table.board().size();
    std::vector<int> steps(far, far);
    for (const Cell cell : open)
        steps[cell.index()] = 0;
    for (std::size_t index = 0; index < open.size(); ++index) {
        const Cell from = open[index];
        for (const Cell cell : table.board().neighbours(from)) {
            if (!cell || steps[cell.index()] < far ||
                table.terrain(cell).barred.has(table.rules.unitTypes[UnitType::MediumInfantry]))
                continue;
            steps[cell.index()] = steps[from.index()] + 1;
            open.push_back(cell);
        }
    }
    return steps;
}

} // namespace

bool Aim::binds(const Table& table, Side side, bool isReserve) const {
    const bool isPast = isReserve || table.army(side).missionDone;
    return who.armies.has(side) && missionDone.value_or(isPast) == isPast;
}

Aims::Aims(const Rules& rules) {
    const Table table(rules, rules.start);
    std::vector<Goal> goals;
    for (const auto& special : rules.specials)
        special->goals(goals);
    for (const Goal& goal : goals) {
        const double prize = goal.isDecisive ? 1.0 : goal.banners ? 0.6 * *goal.banners : 0.5;
        if (prize <= 0)
            continue;
        Aim& aim = m_aims.emplace_back(Aim{goal.who,
                                           stepsTo(table, goal.cells),
                                           {},
                                           {},
                                           prize,
                                           goal.missionDone,
                                           goal.isExit,
                                           goal.isDecisive,
                                           goal.pieces});
        const auto isOutside = [&aim](Cell cell) { return cell && aim.steps[cell.index()] == 1; };
        for (const Cell cell : goal.cells)
            if (std::ranges::any_of(table.board().neighbours(cell), isOutside))
                aim.rim.push_back(cell);
        aim.depths = stepsTo(table, aim.rim);
    }
}

const Aim* Aims::missionOf(const Table& table, Side side) const {
    const auto found =
        std::ranges::find_if(m_aims, [&](const Aim& aim) { return aim.pieces && aim.binds(table, side); });
    return found == m_aims.end() ? nullptr : &*found;
}

bool Aims::isAtExit(const Table& table, PieceId piece) const {
    return std::ranges::any_of(m_aims, [&](const Aim& aim) {
        return aim.isExit && aim.steps[table[piece].at.index()] == 0 && aim.binds(table, table[piece].side) &&
               aim.who.hasPiece(table, piece);
    });
}

double Aims::worthOfLeaving(const Table& table, PieceId piece) const {
    double best = 0;
    for (const Aim& aim : m_aims)
        if (aim.isExit && aim.binds(table, table[piece].side))
            best = std::max(best, aim.prize);
    return best;
}

} // namespace acies::analysis
