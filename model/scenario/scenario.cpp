#include "model/scenario/scenario.h"

#include <set>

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

const Piece* Scenario::piece(int index) const {
    for (const Army& army : armies) {
        for (const auto* pieces : {&army.units, &army.leaders}) {
            if (index < std::ssize(*pieces))
                return &(*pieces)[index];
            index -= static_cast<int>(pieces->size());
        }
    }
    return nullptr;
}

std::vector<std::string> pieceIds(const Scenario& scenario) {
    std::vector<std::string> ids;
    std::vector<const Army*> owners;
    for (const Army& army : scenario.armies) {
        for (const Piece& unit : army.units)
            ids.push_back(unit.id);
        for (const Piece& leader : army.leaders)
            ids.push_back(leader.id.empty() ? leader.name : leader.id);
        owners.resize(ids.size(), &army);
    }
    std::set<std::string> taken(ids.begin(), ids.end());
    std::map<const Army*, int> counted;
    for (std::size_t index = 0; index < ids.size(); ++index)
        while (ids[index].empty()) {
            const std::string made = owners[index]->id + '-' + std::to_string(++counted[owners[index]]);
            if (taken.insert(made).second)
                ids[index] = made;
        }
    return ids;
}

} // namespace acies
