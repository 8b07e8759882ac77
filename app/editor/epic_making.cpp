#include "app/editor/epic_making.h"

#include "app/editor/references.h"
#include "model/files/scenario/systems.h"

namespace acies::editor {
namespace {

/// The two hexes of the wide board that take the place of one. Those of a short row lie half a hex to the left.
std::array<Hex, 2> pairFor(Hex hex) {
    const int first = hex.x % 2 == 0 ? 2 * hex.x : 2 * hex.x - 1;
    return {Hex{first, hex.y}, Hex{first + 2, hex.y}};
}

/// The same, with the hex that a short row has to spare at its right end.
Hexes groundFor(Hex hex, const Board& wide) {
    const auto [first, second] = pairFor(hex);
    Hexes hexes{first, second};
    if (const Hex spare{second.x + 2, hex.y}; wide.contains(spare) && !wide.contains({spare.x + 2, hex.y}))
        hexes.push_back(spare);
    return hexes;
}

void stretchGround(Scenario& scenario, const Board& wide) {
    for (auto [hex, ground] : std::exchange(scenario.map.ground, {})) {
        for (const Hex to : groundFor(hex, wide)) {
            scenario.map.set(to, ground);
            ground.label.clear();
        }
    }
    const auto stretch = [&wide](Hexes& hexes) {
        for (const Hex hex : std::exchange(hexes, {}))
            std::ranges::copy(groundFor(hex, wide), std::back_inserter(hexes));
        std::ranges::sort(hexes);
    };
    for (Zone& zone : scenario.zones)
        stretch(zone.hexes);
    forEachSetting(scenario, [&stretch](const Field& /*field*/, Value& value) {
        if (auto* hexes = std::get_if<Hexes>(&value))
            stretch(*hexes);
    });
}

void stretchArmy(Army& army) {
    constexpr int middle = 12;
    for (Piece unit : std::exchange(army.units, {})) {
        const std::optional<Hex> at = unit.at;
        for (const std::size_t half : {0U, 1U}) {
            unit.at = at ? std::optional(pairFor(*at)[half]) : std::nullopt;
            army.units.push_back(unit);
            unit.id.clear();
        }
    }
    for (Piece& leader : army.leaders)
        if (leader.at)
            leader.at = pairFor(*leader.at)[leader.at->x < middle ? 1 : 0];
}

} // namespace

void switchToEpic(Scenario& scenario) {
    scenario.map.board = {BoardShape::Layout::Wide};
    scenario.rules.insert(scenario.rules.begin(),
                          {.kind = "epic", .parameters = {{"deck", std::string("epic")}}});
    for (Army& army : scenario.armies) {
        // Epic battles are usually for 12 to 14 banners, with a Command of 6 to 10.
        const Settings council = withDefaults(army.council, ancients::catalogue().armyFields);
        army.council.set({"command", std::clamp((council.number("command") * 8 + 2) / 5, 6, 10)});
        if (const auto banners = council.limit("banners"))
            army.council.set({"banners", std::min(2 * *banners, ancients::mostBanners)});
    }
}

bool canBeStretched(const Scenario& scenario) {
    return !files::isGboh(scenario) && scenario.map.board.layout == BoardShape::Layout::Standard;
}

Scenario stretchedToEpic(Scenario scenario) {
    std::erase_if(scenario.rules, [](const RuleSetting& rule) { return rule.kind == "epic"; });
    switchToEpic(scenario);
    stretchGround(scenario, Board(scenario.map.board));
    std::ranges::for_each(scenario.armies, stretchArmy);
    scenario.basedOn.clear();
    return scenario;
}

} // namespace acies::editor
