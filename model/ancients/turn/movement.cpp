// How far a piece may go, and where (move.unit and the rules that follow it).
#include "model/ancients/turn/movement.h"

#include "model/ancients/combat/leaders.h"
#include "model/ancients/combat/retreat.h"

namespace acies::ancients {
namespace {

void applyCard(const Table& table, PieceId piece, Allowance& allowance) {
    const CardFigures card = table.cardFor(piece);
    const auto raise = [&allowance](int hexes) {
        allowance.move = std::max(allowance.move, hexes);
        allowance.moveAndAttack = std::max(allowance.moveAndAttack, hexes);
    };
    allowance.through = card.through && table.is(piece, groups::lightFoot);
    if (card.card == Card::DoubleTime && !table.is(piece, {UnitType::HeavyWarMachine})) {
        if (allowance.charge > 0)
            allowance.charge = 3;
        else
            raise(2);
    }
    if (card.card == Card::MountedCharge && table.is(piece, groups::redMounted))
        raise(3);
    if (card.card == Card::LineCommand) {
        allowance.move = std::min(allowance.move, 1);
        allowance.charge = 0;
    }
}

/// A breadth-first search that keeps its memory between calls.
class Search {
public:
    template <class MayEnter, class Found>
    void run(const Table& table, PieceId piece, int limit, bool through, MayEnter mayEnter, Found found) {
        const PieceState& mover = table[piece];
        const bool bringsLeader = static_cast<bool>(table.leaderAt(mover.at));
        m_seen.assign(table.board().size(), 0);
        m_seen[mover.at.index()] = 1;
        m_open.assign(1, {mover.at, 0});
        for (std::size_t index = 0; index < m_open.size() && m_open[index].hexes < limit; ++index) {
            const int hexes = m_open[index].hexes + 1;
            for (const Cell cell : table.board().neighbours(m_open[index].cell)) {
                if (!cell || std::exchange(m_seen[cell.index()], 1) != 0)
                    continue;
                const Terrain& terrain = table.terrain(cell);
                const PieceId there = table.pieceAt(cell);
                if (terrain.barred.has(mover.type) || (terrain.wall && hexes > 1) ||
                    (there && table[there].side != mover.side) || !mayEnter(cell) ||
                    table.objection(&Special::whyNotEnter, piece, cell))
                    continue;
                const bool holdsUnit = static_cast<bool>(table.unitAt(cell));
                if ((!bringsLeader || !table.leaderAt(cell)) && (mover.isLeader() || !holdsUnit))
                    found(Destination{cell, hexes});
                if (!terrain.stops.has(mover.type) && (!there || mover.isLeader() || (through && holdsUnit)))
                    m_open.push_back({cell, hexes});
            }
        }
    }

private:
    std::vector<std::uint8_t> m_seen;
    std::vector<Destination> m_open;
};

} // namespace

Allowance allowanceOf(const Table& table, PieceId piece) {
    const UnitFigures& figures = table.figures(piece);
    Allowance allowance{figures.move, figures.moveAndBattle, figures.moveAndBattle,
                        figures.type == UnitType::Warriors ? 2 : 0};
    table.consult(&Special::allowance, piece, allowance);
    applyCard(table, piece, allowance);
    return allowance;
}

Refusal whyNotEndIn(const Table& table, PieceId piece, Cell cell) {
    if (const Terrain& terrain = table.terrain(cell); table.is(piece, terrain.barred))
        return table.event(terrain.rule, "refuse.impassable"_say, piece, terrain);
    const PieceId there = table.pieceAt(cell);
    const bool isLeader = table[piece].isLeader();
    if (there && (table[there].side != table[piece].side || (!isLeader && table.unitAt(cell))))
        return table.event(isLeader ? "move.leader"_rule : "move.unit"_rule, "refuse.occupied"_say, cell);
    if (table.leaderAt(cell) && table.leaderAt(table[piece].at))
        return table.event(isLeader ? "move.leader"_rule : "move.pickup"_rule, "refuse.two-leaders"_say, cell);
    return table.objection(&Special::whyNotEnter, piece, cell);
}

const std::vector<Destination>& destinations(const Table& table, PieceId piece, const Allowance& allowance) {
    thread_local Search search;
    thread_local std::vector<Destination> found;
    found.clear();
    const Side enemy = other(table[piece].side);
    const Terrain& start = table.terrain(table[piece].at);
    const int most = start.marsh || start.wall ? 1 : mostDice;
    search.run(
        table, piece, std::min(most, std::max(allowance.move, allowance.charge)), allowance.through,
        [](Cell) { return true; },
        [&](const Destination& end) {
            if (end.hexes <= allowance.move || table.besideUnitOf(enemy, end.cell))
                found.push_back(end);
        });
    if (allowance.march > allowance.move && !table.besideEnemy(piece))
        search.run(
            table, piece, std::min(most, allowance.march), allowance.through,
            [&](Cell cell) {
                return !table.besideUnitOf(enemy, cell) &&
                       (allowance.marchAvoids == nullptr || !(*allowance.marchAvoids)[cell.index()]);
            },
            [&](const Destination& end) {
                if (std::ranges::find(found, end.cell, &Destination::cell) == found.end())
                    found.push_back(end);
            });
    return found;
}

void makeMove(Game& game, PieceId piece, Cell cell) {
    if (game[piece].isLeader())
        game.put(piece, cell);
    else
        game.move(piece, cell);
    if (game.terrain(cell).marsh)
        game.then(marshTest(piece, cell), leaderChecks());
}

} // namespace acies::ancients
