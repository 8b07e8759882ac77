#include "model/analysis/players/threats.h"
#include <numeric>

namespace acies::analysis {
namespace {

/// Hits are counted in such parts.
constexpr double partsOfHit = 600;

std::int16_t partsOf(double faces) {
    return static_cast<std::int16_t>(faces * partsOfHit / 6);
}

} // namespace

Threats::Threats(const ancients::Table& table, Side army, const Weights& weights)
    : m_farthest(table.board().size()),
      m_shot(partsOf(weights.fromMissiles)),
      m_afarOnEvader(partsOf(weights.fromAfar)) {
    m_batches.reserve(2);
    for (std::size_t count = 0; const PieceId unit : table.piecesOf(army)) {
        if (!table.isUnit(unit))
            continue;
        const std::size_t lane = count++ % lanes;
        // The spare lanes hold units that are too far off to matter.
        if (lane == 0)
            m_batches.emplace_back().y.fill(-20'000);
        Batch& batch = m_batches.back();
        const ancients::UnitFigures& its = table.figures(unit);
        const Hex hex = table.board().hex(table[unit].at);
        const bool isElephant = its.arm == ancients::Arm::Elephant;
        const double faces =
            (its.hitsOnSwords ? 2 : 1) + (table.leaderAt(table[unit].at) ? weights.enemyLeaders : 0);
        batch.x[lane] = hex.x;
        batch.y[lane] = hex.y;
        batch.reach[lane] = its.moveAndBattle + 1;
        batch.range[lane] = its.range > 0 ? its.range + 1 : 0;
        batch.dice[lane] = isElephant ? 0 : its.attackDice;
        batch.isElephant[lane] = isElephant ? 1 : 0;
        batch.beside[lane] = partsOf(faces);
        batch.afar[lane] = partsOf(faces * weights.fromAfar);
        batch.further[lane] = partsOf(its.attackDice * weights.fromFurther);
    }
}

Threats::Found Threats::at(Hex hex, const ancients::UnitFigures& target, int cap) const {
    using Number = std::int16_t;
    const bool evades = target.evades == ancients::Evades::Anyone;
    const Number x = hex.x;
    const Number y = hex.y;
    const Number most = std::min(cap, mostDice);
    const Number byElephant = target.elephantDice;
    const Number shot = m_shot;
    Row nearest;
    nearest.fill(static_cast<Number>(m_farthest));
    std::array<int, lanes> hits{};
    Row besideEvader;
    Row afarEvader;
    besideEvader.fill(partsOf(1));
    afarEvader.fill(m_afarOnEvader);
    for (const Batch& batch : m_batches) {
        const Row besides = evades ? besideEvader : batch.beside;
        const Row afars = evades ? afarEvader : batch.afar;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const Number rows = std::max<Number>(batch.y[lane] - y, y - batch.y[lane]);
            const Number across = std::max<Number>(batch.x[lane] - x, x - batch.x[lane]);
            const Number away = std::max<Number>(rows, static_cast<Number>(rows + across) >> 1);
            const Number dice = std::min<Number>(most, batch.dice[lane] + batch.isElephant[lane] * byElephant);
            const Number beside = besides[lane];
            const Number afar = afars[lane];
            const Number reach = batch.reach[lane];
            const Number further = batch.further[lane];
            const Number close = dice * (away == 1 ? beside : afar);
            const Number beyond = away == static_cast<Number>(reach + 1) ? further : Number{0};
            const Number distant = away <= batch.range[lane] ? shot : beyond;
            hits[lane] += away <= reach ? close : distant;
            nearest[lane] = std::min<Number>(Number{nearest[lane]}, away);
        }
    }
    return {std::ranges::min(nearest), std::accumulate(hits.begin(), hits.end(), 0) / partsOfHit};
}

} // namespace acies::analysis
