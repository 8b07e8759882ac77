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
         .rule = "terrain.forest",
         .stops = everyone,
         .noBattleOnEntry = notWoodsmen,
         .closeCap = 2,
         .fireCapInto = 1,
         .blocksSight = true},
        {.id = "broken",
         .rule = "terrain.broken",
         .barred = machines,
         .stops = mounted | UnitTypes{Leader},
         .noBattleOnEntry = mounted,
         .closeCap = 2},
        {.id = "river", .rule = "terrain.river", .barred = everyone},
        {.id = "ford",
         .rule = "terrain.ford",
         .stops = everyone,
         .closeCap = 2,
         .fireCapOutOf = 1,
         .ford = true},
        {.id = "sea", .rule = "terrain.sea", .barred = everyone},
        {.id = "steep", .rule = "terrain.steep", .barred = everyone, .blocksSight = true},
        {.id = "rampart",
         .rule = "terrain.rampart",
         .sheltered = foot,
         .swordsIgnored = 1,
         .flagsIgnored = 1,
         .sided = true},
        {.id = "camp",
         .rule = "terrain.camp",
         .closePenalty = 1,
         .firePenalty = 1,
         .blocksSight = true,
         .sheltered = foot,
         .swordsIgnored = 1,
         .flagsIgnored = 1},
        {.id = "marsh",
         .rule = "terrain.marsh",
         .barred = machines,
         .stops = everyone,
         .closeCap = 2,
         .fireCapOutOf = 1,
         .marsh = true},
        {.id = "bridge",
         .rule = "terrain.bridge",
         .closeCap = 2,
         .fireCapOutOf = 1,
         .sheltered = foot,
         .flagsIgnored = 1,
         .sheltersAttacker = true},
        {.id = "wall",
         .rule = "terrain.wall",
         .barred = mounted | machines,
         .stops = everyone,
         .closeCap = 2,
         .blocksSight = true,
         .sheltered = units,
         .swordsIgnored = 1,
         .flagsIgnored = 1,
         .wall = true},
        {.id = "fortwall", .rule = "terrain.fortwall", .barred = everyone, .blocksSight = true},
    };
    return kinds;
}

} // namespace acies::ancients
