#include "model/analysis/gboh_players/gboh_orders.h"

#include "model/gboh/combat/missiles.h"
#include "model/gboh/spqr/line_command.h"
#include "model/gboh/turn/moves.h"
#include "model/gboh/turn/orders.h"

#include <ranges>

namespace acies::analysis {

using gboh::Deed;

GbohOrders::GbohOrders(const gboh::Battle& battle, bool isGreedy, Weighed& weighed)
    : m_battle(battle),
      m_table(battle.table()),
      m_appraisal(m_table, isGreedy),
      m_weighed(weighed),
      m_isGreedy(isGreedy) {}

std::optional<Answer> GbohOrders::allowed(const Answer& answer) const {
    return m_battle.whyNot(answer) ? std::nullopt : std::optional(answer);
}

int GbohOrders::gapOf(PieceId unit) const {
    const PieceId enemy = m_appraisal.nearestEnemy(unit);
    return enemy ? m_table.distance(unit, enemy) : 0;
}

double GbohOrders::needOf(PieceId unit) const {
    if (!m_table.stands(unit))
        return 3;
    const int gap = gapOf(unit);
    const bool isTired = !m_table.rules.simple && m_table.did(unit, Deed::HasMoved);
    const double fit = GbohAppraisal::isScreen(m_table, unit) ? 0.5 : 1;
    if (gap > 2 && m_table[unit].hits >= 2 && m_table.rules.recovery)
        return 1.5;
    if (gap <= 1)
        return m_table.enemiesFacing(unit).empty() ? fit : 0.1;
    return fit * (gap <= m_table.pace(unit) ? (isTired ? 1 : 2) - 0.05 * gap : isTired ? 0.05 : 1);
}

std::optional<Answer> GbohOrders::next() {
    if (const auto answer = sequel())
        return answer;
    m_awaiting = gboh::piecesAwaitingOrders(m_table);
    std::vector<std::pair<double, PieceId>> needs;
    for (const PieceId piece : m_awaiting)
        if (m_table.isUnit(piece) && !m_weighed.moves.contains(piece) && !m_table.did(piece, Deed::Moved) &&
            m_table.stackOf(piece).back() == piece)
            needs.emplace_back(-needOf(piece), piece);
    std::ranges::sort(needs);

    const gboh::Activation& activation = m_table.sequence().activation;
    const bool isShared = m_table.rules.simple || activation.lines > 0;
    if (!isShared && activation.orders == 0 && m_table.onMap(activation.leader)) {
        double singly = 0;
        for (const auto& need :
             needs | std::views::take(m_table.rating(activation.leader, gboh::Rating::Initiative)))
            singly -= need.first;
        if (const auto line = lineCommand(singly))
            return line;
    }
    // His last order is kept for himself, if he has fallen far behind.
    if (!isShared && m_table.onMap(activation.leader) &&
        activation.orders + 1 == m_table.rating(activation.leader, gboh::Rating::Initiative))
        if (const auto ride = leaderMove(2))
            return ride;
    // Those in front go first, to make room.
    if (isShared)
        std::ranges::stable_sort(needs, {}, [this](const auto& need) { return gapOf(need.second); });
    for (const auto& [need, unit] : needs) {
        if (const auto line = isShared && !m_isGreedy ? lineMove(unit) : std::nullopt)
            return line;
        m_weighed.moves.insert(unit);
        if (const auto order = unitOrder(unit))
            return order;
    }
    if (const auto ride = leaderMove(0.3))
        return ride;
    return activation.lines > 0 ? lineCommand(1) : std::nullopt;
}

std::optional<Answer> GbohOrders::sequel() {
    for (const PieceId unit : m_table.pieces()) {
        const bool isScorpion = m_table.is(unit, {gboh::UnitType::SC});
        if (!m_table.stands(unit) || m_table[unit].side != m_table.state.side ||
            m_weighed.sequels.contains(unit) || !(m_table.did(unit, Deed::Moved) || isScorpion))
            continue;
        if (m_table.did(unit, Deed::Moving) && !m_table[unit].second && !m_table.inEnemyZone(unit) &&
            !m_table.isRough(m_table[unit].at)) {
            const int facing = m_table[unit].facing;
            const auto worth = [&](int turn) {
                return m_appraisal.place(unit, {m_table.cellsOf(unit), (facing + turn) % 6}, true) -
                       (turn == 0 ? 0 : 0.1);
            };
            if (const int turn = std::ranges::max({0, 1, 5}, {}, worth); turn != 0)
                if (const auto face =
                        allowed({.verb = Verb::Face, .piece = unit, .value = (facing + turn) % 6}))
                    return face;
        }
        m_weighed.sequels.insert(unit);
        if (const auto fire = shot(unit))
            return fire;
    }
    return std::nullopt;
}

std::optional<Answer> GbohOrders::shot(PieceId unit) const {
    if (!m_table.hasMissiles(unit))
        return std::nullopt;
    const int range = gboh::rangeOf(m_table, unit);
    gboh::Pieces targets = m_table.pieces();
    std::erase_if(targets, [&](PieceId one) {
        return m_table[one].side == m_table[unit].side || !m_table.stands(one) ||
               m_table.distance(one, m_table[unit].at) > range;
    });
    std::ranges::stable_sort(targets, {}, [&](PieceId one) {
        return -GbohAppraisal::lossTo(m_table, one, 1) / m_table.distance(one, unit);
    });
    for (const PieceId target : targets)
        if (const auto fire = allowed({Verb::Fire, unit, target}))
            return fire;
    return std::nullopt;
}

std::optional<Answer> GbohOrders::lineCommand(double least) const {
    std::optional<Answer> best;
    for (const Answer& option : m_battle.prompt().options) {
        double need = 0;
        for (const PieceId unit :
             option.verb == Verb::Line ? gboh::spqr::lineOf(m_table, option) : gboh::Pieces())
            need += m_table.did(unit, Deed::Activated) ? 0 : std::min(needOf(unit), 1.5);
        if (need > least) {
            least = need;
            best = option;
        }
    }
    return best;
}

/// A line that cannot reach the enemy yet goes straight ahead together, at the pace of its slowest unit.
std::optional<Answer> GbohOrders::lineMove(PieceId unit) {
    if (m_weighed.lines.contains(unit) || !m_table.stands(unit))
        return std::nullopt;
    const gboh::Pieces line = gboh::lineMovingWith(m_table, unit);
    m_weighed.lines.insert(line.begin(), line.end());
    if (line.size() < 3)
        return std::nullopt;
    const Board& board = m_table.board();
    const PieceId enemy = m_appraisal.nearestEnemy(unit);
    int hexes = m_table.counter(unit).ma;
    for (const PieceId member : line) {
        if (gapOf(member) <= m_table.pace(member) + 1 || m_table.did(member, Deed::Moved) ||
            (!m_table.rules.simple && m_table.did(member, Deed::HasMoved)))
            return std::nullopt;
        hexes = std::min(hexes, m_table.counter(member).ma);
    }
    const int facing = m_table[unit].facing;
    if (!enemy ||
        GbohAppraisal::bearing(board.hex(m_table[unit].at), facing, board.hex(m_table[enemy].at)) < 0.7)
        return std::nullopt;
    // It must not run into the line ahead of it.
    for (; hexes > 1; --hexes) {
        Hex goal = board.hex(std::ranges::min(m_table.cellsOf(unit)));
        for (int step = 0; step < hexes; ++step)
            goal = neighbour(goal, gboh::direction(facing + (step + m_table.state.turn) % 2));
        const Answer move{.verb = Verb::MoveLine, .piece = unit, .cell = board.cell(goal)};
        const std::vector<gboh::Leg> legs = move.cell ? gboh::legsOf(m_table, move) : std::vector<gboh::Leg>();
        int hits = 0;
        for (const gboh::Leg& leg : legs)
            for (const gboh::Stride& stride : leg.strides)
                hits += stride.hits[0] + static_cast<int>(stride.jostled.size());
        if (!legs.empty() && hits <= std::ssize(legs) / 4)
            return allowed(move);
    }
    return std::nullopt;
}

std::optional<Answer> GbohOrders::unitOrder(PieceId unit) {
    if (!m_table.stands(unit)) {
        for (const PieceId leader : m_table.pieces())
            if (m_table.isLeader(leader) && m_table[leader].side == m_table[unit].side)
                if (const auto rally = allowed({Verb::Rally, leader, unit}))
                    return rally;
        return std::nullopt;
    }
    if (const auto rest = m_table[unit].hits >= 2 ? allowed({Verb::Restore, unit}) : std::nullopt)
        return rest;
    const gboh::Cells here = m_table.cellsOf(unit);
    const int facing = m_table[unit].facing;
    const bool isLocked = !GbohAppraisal::isScreen(m_table, unit) && !m_table.enemiesFacing(unit).empty();
    if (isLocked || m_table.is(unit, {gboh::UnitType::SC}))
        return m_table.did(unit, Deed::Ordered) ? shot(unit) : std::nullopt;
    // Archers who have a target already shoot better where they stand.
    if (const auto fire = GbohAppraisal::isScreen(m_table, unit) && gapOf(unit) > 1 ? shot(unit) : std::nullopt)
        return fire;

    std::vector<std::pair<double, Answer>> ways;
    const double least = m_appraisal.place(unit, {here, facing}, false) + 0.05;
    for (const gboh::Reach::Stop& stop : gboh::Reach(m_table, unit).stops())
        if (const double worth = m_appraisal.place(unit, stop, true); worth > least)
            ways.push_back({worth, {.verb = Verb::Move, .piece = unit, .cell = std::ranges::min(stop.cells)}});
    for (const int turn : {1, 5, 2, 4, 3})
        if (const double worth = m_appraisal.place(unit, {here, (facing + turn) % 6}, true) - 0.1;
            worth > least && (here.size() == 1 || turn == 3))
            ways.push_back({worth, {.verb = Verb::Face, .piece = unit, .value = (facing + turn) % 6}});
    std::ranges::stable_sort(ways, std::greater(), [](const auto& way) { return way.first; });
    for (const auto& way : ways | std::views::take(3))
        if (allowed(way.second))
            return way.second;
    return shot(unit);
}

std::optional<Answer> GbohOrders::leaderMove(double least) {
    for (const PieceId leader : m_awaiting) {
        const bool isDue = m_table.rules.simple || leader == m_table.sequence().activation.leader;
        if (!m_table.isLeader(leader) || !isDue || m_table.did(leader, Deed::Moved) ||
            !m_weighed.moves.insert(leader).second)
            continue;
        std::vector<std::pair<double, Cell>> ways;
        const double bar = m_appraisal.leaderPlace(leader, m_table[leader].at) + least;
        for (const Cell cell : gboh::Reach(m_table, leader).ends())
            if (const double worth = m_appraisal.leaderPlace(leader, cell); worth > bar)
                ways.emplace_back(-worth, cell);
        std::ranges::sort(ways);
        for (const auto& way : ways | std::views::take(3))
            if (const auto ride = allowed({.verb = Verb::Move, .piece = leader, .cell = way.second}))
                return ride;
    }
    return std::nullopt;
}

} // namespace acies::analysis
