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
            m_aims.push_back({goal.who, stepsTo({rules, rules.start}, goal.cells), prize, goal.missionDone,
                              goal.isExit, goal.pieces});
}

bool Aims::binds(const Aim& aim, const Table& table, PieceId piece, bool isReserve) {
    const bool isPast = isReserve || table.army(table[piece].side).missionDone;
    return aim.who.armies.has(table[piece].side) && aim.missionDone.value_or(isPast) == isPast;
}

std::vector<Role> Aims::roles(const Table& table, int spare) const {
    std::vector<Role> found(table.pieceCount());
    for (const Aim& aim : m_aims) {
        if (!aim.pieces || *aim.pieces + spare >= table.pieceCount())
            continue;
        for (const Side side : bothSides) {
            std::vector<PieceId> able;
            for (const PieceId piece : table.piecesOf(side))
                if (table.onBoard(piece) && binds(aim, table, piece) && aim.who.hasPiece(table, piece))
                    able.push_back(piece);
            // Leaders cost no orders, since they ride along, and mounted units cost few.
            std::ranges::stable_sort(able, {}, [&](PieceId piece) {
                return table[piece].isLeader()
                           ? 0
                           : aim.steps[table[piece].at.index()] * (table.figures(piece).move > 2 ? 2 : 3);
            });
            const std::size_t going = std::min<std::size_t>(able.size(), *aim.pieces + spare);
            double steps = 0;
            for (const PieceId piece : able | std::views::take(going))
                steps += aim.steps[table[piece].at.index()];
            for (std::size_t rank = 0; rank < able.size(); ++rank)
                found[able[rank].index()] =
                    rank < going ? Role{false, steps / static_cast<double>(going)} : Role{true};
        }
    }
    return found;
}

double Aims::worth(const Table& table, PieceId piece, Cell cell, const Weights& weights, Role role) const {
    // An army that wins no banners has nothing else to do, however far it has to go.
    const bool isAll = !table.rules.goals[table[piece].side.index()];
    std::optional<double> best;
    const auto isOpen = [&](const Aim& aim) {
        return binds(aim, table, piece, role.isReserve) && aim.who.hasPiece(table, piece);
    };
    double richest = 0;
    for (const Aim& aim : m_aims)
        richest = isAll && isOpen(aim) ? std::max(richest, aim.prize) : richest;

    double guard = 0;
    for (const Aim& aim : m_aims) {
        const double steps = std::max<double>(aim.steps[cell.index()], role.bodySteps - weights.vanguard);
        if (!isOpen(aim)) {
            guard = std::max(guard, !aim.isExit && steps == 0 ? weights.guard * aim.prize : 0);
            continue;
        }
        if (aim.prize < richest)
            continue;
        // Stragglers gain the most by a step, so that such an army keeps together.
        const double nearness =
            isAll ? 1 - weights.step * steps - weights.straggling * steps * std::min(steps, 20.0)
                  : weights.nearby / (1 + 0.5 * steps);
        const double value = aim.prize * (nearness + (steps == 0 ? weights.arrival : 0));
        best = std::max(best.value_or(value), value);
    }
    return best.value_or(0) + guard;
}

bool Aims::isAtExit(const Table& table, PieceId piece) const {
    return std::ranges::any_of(m_aims, [&](const Aim& aim) {
        return aim.isExit && aim.steps[table[piece].at.index()] == 0 && binds(aim, table, piece) &&
               aim.who.hasPiece(table, piece);
    });
}

double Aims::worthOfLeaving(const Table& table, PieceId piece) const {
    double best = 0;
    for (const Aim& aim : m_aims)
        if (aim.isExit && binds(aim, table, piece))
            best = std::max(best, aim.prize);
    return best;
}

} // namespace acies::analysis
