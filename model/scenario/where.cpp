#include "model/scenario/where.h"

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

} // namespace acies
