#include "model/analysis/players/course.h"

#include <limits>

namespace acies::analysis {

void Course::setFor(const ancients::Table& table, PieceId piece, const Expedition* expedition) {
    const Side side = table[piece].side;
    const bool isReserve = expedition != nullptr && holds(expedition->reserves, piece);
    m_expedition = isReserve ? nullptr : expedition;
    m_isAll = !table.rules.goals[side.index()];
    m_sought.clear();
    m_guarded.clear();
    double richest = 0;
    for (const Aim& aim : m_aims) {
        if (aim.binds(table, side, isReserve) && aim.who.hasPiece(table, piece)) {
            m_sought.push_back(&aim);
            richest = std::max(richest, aim.prize);
        } else if (!aim.isExit) {
            m_guarded.push_back(&aim);
        }
    }
    if (m_isAll)
        std::erase_if(m_sought, [richest](const Aim* aim) { return aim->prize < richest; });
}

double Course::nearness(const Aim& aim, Cell cell) const {
    const int own = aim.steps[cell.index()];
    double steps = own;
    double more = 0;
    if (m_expedition != nullptr && m_expedition->aim == &aim) {
        steps = std::max(steps, m_expedition->steps - m_weights.vanguard);
        if (m_expedition->gate)
            more = -m_weights.gathering *
                   std::max(0.0, m_board.distance(cell, m_expedition->gate) - own - m_weights.breadth);
    }
    if (steps == 0)
        more += m_weights.arrival + m_weights.depth * std::min(aim.depths[cell.index()], 1);
    // Stragglers gain the most by a step, so that an army with nothing else to do keeps together.
    return more + (m_isAll ? 1 - m_weights.step * steps - m_weights.straggling * steps * std::min(steps, 20.0)
                           : m_weights.nearby / (1 + 0.5 * steps));
}

double Course::worth(Cell cell) const {
    double best = m_sought.empty() ? 0 : std::numeric_limits<double>::lowest();
    for (const Aim* aim : m_sought)
        best = std::max(best, aim->prize * nearness(*aim, cell));
    double guard = 0;
    for (const Aim* aim : m_guarded)
        guard = std::max(guard, aim->steps[cell.index()] == 0 ? m_weights.guard * aim->prize : 0);
    return m_weights.aims * (best + guard);
}

} // namespace acies::analysis
