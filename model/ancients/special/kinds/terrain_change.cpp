// Some hexes count as another kind, such as a river that can be forded or a hill that cannot be climbed.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::terrain_change {
namespace {

void build(RuleSource& source) {
    const std::string& kind = source.parameters.text("counts-as");
    if (kind == "hill")
        return source.complain("rule.not-for-hills"_say);
    for (const Cell cell : source.where().cells()) {
        source.stipulate("terrain at " + std::to_string(cell.index()), kind);
        source.rules.hexes[cell.index()].terrain = source.rules.terrainIndex(kind);
    }
}

} // namespace

RuleKind kind() {
    return {{"terrain-change"_rule,
             "terrain",
             {field::required(selector::where()), field::word("counts-as", vocabulary::terrain, {}, "ford")}},
            build};
}

} // namespace acies::ancients::terrain_change
