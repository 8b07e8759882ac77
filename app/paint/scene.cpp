#include "app/paint/scene.h"

#include "app/paint/hex_layout.h"
#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/pieces/own_units.h"
#include "model/gboh/pieces/catalogue.h"

namespace acies::paint {
namespace {

ScenePiece drawn(const Scenario& scenario, const Piece& piece, int side) {
    ScenePiece made = pieceOf(scenario, piece.type, *piece.at, side);
    made.blocks = ancients::blocksNow(scenario, piece);
    made.startBlocks = ancients::startBlocks(scenario, piece);
    made.name = QString::fromStdString(piece.name);
    made.tag = QString::fromStdString(piece.details.text("tag"));
    made.force = QString::fromStdString(piece.details.text("force"));
    for (const std::string& status : piece.details.words("status"))
        made.markers.set(status == "refuge"    ? Marker::Refuge
                         : status == "battled" ? Marker::Battled
                                               : Marker::PilumSpent);
    return made;
}

void addZonesOf(Scene& scene, const Scenario& scenario, int side) {
    const Army& army = scenario.armies[side];
    for (const Group& group : army.groups) {
        if (!group.details.has("set-up"))
            continue;
        const Hexes hexes = hexesWhere(group.details.record("set-up"), scenario, scene.board);
        const auto same = std::ranges::find(scene.zones, hexes, &SceneZone::hexes);
        const SceneZone zone{QString::fromStdString(group.title()), hexes, side};
        if (same == scene.zones.end())
            scene.zones.push_back(zone);
        else if (!same->side)
            *same = zone;
    }
}

} // namespace

SceneCounter counterOf(const Piece& piece, const Scenario& scenario, int side) {
    SceneCounter made{*piece.at,
                      piece.second,
                      side,
                      gboh::counterOf(piece),
                      piece.details.number("tq"),
                      gboh::facingOf(piece, scenario.armies[side]),
                      piece.details.number("hits"),
                      {},
                      piece.details.number("moved") > 0,
                      QString::fromStdString(piece.name),
                      QString::fromStdString(piece.details.text("number"))};
    for (const std::string& status : piece.details.words("status"))
        if (const auto mark = named<gboh::Mark>(gboh::statusIds, status))
            made.marks.set(*mark);
    return made;
}

ScenePiece pieceOf(const Scenario& scenario, std::string_view type, Hex at, int side) {
    ScenePiece made{at, side, lookOf(scenario, type)};
    made.blocks = made.startBlocks = made.look.blocks;
    const auto own = std::ranges::find(scenario.unitTypes, type, &OwnUnitType::id);
    if (!made.isLeader())
        made.type =
            own != scenario.unitTypes.end() && own->details.has("name") ? own->details.text("name") : type;
    return made;
}

void addSetUpZones(Scene& scene, const Scenario& scenario) {
    for (const int side : {0, 1})
        addZonesOf(scene, scenario, side);
}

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
    for (const int side : {0, 1})
        scene.retreats[side] = {QString::fromStdString(scenario.armies[side].title()),
                                scenario.armies[side].edge};
    for (const Zone& zone : scenario.zones)
        scene.zones.push_back({QString::fromStdString(zone.id), zone.hexes, std::nullopt});
    house::eachPart(scenario, [&](house::Part /*part*/, const Settings& entry) {
        for (const house::Hexside side : house::hexsidesOf(entry.record("across"), scenario, scene.board))
            if (!holds(scene.hexsides, side))
                scene.hexsides.push_back(side);
    });
    return scene;
}

Scene sceneOf(const Scenario& scenario) {
    Scene scene = groundOf(scenario);
    const auto placed = [&scene](const Piece& piece) { return piece.at && scene.board.contains(*piece.at); };
    addSetUpZones(scene, scenario);
    for (const int side : {0, 1}) {
        if (scene.board.isNumbered()) {
            for (const auto* pieces : {&scenario.armies[side].units, &scenario.armies[side].leaders})
                for (const Piece& piece : *pieces)
                    if (placed(piece))
                        scene.counters.push_back(counterOf(piece, scenario, side));
            continue;
        }
        for (const Piece& unit : scenario.armies[side].units)
            if (ancients::figuresOf(scenario, unit.type) && placed(unit))
                scene.pieces.push_back(drawn(scenario, unit, side));
        for (const Piece& leader : scenario.armies[side].leaders)
            if (placed(leader))
                scene.pieces.push_back(drawn(scenario, leader, side));
    }
    return scene;
}

QRectF areaAround(Hex hex, qreal hexes) {
    const qreal reach = hexes * hexWidth;
    return QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(centreOf(hex));
}

namespace {

/// A leader's name pushes aside those of the hexes below it.
QRectF areaOf(const ScenePiece& piece) {
    return areaAround(piece.at, piece.isLeader() ? 1.5 : 0.6);
}

QRectF areaOf(const SceneMarker& marker) {
    return areaAround(marker.at, 1.1);
}

/// The names of the leaders in a hex hang one below another.
QRectF areaOf(const SceneCounter& counter) {
    const qreal reach = counter.counter.type == gboh::UnitType::Leader ? 1.7 : 0.7;
    return areaAround(counter.at, reach) | areaAround(counter.second.value_or(counter.at), reach);
}

} // namespace

std::optional<QList<QRectF>> changesBetween(const Scene& before, const Scene& after) {
    if (before.map != after.map || before.zones != after.zones || before.hexsides != after.hexsides ||
        before.retreats != after.retreats || before.ownTerrain != after.ownTerrain)
        return std::nullopt;
    QList<QRectF> areas;
    const auto note = [&areas](const auto& these, const auto& those) {
        // Most pieces keep their place in the list, which spares a search for each.
        for (std::size_t index = 0; index < these.size(); ++index)
            if ((index >= those.size() || those[index] != these[index]) && !holds(those, these[index]))
                areas.append(areaOf(these[index]));
    };
    note(before.pieces, after.pieces);
    note(after.pieces, before.pieces);
    note(before.markers, after.markers);
    note(after.markers, before.markers);
    note(before.counters, after.counters);
    note(after.counters, before.counters);
    return areas;
}

} // namespace acies::paint
