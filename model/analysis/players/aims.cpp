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

Aims::Aims(const Rules& rules) {
    std::vector<Goal> goals;
    for (const auto& special : rules.specials)
        special->goals(goals);
    for (const Goal& goal : goals)
        if (const double prize = goal.isDecisive ? 1.0 : goal.banners ? 0.6 * *goal.banners : 0.5; prize > 0)
            m_aims.push_back(
                {goal.who, stepsTo({rules, rules.start}, goal.cells), prize, goal.missionDone, goal.isExit});
}

bool Aims::binds(const Aim& aim, const Table& table, PieceId piece) {
    return aim.who.armies.has(table[piece].side) &&
           aim.missionDone.value_or(table.army(table[piece].side).missionDone) ==
               table.army(table[piece].side).missionDone;
}

double Aims::worth(const Table& table, PieceId piece, Cell cell) const {
    // An army that wins no banners has nothing else to do, however far it has to go.
    const bool isAll = !table.rules.goals[table[piece].side.index()];
    std::optional<double> best;
    const auto isOpen = [&](const Aim& aim) {
        return binds(aim, table, piece) && aim.who.hasPiece(table, piece);
    };
    double richest = 0;
    for (const Aim& aim : m_aims)
        richest = isAll && isOpen(aim) ? std::max(richest, aim.prize) : richest;

    double guard = 0;
    for (const Aim& aim : m_aims) {
        const int steps = aim.steps[cell.index()];
        if (!isOpen(aim)) {
            guard = std::max(guard, !aim.isExit && steps == 0 ? 0.1 * aim.prize : 0);
            continue;
        }
        if (aim.prize < richest)
            continue;
        // Stragglers gain the most by a step, so that such an army keeps together.
        const double nearness =
            isAll ? 1 - 0.03 * steps - 0.006 * steps * std::min(steps, 20) : 0.6 / (1 + 0.5 * steps);
        const double value = aim.prize * (nearness + (steps == 0 ? 0.3 : 0));
        best = std::max(best.value_or(value), value);
    }
    return best.value_or(0) + guard;
}

double Aims::worthOfLeaving(const Table& table, PieceId piece) const {
    double best = 0;
    for (const Aim& aim : m_aims)
        if (aim.isExit && binds(aim, table, piece))
            best = std::max(best, 2 * aim.prize);
    return best;
}

} // namespace acies::analysis
