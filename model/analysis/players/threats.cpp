#include "model/analysis/players/threats.h"

namespace acies::analysis {

void Threats::follow(const ancients::Table& table, Side army, const Weights& weights) {
    const auto units = [army](const ancients::PieceSets& all) { return all.standing(army) & all.units(); };
    m_latest.units.clear();
    for (const PieceId unit : table.pieces(units))
        m_latest.units.push_back(
            {table[unit].at, table[unit].type, static_cast<bool>(table.leaderAt(table[unit].at))});
    m_latest.weights = {weights.fromAfar, weights.fromMissiles, weights.fromFurther, weights.enemyLeaders};
    m_latest.turn = table.turn().number;
    if (m_latest == m_cause)
        return;
    std::swap(m_cause, m_latest);
    m_shot = partsOf(weights.fromMissiles);
    m_afarOnEvader = partsOf(weights.fromAfar);
    m_sources.clear();
    for (const Cause::Unit& unit : m_cause.units) {
        const ancients::UnitFigures& its = table.rules.unitTypes[unit.type];
        const Hex hex = table.board().hex(unit.at);
        const double faces = (its.hitsOnSwords ? 2 : 1) + (unit.isLed ? weights.enemyLeaders : 0);
        m_sources.push_back({inAllLanes(hex.x), inAllLanes(hex.y), inAllLanes(its.moveAndBattle + 1),
                             inAllLanes(its.range > 0 ? its.range + 1 : 0), inAllLanes(its.attackDice),
                             partsOf(faces), partsOf(faces * weights.fromAfar),
                             partsOf(its.attackDice * weights.fromFurther),
                             its.arm == ancients::Arm::Elephant});
    }
    m_stretches.resize((table.board().size() + laneCount - 1) / laneCount);
    m_isKnown.assign(m_stretches.size(), 0);
}

[[gnu::noinline]] void Threats::weigh(const ancients::Table& table, std::size_t number) {
    Stretch made{.nearest = inAllLanes(table.board().size())};
    Lanes x{};
    Lanes y{};
    for (int lane = 0; lane < laneCount; ++lane) {
        const Cell cell(std::min(static_cast<int>(number) * laneCount + lane, table.board().size() - 1));
        x[lane] = table.board().hex(cell).x;
        y[lane] = table.board().hex(cell).y;
        made.cap[lane] = std::min(table.terrain(cell).closeCap, table.facts(cell).hill ? 2 : ancients::noCap);
    }
    // Half of what a lane holds, which is more hits than any unit could take.
    const Lanes most = inAllLanes(16'000);
    for (const Source& source : m_sources) {
        const Lanes rows = greater(y - source.y, source.y - y);
        const Lanes away = greater(rows, (rows + greater(x - source.x, source.x - x)) >> 1);
        const Lanes isBeyond = away > source.reach;
        const Lanes distant =
            isBeyond & (away > source.range ? (away == source.reach + 1) & source.further : m_shot);
        const Lanes dice = lesser(made.cap, source.dice);
        const auto add = [&](Hits& hits, Lanes beside, Lanes afar) {
            const Lanes each = ~isBeyond & (away == 1 ? beside : afar);
            if (source.isElephant)
                hits.byElephants = lesser(most, hits.byElephants + each);
            hits.parts = lesser(most, hits.parts + distant + (source.isElephant ? Lanes{} : dice * each));
        };
        add(made.hits[0], source.beside, source.afar);
        add(made.hits[1], partsOf(1), m_afarOnEvader);
        made.nearest = lesser(made.nearest, away);
    }
    m_stretches[number] = made;
    m_isKnown[number] = 1;
}

} // namespace acies::analysis
