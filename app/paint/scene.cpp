#include "app/paint/scene.h"

#include "model/ancients/catalogue.h"

namespace acies::paint {
namespace {

ScenePiece drawn(const Piece& piece, int side, ancients::UnitType type) {
    ScenePiece made{.at = *piece.at,
                    .side = side,
                    .type = type,
                    .blocks = ancients::blocksNow(piece),
                    .startBlocks = ancients::startBlocks(piece),
                    .name = QString::fromStdString(piece.name),
                    .tag = QString::fromStdString(piece.details.text("tag")),
                    .force = QString::fromStdString(piece.details.text("force"))};
    for (const std::string& status : piece.details.words("status"))
        made.markers.set(status == "refuge"    ? Marker::Refuge
                         : status == "battled" ? Marker::Battled
                                               : Marker::PilumSpent);
    return made;
}

void addSetUpZones(Scene& scene, const Scenario& scenario, int side) {
    const Army& army = scenario.armies[side];
    for (const Group& group : army.groups) {
        if (!group.details.has("set-up"))
            continue;
        const Hexes hexes = ancients::hexesWhere(group.details.record("set-up"), scenario, scene.board);
        const auto same = std::ranges::find(scene.zones, hexes, &SceneZone::hexes);
        const std::string& name = group.details.text("name");
        const SceneZone zone{QString::fromStdString(name.empty() ? group.id : name), hexes, side};
        if (same == scene.zones.end())
            scene.zones.push_back(zone);
        else if (!same->side)
            *same = zone;
    }
}

} // namespace

const OwnTerrain* Scene::ownKindAt(Hex hex) const {
    const auto found = std::ranges::find(ownTerrain, map.at(hex).kind, &OwnTerrain::id);
    return found == ownTerrain.end() ? nullptr : &*found;
}

std::string_view Scene::drawnKind(Hex hex) const {
    const OwnTerrain* own = ownKindAt(hex);
    return own != nullptr ? own->like : map.at(hex).kind;
}

Scene groundOf(const Scenario& scenario) {
    Scene scene{.board = Board(scenario.map.board),
                .map = scenario.map,
                .ownTerrain = ancients::catalogue().ownTerrain(scenario)};
    for (const Zone& zone : scenario.zones)
        scene.zones.push_back({QString::fromStdString(zone.id), zone.hexes, std::nullopt});
    return scene;
}

Scene sceneOf(const Scenario& scenario) {
    Scene scene = groundOf(scenario);
    const auto placed = [&scene](const Piece& piece) { return piece.at && scene.board.contains(*piece.at); };
    for (const int side : {0, 1}) {
        addSetUpZones(scene, scenario, side);
        for (const Piece& unit : scenario.armies[side].units)
            if (const auto type = ancients::unitTypeNamed(unit.type); type && placed(unit))
                scene.pieces.push_back(drawn(unit, side, *type));
        for (const Piece& leader : scenario.armies[side].leaders)
            if (placed(leader))
                scene.pieces.push_back(drawn(leader, side, ancients::UnitType::Leader));
    }
    return scene;
}

} // namespace acies::paint
