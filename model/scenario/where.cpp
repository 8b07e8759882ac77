#include "model/scenario/where.h"

#include <functional>

namespace acies {
namespace {

using ParameterVisit = std::function<void(const Field& field, const Settings& holder)>;

void forEachParameter(const Settings& settings, const Fields& fields, const ParameterVisit& visit) {
    for (const Field& field : fields) {
        visit(field, settings);
        if (!settings.record(field.key).empty())
            forEachParameter(settings.record(field.key), field.members(), visit);
        for (const Settings& record : settings.records(field.key))
            forEachParameter(record, field.members(), visit);
    }
}

/// A rule that is off has none.
void forEachParameter(const RuleSetting& rule, const Catalogue& catalogue, const ParameterVisit& visit) {
    if (const RuleDeclaration* declaration = catalogue.rule(rule.kind); rule.enabled && declaration != nullptr)
        forEachParameter(rule.parameters, declaration->parameters, visit);
}

} // namespace

Fields whereFields() {
    return {field::word("zone", vocabulary::zone), field::hexes("hexes"),
            field::words("terrain", vocabulary::terrain), field::number("level", std::nullopt, 0, 9)};
}

Hexes hexesWhere(const Settings& where, const Scenario& scenario, const Board& board) {
    const Zone* zone = scenario.zone(where.text("zone"));
    const Words& kinds = where.words("terrain");
    const auto matches = [&](Hex hex) {
        const Ground& ground = scenario.map.at(hex);
        const auto isHere = [&](const std::string& kind) {
            return kind == "hill" ? ground.hill : kind == ground.kind;
        };
        return (!where.has("zone") || (zone != nullptr && std::ranges::binary_search(zone->hexes, hex))) &&
               (where.hexes("hexes").empty() || std::ranges::binary_search(where.hexes("hexes"), hex)) &&
               (kinds.empty() || std::ranges::any_of(kinds, isHere)) &&
               where.limit("level").value_or(ground.level) == ground.level;
    };
    Hexes found;
    std::ranges::copy_if(board.hexes(), std::back_inserter(found), matches);
    return found;
}

Words zonesNamedBy(const RuleSetting& rule, const Catalogue& catalogue) {
    Words zones;
    forEachParameter(rule, catalogue, [&zones](const Field& field, const Settings& holder) {
        if (field.vocabulary == vocabulary::zone && holder.has(field.key) &&
            !holds(zones, holder.text(field.key)))
            zones.push_back(holder.text(field.key));
    });
    return zones;
}

Problems rulesWithNoPlace(const Scenario& scenario, const Catalogue& catalogue) {
    const Board board(scenario.map.board);
    const auto isOff = [&board](const Hexes& hexes) {
        return std::ranges::none_of(hexes, [&board](Hex hex) { return board.contains(hex); });
    };
    Problems found;
    for (const RuleSetting& rule : scenario.rules) {
        for (const std::string& id : zonesNamedBy(rule, catalogue))
            if (const Zone* zone = scenario.zone(id); zone != nullptr && isOff(zone->hexes))
                found.push_back({Severity::Warning, rule.place, "rule.empty-zone"_say, {id, rule.kind}});
        forEachParameter(rule, catalogue, [&](const Field& field, const Settings& holder) {
            if (!holder.hexes(field.key).empty() && isOff(holder.hexes(field.key)))
                found.push_back({Severity::Warning, rule.place, "rule.no-hex"_say, {rule.kind}});
        });
    }
    return found;
}

} // namespace acies
