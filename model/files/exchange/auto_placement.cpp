#include "model/files/exchange/auto_placement.h"

#include "model/ancients/pieces/terrain.h"
#include "model/files/scenario/systems.h"
#include "model/gboh/pieces/catalogue.h"

#include <set>

namespace acies::files {
namespace {

bool isPassable(const Ground& ground) {
    const auto kind = std::ranges::find(ancients::baseTerrain(), ground.kind, &ancients::Terrain::id);
    return ground.kind.empty() || ground.kind == "woods" ||
           (kind != ancients::baseTerrain().end() && kind->barred.empty());
}

} // namespace

bool placeNearEdge(const Scenario& scenario, int side, const std::vector<Piece*>& pieces, Hexes allowed) {
    const Board board(scenario.map.board);
    std::set<std::optional<Hex>> taken;
    for (int index = 0; const Piece* piece = scenario.piece(index); ++index)
        taken.insert({piece->at, piece->second});
    std::erase_if(allowed, [&](Hex hex) { return taken.contains(hex) || !isPassable(scenario.map.at(hex)); });
    const int home = board.homeRow(scenario.armies[side].edge);
    std::ranges::stable_sort(allowed, {}, [&](Hex hex) {
        return std::pair(std::abs(hex.y - home), std::abs(2 * hex.x + 1 - board.width()));
    });

    std::vector<const Piece*> unled;
    for (Piece* unit : pieces) {
        const auto secondOf = [&](Hex hex) {
            return gboh::secondHex(hex, gboh::facingOf(*unit, scenario.armies[side]));
        };
        const bool isWide = unit->type == "PH";
        const auto place =
            std::ranges::find_if(allowed, [&](Hex hex) { return !isWide || holds(allowed, secondOf(hex)); });
        if (unit->type.empty() || place == allowed.end())
            continue;
        unit->at = *place;
        unit->second = isWide ? std::optional(secondOf(*place)) : std::nullopt;
        std::erase_if(allowed, [unit](Hex hex) { return hex == unit->at || hex == unit->second; });
        unled.push_back(unit);
    }
    auto next = allowed.begin();
    for (Piece* leader : pieces) {
        if (!leader->type.empty())
            continue;
        const Words& wanted = leader->details.words("starts-with");
        const auto unit = std::ranges::find_if(
            unled, [&](const Piece* one) { return wanted.empty() || holds(wanted, one->type); });
        if (unit != unled.end()) {
            leader->at = (*unit)->at;
            unled.erase(unit);
        } else if (next != allowed.end()) {
            leader->at = *next++;
        }
    }
    return std::ranges::all_of(pieces, [](const Piece* piece) { return piece->at.has_value(); });
}

} // namespace acies::files
