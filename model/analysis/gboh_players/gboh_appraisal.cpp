#include "model/analysis/gboh_players/gboh_appraisal.h"

#include "model/gboh/aids/shock_chart.h"
#include "model/gboh/combat/missiles.h"
#include "model/gboh/combat/shock.h"
#include "model/gboh/simple/shock.h"
#include "model/gboh/spqr/clash.h"
#include "model/gboh/spqr/shock.h"

#include <cmath>
#include <numbers>

namespace acies::analysis {

using gboh::Aspect;

GbohAppraisal::GbohAppraisal(const gboh::Table& table, bool isGreedy)
    : m_state(table.state), m_table(table.rules, m_state), m_isGreedy(isGreedy) {
    for (const PieceId piece : m_table.pieces())
        if (m_table.stands(piece))
            m_units[m_table[piece].side.index()].push_back(piece);
}

double GbohAppraisal::lossTo(const gboh::Table& table, PieceId unit, double hits) {
    const double left = table.tq(unit) - table[unit].hits - hits;
    const double brink = hits <= 0 || left >= 2 ? 0 : left > 0 ? 0.15 * (2 - left) : 0.55;
    return table.counter(unit).routPoints() * std::min(1.0, 0.5 * hits / table.tq(unit) + brink);
}

bool GbohAppraisal::isScreen(const gboh::Table& table, PieceId unit) {
    return table.is(unit, {gboh::UnitType::SK}) || !gboh::spqr::canShock(table, unit);
}

double GbohAppraisal::bearing(Hex from, int facing, Hex to) {
    // A row is this much higher than half a hex is wide.
    constexpr double tall = std::numbers::sqrt3;
    const Hex ahead = neighbour(neighbour(from, gboh::direction(facing)), gboh::direction(facing + 1));
    const double length = std::hypot(to.x - from.x, tall * (to.y - from.y)) * 2 * tall;
    return length == 0
               ? 1
               : ((to.x - from.x) * (ahead.x - from.x) + tall * tall * (to.y - from.y) * (ahead.y - from.y)) /
                     length;
}

PieceId GbohAppraisal::nearestEnemy(PieceId piece) const {
    const gboh::Pieces& enemies = m_units[other(m_table[piece].side).index()];
    return enemies.empty() ? PieceId() : std::ranges::min(enemies, {}, [&](PieceId enemy) {
        return m_table.distance(enemy, m_table[piece].at);
    });
}

std::optional<double> GbohAppraisal::shock(PieceId unit, PieceId target) {
    const bool isSimple = m_table.rules.simple;
    m_state.shock = gboh::shockBetween(m_table, {unit}, {target});
    const gboh::Shock& shock = m_state.shock;
    if ((isSimple ? gboh::simple::whyNotShock : gboh::spqr::whyNotShock)(m_table, shock))
        return std::nullopt;
    const auto loss = [&](const gboh::Pieces& units, int hits) {
        double sum = 0;
        for (const PieceId one : units) {
            // The mean of a pre-shock check's hits.
            const int shortfall = !isSimple && m_table[unit].moved ? 9 - m_table.tq(one) : 0;
            sum += lossTo(m_table, one,
                          shortfall * (shortfall + 1) / 20.0 +
                              static_cast<double>(hits) / static_cast<double>(units.size()));
        }
        return sum;
    };
    double sum = 0;
    for (const gboh::ShockRow& row : gboh::shockOutcomes(m_table))
        sum += loss(shock.defenders, row.defenderHits) -
               (m_isGreedy || !m_table.stands(target) ? 0 : loss(shock.attackers, row.attackerHits));
    return sum / 10 + 0.3 + (isSimple ? 0.03 : 0.15) * m_state.turn;
}

double GbohAppraisal::attacks(PieceId unit) {
    std::optional<double> best;
    const gboh::Pieces targets = m_table.enemiesFacing(unit);
    for (const PieceId target : targets)
        if (const std::optional<double> worth = shock(unit, target))
            best = std::max(best.value_or(*worth), *worth);
    if (!best)
        return targets.empty() || m_isGreedy ? 0 : -1.5;
    // A friend who faces the same enemy shares the blows.
    const bool isHelped = std::ranges::any_of(m_units[m_table[unit].side.index()], [&](PieceId one) {
        return one != unit && m_table.distance(one, m_table[targets.front()].at) == 1 &&
               m_table.hasTo(one, Aspect::Front, targets.front());
    });
    return *best + (isHelped ? 0.5 : 0);
}

/// The enemies that could soon strike its flank or rear, or that a screen should keep away from.
double GbohAppraisal::exposure(PieceId unit) const {
    const Hex hex = m_table.board().hex(m_table[unit].at);
    double sum = 0;
    for (const PieceId enemy : m_units[other(m_table[unit].side).index()]) {
        const int away = m_table.distance(enemy, m_table[unit].at);
        if (away > 3 || isScreen(m_table, enemy))
            continue;
        if (isScreen(m_table, unit))
            sum += away == 1 ? 1 : 0;
        else if (bearing(hex, m_table[unit].facing, m_table.board().hex(m_table[enemy].at)) < 0.3)
            sum += away == 1 ? 0.9 : 0.25;
    }
    return std::min(sum, 2.0);
}

int GbohAppraisal::neighbours(PieceId unit) const {
    const gboh::Cells flanks = m_table.cellsTo(unit, Aspect::Flank);
    return static_cast<int>(std::ranges::count_if(m_units[m_table[unit].side.index()], [&](PieceId one) {
        return one != unit && (holds(flanks, m_table[one].at) || holds(flanks, m_table[one].second));
    }));
}

double GbohAppraisal::place(PieceId unit, const gboh::Reach::Stop& stop, bool hasMoved) {
    const bool tires = hasMoved && !m_table.rules.simple && m_table.did(unit, gboh::Deed::HasMoved) &&
                       !m_table.did(unit, gboh::Deed::Moved) && !m_table.is(unit, {gboh::UnitType::SK});
    const int harm = stop.harm + (tires ? 1 : 0);
    double worth = -1.3 * lossTo(m_table, unit, harm);

    const gboh::Pieces movers = gboh::moversOf(m_table, unit);
    std::vector<gboh::PieceState> before;
    for (const PieceId mover : movers) {
        gboh::PieceState& state = m_state.pieces[mover.index()];
        before.push_back(state);
        state.at = stop.cells.front();
        state.second = stop.cells.size() > 1 ? stop.cells.back() : Cell();
        state.facing = stop.facing;
        state.moved = state.moved || hasMoved;
        state.hits += harm;
    }
    if (const PieceId enemy = nearestEnemy(unit)) {
        const int away = m_table.distance(unit, enemy);
        const bool shoots = m_table.hasMissiles(unit);
        const int range = shoots ? gboh::rangeOf(m_table, unit) : 0;
        const bool isSpent =
            !m_isGreedy && before.front().hits + 1 >= m_table.tq(unit) && m_table.rules.recovery;
        const int wanted = isSpent ? 5 : !isScreen(m_table, unit) ? 1 : shoots ? std::min(range, 2) : 6;
        worth += -0.22 * std::abs(away - wanted) + (away <= range ? 0.4 : 0) + (away == 1 ? attacks(unit) : 0) +
                 0.35 * bearing(m_table.board().hex(m_table[unit].at), stop.facing,
                                m_table.board().hex(m_table[enemy].at));
        if (!m_isGreedy)
            worth += (isScreen(m_table, unit) ? 0 : 0.2 * std::min(neighbours(unit), 2)) - exposure(unit);
    }
    for (std::size_t index = 0; index < movers.size(); ++index)
        m_state.pieces[movers[index].index()] = before[index];
    return worth;
}

/// The units of his formations; or, if he has none, those that have no nearer leader.
const gboh::Pieces& GbohAppraisal::followers(PieceId leader) const {
    const auto [found, isNew] = m_followers.try_emplace(leader);
    gboh::Pieces& units = found->second;
    if (!isNew)
        return units;
    const Side side = m_table[leader].side;
    for (const gboh::Formation& formation : m_table.rules.armies.formations)
        if (holds(formation.commanders, leader))
            std::ranges::copy_if(formation.units, std::back_inserter(units),
                                 [this](PieceId unit) { return m_table.stands(unit); });
    if (!units.empty())
        return units;
    gboh::Pieces leaders = m_table.pieces();
    std::erase_if(leaders, [&](PieceId one) { return !m_table.isLeader(one) || m_table[one].side != side; });
    std::ranges::copy_if(m_units[side.index()], std::back_inserter(units), [&](PieceId unit) {
        return std::ranges::min(leaders, {},
                                [&](PieceId one) { return m_table.distance(unit, m_table[one].at); }) == leader;
    });
    if (units.empty())
        units = m_units[side.index()];
    return units;
}

double GbohAppraisal::leaderPlace(PieceId leader, Cell cell) const {
    const int range = m_table.rating(leader, gboh::Rating::Range);
    double worth = 0;
    int nearest = range;
    for (const PieceId unit : followers(leader)) {
        const int away = m_table.distance(unit, cell);
        nearest = std::min(nearest, away);
        worth += (away <= range ? 1 : 0) - 0.05 * away;
    }
    int enemy = 3;
    for (const PieceId unit : m_units[other(m_table[leader].side).index()])
        enemy = std::min(enemy, m_table.distance(unit, cell));
    // He must be close to a line to command it, and clear of the enemy to give any order.
    return worth + (nearest <= 2 ? 2 : 0) - (enemy == 1 ? 8 : enemy == 2 ? 1.5 : 0);
}

} // namespace acies::analysis
