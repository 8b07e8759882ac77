#include "model/gboh/aids/open_points.h"

#include "model/gboh/combat/missiles.h"
#include <set>

namespace acies::gboh {
namespace {

class Reachable {
public:
    explicit Reachable(const Table& table) : m_table(table) {
        for (int index = 0; index < table.pieceCount(); ++index)
            if (const PieceId piece(index);
                table.rules.start.pieces[index].at || table.rules.house.waits(index))
                m_pieces.push_back(piece);
        for (const Site& site : table.state.sites) {
            m_ground.insert({terrainIds[indexOf(site.terrain)], site.streams.empty() ? "" : "stream",
                             site.road == Road::Roman ? "roman-road" : ""});
            if (site.level != table.state.sites.front().level)
                m_ground.insert({"up", "up-more", "down"});
        }
    }

    bool has(const std::string& chart, const std::string& row, const std::string& column) const {
        if (chart == "simple-missiles")
            return any([&](PieceId unit) { return shoots(unit) && weaponOf(m_table, unit).second == row; });
        if (chart == "simple-missile-modifiers")
            return anyShoots() && hasTarget(row);
        if (chart == "simple-terrain")
            return m_ground.contains(row) && hasMover(row, column);
        if (chart == "simple-rout-points")
            return row == "other" || any([&](PieceId piece) { return row == m_table.typeOf(piece); });
        return chart == pointsChart &&
               has(static_cast<Point>(std::ranges::find(pointFacts, row, &PointFacts::id) -
                                      pointFacts.begin()));
    }

private:
    template <class Test>
    bool any(Test test) const {
        return std::ranges::any_of(m_pieces, test);
    }
    bool anyOf(UnitTypes types) const {
        return any([&](PieceId piece) { return m_table.is(piece, types); });
    }
    bool shoots(PieceId unit) const {
        return m_table.counter(unit).missile != Missile::None && !m_table.is(unit, {UnitType::LG});
    }
    bool anyShoots() const {
        return any([this](PieceId unit) { return shoots(unit); });
    }

    bool hasTarget(const std::string& row) const {
        if (row == "woods")
            return m_ground.contains(row);
        return row == "moving" || anyOf(row == "skirmishers" ? UnitTypes{UnitType::SK} : heavyFoot);
    }

    bool hasMover(const std::string& row, const std::string& column) const {
        if (column == "shock")
            return row != "clear" && row != "roman-road";

        return column == "heavy"      ? anyOf(heavyFoot)
               : column == "elephant" ? anyOf({UnitType::EL, UnitType::CH})
                                      : true;
    }

    bool hasFormation(bool isGroup) const {
        return std::ranges::any_of(m_table.rules.armies.formations, [isGroup](const Formation& one) {
            return one.commanders.empty() && (isGroup ? !one.members.empty() : !one.units.empty());
        });
    }

    bool has(Point point) const {
        using enum Point;
        const bool strict = m_table.state.strict;
        switch (point) {
        case OneGroupRoll: return strict && hasFormation(true);
        case AuxiliariesNeedLeader: return strict && hasFormation(false);
        case SeizerActivates:
        case ThirdTurn:
        case SeizureRoll:
            return strict && any([this](PieceId one) { return m_table.traitsOf(one).seizures > 0; });
        case PivotHits: return strict && anyOf({UnitType::PH});
        case PairsStack: return strict && any([this](PieceId one) { return m_table.isLegionFoot(one); });
        case ReactionFire:
        case HitAndRun: return strict && anyShoots();
        case LineNeedsRange:
        case ZonesStop:
        case TurnCost:
        case LeaderMa:
        case ReactionTurn:
        case ColumnOrder:
        case MustShock: return strict;
        case Ammunition: return anyShoots();
        case RetreatBeforeShock: return anyOf(cavalry | UnitTypes{UnitType::SK, UnitType::LI});
        case ReducedSide: return any([this](PieceId one) { return m_table.counter(one).hasReducedSide; });
        case RecoveryAlike: return m_table.rules.recovery;
        case LegionsAlike: return any([this](PieceId one) { return m_table.isOfModule(one); });
        default: return true;
        }
    }

    const Table& m_table;
    Pieces m_pieces;
    std::set<std::string> m_ground;
};

} // namespace

std::vector<ChartCell> reachableCells(const Table& table) {
    if (!table.rules.simple)
        return {};
    const Reachable reachable(table);
    std::vector<ChartCell> found;
    for (const Chart& chart : table.charts().all())
        for (std::size_t row = 0; chart.id.starts_with("simple-") && row < chart.rows.size(); ++row)
            for (std::size_t column = 0; column < chart.columns.size(); ++column)
                if (reachable.has(chart.id, chart.rows[row], chart.columns[column]))
                    found.push_back(chart.at(row, column));
    return found;
}

std::string standIn(const Table& table, ChartCell cell) {
    const Chart& chart = table.charts().chartOf(cell);
    const std::size_t place = cell.index() - chart.first.index();
    const std::string& row = chart.rows[place / chart.columns.size()];
    const std::string& column = chart.columns[place % chart.columns.size()];
    if (chart.id == pointsChart) {
        const int figure = table.figure(static_cast<Point>(place));
        return !pointFacts[place].isYesOrNo() ? std::to_string(figure) : figure != 0 ? "yes" : "no";
    }
    if (chart.id != "simple-rout-points")
        return table.charts().cell(chart.id.substr(std::string_view("simple-").size()), row, column);
    // SPQR's value is so many times a rating, plus so many.
    Counter counter{.type = named<UnitType>(typeIds, row).value_or(UnitType::MI)};
    const int plus = counter.routPoints();
    counter.tq = counter.initiative = 1;
    return std::to_string(column == "plus" ? plus : counter.routPoints() - plus);
}

} // namespace acies::gboh
