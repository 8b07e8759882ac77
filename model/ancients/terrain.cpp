#include "model/ancients/terrain.h"

namespace acies::ancients {

const std::vector<Terrain>& baseTerrain() {
    using namespace groups;
    constexpr UnitTypes everyone = UnitTypes::all();
    constexpr UnitTypes machines{HeavyWarMachine};
    constexpr UnitTypes notWoodsmen = units.without(lightFoot | UnitTypes{Warriors});
    static const std::vector<Terrain> kinds{
        {.id = "clear"},
        {.id = "forest",
         .rule = "terrain.forest"_rule,
         .stops = everyone,
         .noBattleOnEntry = notWoodsmen,
         .closeCap = 2,
         .fireCapInto = 1,
         .blocksSight = true},
        {.id = "broken",
         .rule = "terrain.broken"_rule,
         .barred = machines,
         .stops = mounted | UnitTypes{Leader},
         .noBattleOnEntry = mounted,
         .closeCap = 2},
        {.id = "river", .rule = "terrain.river"_rule, .barred = everyone},
        {.id = "ford",
         .rule = "terrain.ford"_rule,
         .stops = everyone,
         .closeCap = 2,
         .fireCapOutOf = 1,
         .ford = true},
        {.id = "sea", .rule = "terrain.sea"_rule, .barred = everyone},
        {.id = "steep", .rule = "terrain.steep"_rule, .barred = everyone, .blocksSight = true},
        {.id = "rampart",
         .rule = "terrain.rampart"_rule,
         .sheltered = foot,
         .swordsIgnored = 1,
         .flagsIgnored = 1,
         .sided = true},
        {.id = "camp",
         .rule = "terrain.camp"_rule,
         .closePenalty = 1,
         .firePenalty = 1,
         .blocksSight = true,
         .sheltered = foot,
         .swordsIgnored = 1,
         .flagsIgnored = 1},
        {.id = "marsh",
         .rule = "terrain.marsh"_rule,
         .barred = machines,
         .stops = everyone,
         .closeCap = 2,
         .fireCapOutOf = 1,
         .marsh = true},
        {.id = "bridge",
         .rule = "terrain.bridge"_rule,
         .closeCap = 2,
         .fireCapOutOf = 1,
         .sheltered = foot,
         .flagsIgnored = 1,
         .sheltersAttacker = true},
        {.id = "wall",
         .rule = "terrain.wall"_rule,
         .barred = mounted | machines,
         .stops = everyone,
         .closeCap = 2,
         .blocksSight = true,
         .sheltered = units,
         .swordsIgnored = 1,
         .flagsIgnored = 1,
         .wall = true},
        {.id = "fortwall", .rule = "terrain.fortwall"_rule, .barred = everyone, .blocksSight = true},
    };
    return kinds;
}

} // namespace acies::ancients
