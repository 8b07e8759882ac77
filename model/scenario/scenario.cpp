#include "model/scenario/scenario.h"

namespace acies {

const Ground& Map::at(Hex hex) const {
    static const Ground plain;
    const auto found = ground.find(hex);
    return found == ground.end() ? plain : found->second;
}

void Map::set(Hex hex, const Ground& value) {
    if (value == Ground{})
        ground.erase(hex);
    else
        ground[hex] = value;
}

Directions protectedSides(const Board& board, Hex hex, const Ground& ground) {
    if (!ground.sides.empty())
        return ground.sides;
    const auto [left, right] = toward(2 * hex.y >= board.rows() - 1 ? Edge::Bottom : Edge::Top);
    return {left, right};
}

const Zone* Scenario::zone(std::string_view id) const {
    const auto found = std::ranges::find(zones, id, &Zone::id);
    return found == zones.end() ? nullptr : &*found;
}

int Scenario::firstArmy() const {
    const bool firstDeclines = armies[0].council.has("first") && !armies[0].council.flag("first");
    const bool secondClaims = armies[1].council.flag("first") && !armies[0].council.flag("first");
    return secondClaims || (firstDeclines && !armies[1].council.has("first")) ? 1 : 0;
}

} // namespace acies
