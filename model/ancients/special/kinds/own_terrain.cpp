// A kind of terrain of the author's own. It starts as clear ground, whatever it is drawn like.
#include "model/ancients/pieces/terrain_fields.h"
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::own_terrain {
namespace {

void build(RuleSource& source) {
    const std::string& id = source.parameters.text("kind");
    if (source.rules.terrainIndex(id) > 0 || id == "hill" || id == "clear")
        return source.complain("rule.terrain-taken"_say);
    Terrain& terrain = source.rules.terrain.emplace_back(Terrain{.id = id, .name = source.setting.name});
    if (source.setting.enabled)
        applyTerrainFields(source, terrain);
}

} // namespace

RuleKind kind() {
    Words looks;
    for (const Terrain& terrain : std::span(baseTerrain()).subspan(1))
        looks.push_back(terrain.id);
    return {{"own-terrain"_rule, "terrain",
             withTerrainFields(
                 {field::required(field::text("kind")), field::word("like", vocabulary::terrain, looks)})},
            build,
            true};
}

} // namespace acies::ancients::own_terrain
