#include "model/gboh/pieces/order_of_battle.h"

#include "model/gboh/pieces/catalogue.h"

#include <span>

namespace acies::gboh {
namespace {

UnitTypes typesOf(const Words& words) {
    UnitTypes types;
    for (const std::string& word : words)
        types.set(named<UnitType>(typeIds, word).value_or(UnitType::Leader));
    return types;
}

Pieces leadersNamed(const Army& army, int firstPiece, const Words& names) {
    Pieces found;
    for (int index = 0; index < std::ssize(army.leaders); ++index)
        if (holds(names, army.leaders[index].name) ||
            (!army.leaders[index].id.empty() && holds(names, army.leaders[index].id)))
            found.emplace_back(firstPiece + static_cast<int>(army.units.size()) + index);
    return found;
}

/// A unit that names no formation belongs to the first that lists its type.
std::size_t rowOf(const Piece& unit, const std::vector<Settings>& rows) {
    auto row = std::ranges::find(rows, unit.details.text("formation"),
                                 [](const Settings& one) { return one.text("name"); });
    if (row == rows.end())
        row = std::ranges::find_if(
            rows, [&unit](const Settings& one) { return holds(one.words("types"), unit.type); });
    return row - rows.begin();
}

void addFormations(const Army& army, Side side, int firstPiece, std::vector<Formation>& all) {
    const std::size_t first = all.size();
    const std::vector<Settings>& rows = army.council.records("formations");
    for (const Settings& row : rows)
        all.push_back({side,
                       row.text("name"),
                       leadersNamed(army, firstPiece, row.words("commanders")),
                       {},
                       row.flag("skirmish")});
    all.push_back({side});
    for (int index = 0; index < std::ssize(army.units); ++index)
        all[first + rowOf(army.units[index], rows)].units.emplace_back(firstPiece + index);
    for (const Settings& row : army.council.records("formation-groups")) {
        Formation group{
            side, row.text("name"),
            leadersNamed(army, firstPiece, row.has("commander") ? Words{row.text("commander")} : Words())};
        for (std::size_t index = 0; index < rows.size(); ++index)
            if (holds(row.words("formations"), rows[index].text("name")))
                group.members.push_back(static_cast<int>(first + index));
        all.push_back(std::move(group));
    }
}

} // namespace

OrderOfBattle::OrderOfBattle(const Scenario& scenario) {
    for (const Side side : bothSides) {
        const Army& army = scenario.armies[side.index()];
        addFormations(army, side, static_cast<int>(leaderTraits.size()), formations);
        for (int index = 0, first = static_cast<int>(leaderTraits.size()); index < std::ssize(army.units);
             ++index)
            if (const Pieces riders = leadersNamed(army, first, {army.units[index].details.text("rider")});
                !riders.empty())
                mounts.emplace_back(PieceId(first + index), riders.front());
        leaderTraits.resize(leaderTraits.size() + army.units.size());
        for (const Piece& leader : army.leaders) {
            const Settings details = withDefaults(leader.details, catalogue().leaderFields);
            leaderTraits.push_back({details.flag("overall"), details.flag("elite"),
                                    details.number("line-commands"), details.number("strategy"),
                                    details.number("seizures"), typesOf(details.words("commands"))});
        }
        const Settings council = withDefaults(army.council, catalogue().armyFields);
        for (const Settings& row : council.records("lines"))
            lines[side.index()].push_back({typesOf(row.words("types")), row.number("spacing")});
        // F-EL-8: an elephant leader always has a line to command.
        if (std::ranges::any_of(army.leaders,
                                [](const Piece& one) { return counterOf(one).rank == Rank::ElephantLeader; }) &&
            std::ranges::none_of(lines[side.index()],
                                 [](const LineKind& kind) { return kind.types.has(UnitType::EL); }))
            lines[side.index()].push_back({{UnitType::EL}});
        replacements[side.index()] = council.number("replacements");
    }
}

Unconfirmed::Unconfirmed(const Scenario& scenario, const Charts& charts) {
    const Settings& settings = scenario.settings.record("unconfirmed");
    for (std::size_t index = 0; index < pointFacts.size(); ++index) {
        const PointFacts& point = pointFacts[index];
        cells[index] = charts.find(pointsChart, point.id, "answer");
        if (settings.has(point.id))
            stated[index] =
                point.isYesOrNo() ? static_cast<int>(settings.flag(point.id)) : settings.number(point.id);
    }
    const Settings all = withDefaults(settings, unconfirmedFields());
    legionDrill = all.flag("legion-drill");
    replacementInitiative = all.number("replacement-initiative");
    replacementRange = all.number("replacement-range");
}

Fields unconfirmedFields() {
    using namespace field;
    Fields fields;
    for (const PointFacts& point : std::span(pointFacts).first(settablePoints))
        fields.push_back(point.isYesOrNo() ? flag(point.id, point.usual != 0)
                                           : number(point.id, point.usual, point.least, point.most));
    fields.insert(fields.end(), {flag("legion-drill", true), number("replacement-initiative", 3, 1, 9),
                                 number("replacement-range", 4, 0, 99)});
    return fields;
}

} // namespace acies::gboh
