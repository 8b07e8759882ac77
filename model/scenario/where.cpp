#include "model/scenario/where.h"

#include <functional>
#include <set>

namespace acies {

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

Problems rulesWithNoPlace(const Scenario& scenario, const Catalogue& catalogue) {
    const Board board(scenario.map.board);
    const auto isOff = [&board](const Hexes& hexes) {
        return std::ranges::none_of(hexes, [&board](Hex hex) { return board.contains(hex); });
    };
    Problems found;
    for (const RuleSetting& rule : scenario.rules) {
        const RuleDeclaration* declaration = catalogue.rule(rule.kind);
        std::set<std::string> zones;
        bool lacksHexes = false;
        const std::function<void(const Settings&, const Fields&)> look = [&](const Settings& settings,
                                                                             const Fields& fields) {
            for (const Field& field : fields) {
                const Zone* zone = std::string_view(field.vocabulary) == vocabulary::zone
                                       ? scenario.zone(settings.text(field.key))
                                       : nullptr;
                if (zone != nullptr && isOff(zone->hexes))
                    zones.insert(zone->id);
                lacksHexes |= !settings.hexes(field.key).empty() && isOff(settings.hexes(field.key));
                if (!settings.record(field.key).empty())
                    look(settings.record(field.key), field.members());
                for (const Settings& record : settings.records(field.key))
                    look(record, field.members());
            }
        };
        if (rule.enabled && declaration != nullptr)
            look(rule.parameters, declaration->parameters);
        for (const std::string& zone : zones)
            found.push_back({Severity::Warning, rule.place, "rule.empty-zone"_say, {zone, rule.kind}});
        if (lacksHexes)
            found.push_back({Severity::Warning, rule.place, "rule.no-hex"_say, {rule.kind}});
    }
    return found;
}

} // namespace acies
