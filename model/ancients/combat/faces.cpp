// Which faces hit, and which hits the target ignores (dice.effects, leader.helmets, combat.ignore).
#include "model/ancients/combat/strike.h"
#include "model/ancients/special/house_lines.h"
#include "model/hex/sight_line.h"

namespace acies::ancients {
namespace {

/// The leader who lets the most helmets count.
void helmetsFromLeaders(const Table& table, const Strike& strike, FaceSheet& sheet) {
    const PieceId unit = strike.roller;
    if (table.is(unit, groups::elephants)) {
        sheet.helmetsWhyNot = table.event("elephant.leader"_rule, "die.helmet-elephant"_say);
        return;
    }
    sheet.helmetsWhyNot = table.event("leader.helmets"_rule, "die.helmet-no-leader"_say);
    const auto consider = [&](Cell cell) {
        const PieceId leader = table.leaderAt(cell);
        if (!leader || table[leader].side != table[unit].side)
            return;
        HelmetSheet helmets;
        if (const Special* rivalry = table.rivalry(leader, unit))
            helmets.limit(0, table.event(rivalry->rule, "die.helmet-rival"_say, leader));
        table.consult(&Special::helmets, unit, leader, helmets);
        if (helmets.most <= sheet.helmets && sheet.helmets > 0)
            return;
        sheet.helmets = helmets.most;
        sheet.helmetsWhy = table.event("leader.helmets"_rule, "die.helmet-hit"_say, leader);
        sheet.helmetsWhyNot = helmets.whyNoMore.value_or(sheet.helmetsWhyNot);
    };
    consider(table[unit].at);
    for (const Cell cell : table.board().neighbours(table[unit].at))
        consider(cell);
}

void ignoredInCloseCombat(const Table& table, const Strike& strike, FaceSheet& sheet) {
    const UnitFigures& target = table.figures(strike.target);
    if (target.arm != Arm::Elephant)
        sheet.swords.add(target.swordsIgnored,
                         table.event("combat.ignore"_rule, "die.sword-ignored"_say, Term{"unit", target.id}));
    if (const Terrain* cover = coverFrom(table, strike))
        sheet.swords.add(cover->swordsIgnored, table.event(cover->rule, "die.sword-cover"_say, *cover));
    if (!table.is(strike.roller, groups::horses))
        return;
    if (target.arm == Arm::Elephant)
        sheet.colours.add(1, table.event("elephant.horses"_rule, "die.horses-elephant"_say));
    if (target.arm == Arm::Camel)
        sheet.colours.add(1, table.event("unit.camel"_rule, "die.horses-camel"_say));
}

} // namespace

const Terrain* coverFrom(const Table& table, const Strike& strike) {
    const Cell at = table[strike.target].at;
    const Terrain& terrain = table.terrain(at);
    if (!table.is(strike.target, terrain.sheltered) || (strike.reply && !terrain.sheltersAttacker))
        return nullptr;
    if (!terrain.sided)
        return &terrain;
    if (!table.onBoard(strike.roller))
        return nullptr;
    const Directions entered = entrySides(table.board().hex(table[strike.roller].at), table.board().hex(at));
    return (entered & table.facts(at).sides).empty() ? nullptr : &terrain;
}

FaceSheet facesFor(const Table& table, const Strike& strike) {
    FaceSheet sheet;
    const UnitFigures& roller = table.figures(strike.roller);
    sheet.swordsHit = !strike.isFire() && roller.hitsOnSwords;
    sheet.swordsWhy = sheet.swordsHit ? table.event("dice.effects"_rule, "die.sword-hit"_say)
                      : strike.isFire()
                          ? table.event("dice.effects"_rule, "die.miss-fire"_say)
                          : table.event("unit.table"_rule, "die.sword-light"_say, Term{"unit", roller.id});
    if (strike.isCloseCombat())
        helmetsFromLeaders(table, strike, sheet);
    else
        sheet.helmetsWhyNot = table.event("dice.effects"_rule, "die.miss-fire"_say);
    if (table.is(strike.target, groups::elephants))
        sheet.swords.add(mostDice, table.event("elephant.hide"_rule, "die.sword-elephant"_say));
    if (!strike.isFire())
        ignoredInCloseCombat(table, strike, sheet);
    table.consult(&Special::faces, strike, sheet);
    if (!table.rules.house.empty())
        addHouseLines(table, strike, sheet);
    if (strike.evading) {
        sheet.alsoHit = {};
        sheet.swordsHit = false;
        sheet.swordsWhy = table.event("combat.evade"_rule, "die.miss-evading"_say);
        sheet.helmetsBarred = sheet.swordsWhy;
    }
    if (sheet.helmetsBarred) {
        sheet.helmets = 0;
        sheet.helmetsWhyNot = *sheet.helmetsBarred;
    }
    return sheet;
}

} // namespace acies::ancients
