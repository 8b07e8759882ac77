// What each kind of terrain does, as data, so that a special rule can change a kind or add one.
#pragma once

#include "model/ancients/pieces/units.h"
#include "model/base/key.h"

namespace acies::ancients {

inline constexpr int noCap = mostDice;

struct Terrain {
    std::string id;
    /// The author's name for a kind of his own.
    std::string name;
    RuleId rule = "terrain.clear"_rule;

    UnitTypes barred;
    UnitTypes stops;
    /// Types that cannot battle in the turn that they enter, nor fight a bonus combat after advancing into it.
    UnitTypes noBattleOnEntry;

    /// Close combat, with either unit in it.
    int closeCap = noCap;
    int fireCapInto = noCap;
    int fireCapOutOf = noCap;
    /// Dice lost by an occupant.
    int closePenalty = 0;
    int firePenalty = 0;
    bool blocksSight = false;

    /// Cover, for these types when they are attacked.
    UnitTypes sheltered;
    int swordsIgnored = 0;
    int flagsIgnored = 0;
    /// Cover holds only across the hex's protected sides.
    bool sided = false;
    /// Cover holds against a battle back too.
    bool sheltersAttacker = false;

    bool marsh = false;
    bool wall = false;
    bool ford = false;
};

/// Clear ground first. A hill is not here, since a hex may have a hill and one of these.
const std::vector<Terrain>& baseTerrain();

} // namespace acies::ancients
