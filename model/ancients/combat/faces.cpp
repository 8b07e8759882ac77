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
        sheet.helmetsWhyNot.set(table.why("elephant.leader"_rule, "die.helmet-elephant"_say));
        return;
    }
    sheet.helmetsWhyNot.set(table.why("leader.helmets"_rule, "die.helmet-no-leader"_say));
    const Cell at = table[unit].at;
    if (!(table.holders(at) | table.holdersBeside(at)).hasAny(leaderOf(table[unit].side)))
        return;
    const auto consider = [&](Cell cell) {
        const PieceId leader = table.leaderAt(cell);
        if (!leader || table[leader].side != table[unit].side)
            return;
        HelmetSheet helmets(sheet.helmetsWhy.explained());
        if (const Special* rivalry = table.rivalry(leader, unit))
            helmets.limit(0, table.why(rivalry->rule, "die.helmet-rival"_say, leader));
        table.consult(&Special::helmets, unit, leader, helmets);
        if (helmets.most <= sheet.helmets && sheet.helmets > 0)
            return;
        sheet.helmets = helmets.most;
        sheet.helmetsWhy.set(table.why("leader.helmets"_rule, "die.helmet-hit"_say, leader));
        if (helmets.most < mostDice)
            sheet.helmetsWhyNot.set(helmets.whyNoMore);
    };
    consider(at);
    for (const Direction side : table.sidesHeld(at, leaderOf(table[unit].side)))
        consider(table.board().neighbour(at, side));
}

void ignoredInCloseCombat(const Table& table, const Strike& strike, FaceSheet& sheet) {
    const UnitFigures& target = table.figures(strike.target);
    if (target.arm != Arm::Elephant)
        sheet.swords.add(target.swordsIgnored,
                         table.why("combat.ignore"_rule, "die.sword-ignored"_say, target));
    if (const Terrain* cover = coverFrom(table, strike))
        sheet.swords.add(cover->swordsIgnored, table.why(cover->rule, "die.sword-cover"_say, *cover));
    if (!table.is(strike.roller, groups::horses))
        return;
    if (target.arm == Arm::Elephant)
        sheet.colours.add(1, table.why("elephant.horses"_rule, "die.horses-elephant"_say));
    if (target.arm == Arm::Camel)
        sheet.colours.add(1, table.why("unit.camel"_rule, "die.horses-camel"_say));
}

FaceSheet readFaces(const Table& table, const Strike& strike, Explained explained) {
    FaceSheet sheet(explained);
    const UnitFigures& roller = table.figures(strike.roller);
    if (strike.isFire())
        sheet.setSwords(false, table.why("dice.effects"_rule, "die.miss-fire"_say));
    else if (roller.hitsOnSwords)
        sheet.setSwords(true, table.why("dice.effects"_rule, "die.sword-hit"_say));
    else
        sheet.setSwords(false, table.why("unit.table"_rule, "die.sword-light"_say, roller));
    if (strike.isCloseCombat())
        helmetsFromLeaders(table, strike, sheet);
    else
        sheet.helmetsWhyNot.set(table.why("dice.effects"_rule, "die.miss-fire"_say));
    if (table.is(strike.target, groups::elephants))
        sheet.swords.add(mostDice, table.why("elephant.hide"_rule, "die.sword-elephant"_say));
    if (!strike.isFire())
        ignoredInCloseCombat(table, strike, sheet);
    table.consult(&Special::faces, strike, sheet);
    if (!table.rules.house.empty())
        addHouseLines(table, strike, sheet);
    if (strike.evading) {
        sheet.alsoHit = {};
        sheet.setSwords(false, table.why("combat.evade"_rule, "die.miss-evading"_say));
        sheet.barHelmets(sheet.swordsWhy);
    }
    if (sheet.helmetsBarred) {
        sheet.helmets = 0;
        sheet.helmetsWhyNot.set(sheet.whyBarred);
    }
    return sheet;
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

[[gnu::flatten, gnu::noinline]] FaceSheet facesFor(const Table& table, const Strike& strike) {
    return readFaces(table, strike, Explained::No);
}

[[gnu::noinline]] FaceSheet facesFor(const Table& table, const Strike& strike, Explained explained) {
    return explained == Explained::Yes ? readFaces(table, strike, explained) : facesFor(table, strike);
}

} // namespace acies::ancients
