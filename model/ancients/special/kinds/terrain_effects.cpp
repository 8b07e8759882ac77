// A kind of terrain has other effects in this battle.
#include "model/ancients/pieces/terrain_fields.h"
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::terrain_effects {
namespace {

void build(RuleSource& source) {
    if (source.parameters.text("kind") == "hill")
        source.complain("rule.not-for-hills"_say);
    else if (const int index = source.rules.terrainIndex(source.parameters.text("kind")); index > 0)
        applyTerrainFields(source, source.rules.terrain[index]);
}

} // namespace

RuleKind kind() {
    return {{"terrain-effects"_rule, "terrain",
             withTerrainFields({field::required(field::word("kind", vocabulary::terrain))})},
            build};
}

} // namespace acies::ancients::terrain_effects
