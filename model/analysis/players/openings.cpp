#include "model/analysis/players/openings.h"

namespace acies::analysis {
namespace {

using namespace ancients;

bool hasLoneLeader(const Table& table, Side side) {
    for (const PieceId leader :
         table.pieces([side](const PieceSets& all) { return all.standing(side) & all.leaders(); }))
        if (!table.unitAt(table[leader].at))
            return true;
    return false;
}

} // namespace

Openings::Openings(Sandbox& sandbox, Side side, const Weights& weights)
    : m_sandbox(sandbox),
      m_table(sandbox.table()),
      m_weights(weights),
      m_blows(m_table, weights),
      m_enemy(other(side)),
      m_facesLoneLeader(hasLoneLeader(m_table, m_enemy)) {}

void Openings::follow() {
    m_range = m_table.rules.house.changes(house::Part::Range) ? longestRange
                                                              : m_table.figures(m_sandbox.piece()).range;
    m_reach = m_facesLoneLeader ? m_table.board().size() : std::max(1, m_range);
}

[[gnu::flatten, gnu::noinline]] double Openings::bestFrom(Cell cell, int hexes, Then then, int nearest,
                                                          double toBeat) {
    const PieceId unit = m_sandbox.piece();
    if (hexes > 0 && m_table.is(unit, m_table.terrain(cell).noBattleOnEntry))
        return 0;
    const CardFigures& card = m_table.printedCard(unit);
    if (nearest == 1 || (m_facesLoneLeader && m_table.holdersBeside(cell).hasAny(leaderOf(m_enemy)))) {
        const bool mayAttack =
            then == Then::Bonus || (!card.noCloseCombat && hexes <= m_sandbox.allowance().mostToBattle(false));
        return mayAttack ? bestAttack(cell, hexes, toBeat) : 0;
    }
    const bool mayFire = then == Then::Battle && nearest <= m_range && !card.noFire &&
                         hexes <= m_sandbox.allowance().moveAndFire;
    return mayFire ? bestShot(cell, hexes) : 0;
}

double Openings::bestAttack(Cell cell, int hexes, double toBeat) {
    return m_sandbox.whenIn(cell, hexes, [&] {
        double best = 0;
        for (const Direction side : m_table.sidesHeld(cell, troopsOf(m_enemy))) {
            const PieceId target = m_table.pieceAt(m_table.board().neighbour(cell, side));
            const double blow =
                m_blows.attack(m_sandbox.piece(), target, std::max(best, toBeat) / m_weights.closeCombat);
            best = std::max(best, m_weights.closeCombat * blow);
        }
        return best;
    });
}

double Openings::bestShot(Cell cell, int hexes) {
    const PieceId unit = m_sandbox.piece();
    const int range = m_table.rules.house.changes(house::Part::Range)
                          ? m_sandbox.whenIn(cell, hexes, [&] { return m_table.range(unit); })
                          : m_range;
    const PieceId weakest = range > 0 ? weakestWithin(range, cell) : PieceId();
    if (!weakest)
        return 0;
    Shot& shot = m_shots[weakest.index() % m_shots.size()];
    if (const std::tuple cause(unit, weakest, hexes > 0, m_table.terrainIndexAt(cell)); shot.cause != cause)
        shot = {cause, m_sandbox.whenIn(cell, hexes, [&] { return m_blows.fire(unit, weakest); })};
    // The line of sight is not traced, so the shot is not counted in full.
    return m_weights.shot * shot.worth;
}

PieceId Openings::weakestWithin(int hexes, Cell cell) {
    if (m_targets.empty()) {
        m_targets.reserve(m_table.pieceCount());
        for (const PieceId unit : m_table.piecesOf(m_enemy))
            if (m_table.isUnit(unit))
                m_targets.emplace_back(m_table[unit].blocks, unit);
        std::ranges::sort(m_targets);
    }
    for (const auto away = m_table.board().distancesFrom(cell); const auto& [blocks, unit] : m_targets)
        if (away(m_table[unit].at) <= hexes)
            return unit;
    return {};
}

} // namespace acies::analysis
