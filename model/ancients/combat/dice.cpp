// How many dice a strike has (dice.count).
#include "model/ancients/combat/strike.h"
#include "model/ancients/special/house_lines.h"

namespace acies::ancients {
namespace {

void fireDice(const Table& table, const Strike& strike, DiceSheet& sheet) {
    const Missiles missiles = table.missiles(strike.roller);
    if (missiles.dice)
        sheet.base(*missiles.dice, table.why(missiles.rule, "dice.fixed"_say, Count{*missiles.dice}));
    else if (table[strike.roller].moved > 0)
        sheet.base(1, table.why("fire.dice"_rule, "dice.fire-moved"_say));
    else
        sheet.base(2, table.why("fire.dice"_rule, "dice.fire-still"_say));

    const Terrain& from = table.terrain(table[strike.roller].at);
    const Terrain& into = table.terrain(table[strike.target].at);
    sheet.penalty(from.firePenalty, table.why(from.rule, "dice.less-in"_say, Count{from.firePenalty}, from));
    sheet.cap(from.fireCapOutOf, table.why(from.rule, "dice.cap-out-of"_say, Count{from.fireCapOutOf}, from));
    sheet.cap(into.fireCapInto, table.why(into.rule, "dice.cap-into"_say, Count{into.fireCapInto}, into));
}

void hillCap(const Table& table, const Strike& strike, DiceSheet& sheet) {
    const bool fromHill = table.facts(table[strike.roller].at).hill;
    if (table.rules.levelsRule || (!fromHill && !table.facts(table[strike.target].at).hill))
        return;
    const int cap = fromHill && table.is(strike.roller, groups::foot) ? 3 : 2;
    sheet.cap(cap, table.why("terrain.hill.caps"_rule,
                             fromHill ? "dice.cap-from-hill"_say : "dice.cap-uphill"_say, Count{cap}));
}

void closeCombatDice(const Table& table, const Strike& strike, DiceSheet& sheet) {
    const UnitFigures& figures = table.figures(strike.roller);
    const int own = strike.reply ? figures.battleBackDice : figures.attackDice;
    if (figures.arm == Arm::Elephant && own == 0) {
        const int dice = table.figures(strike.target).elephantDice;
        sheet.base(dice, table.why("elephant.dice"_rule, "dice.elephant"_say, Count{dice}, strike.target));
    } else {
        const int dice = own + (strike.rollerFull ? 1 : 0);
        if (strike.rollerFull)
            sheet.base(dice, table.why("unit.fullstrength"_rule, "dice.base-full"_say, Count{dice}, figures));
        else
            sheet.base(dice, table.why("unit.table"_rule, "dice.base"_say, Count{dice}, figures));
    }
    const Terrain& from = table.terrain(table[strike.roller].at);
    const Terrain& into = table.terrain(table[strike.target].at);
    sheet.penalty(from.closePenalty, table.why(from.rule, "dice.less-in"_say, Count{from.closePenalty}, from));
    sheet.cap(from.closeCap, table.why(from.rule, "dice.cap-out-of"_say, Count{from.closeCap}, from));
    sheet.cap(into.closeCap, table.why(into.rule, "dice.cap-into"_say, Count{into.closeCap}, into));
    hillCap(table, strike, sheet);
}

/// It has a sheet of its own, so that the compiler can keep the base rules' in registers.
[[gnu::noinline]] int totalUnderRules(const Table& table, const Strike& strike, DiceSheet sheet) {
    table.consult(&Special::dice, strike, sheet);
    if (table.rules.house.changes(house::Part::Dice))
        addHouseLines(table, strike, sheet);
    return sheet.total();
}

int countDice(const Table& table, const Strike& strike, Events* reasons) {
    DiceSheet sheet(reasons);
    if (strike.isFire())
        fireDice(table, strike, sheet);
    else
        closeCombatDice(table, strike, sheet);
    if (const CardFigures& card = table.printedCard(strike.roller);
        !strike.reply && (!strike.bonus || card.bonusToo) && table.extraDice(card, strike.isFire()) != 0 &&
        &table.cardFor(strike.roller) == &card) {
        const int extra = table.extraDice(card, strike.isFire());
        sheet.bonus(extra, table.why(card.rule, "dice.card"_say, Count{extra}, card.card));
    }
    if (strike.kind == Strike::Kind::FirstStrike) {
        const CardFigures& card = table.rules.cards[table.rules.cards.firstStrike()];
        sheet.bonus(card.strikeDice,
                    table.why("epic.60.firststrike"_rule, "dice.card"_say, Count{card.strikeDice}, card.card));
    }
    return table.hasSpecialRules() ? totalUnderRules(table, strike, std::move(sheet)) : sheet.total();
}

} // namespace

[[gnu::flatten, gnu::noinline]] int diceFor(const Table& table, const Strike& strike) {
    return countDice(table, strike, nullptr);
}

int diceFor(const Table& table, const Strike& strike, Events* reasons) {
    return reasons != nullptr ? countDice(table, strike, reasons) : diceFor(table, strike);
}

bool askForDice(const Table& table, const Strike& strike, Prompt& prompt) {
    if (!table.isUnit(strike.roller) || !table.onBoard(strike.target))
        return false;
    const int dice = diceFor(table, strike, prompt.reasons);
    constexpr std::array asked{"ask.fire"_say, "ask.attack"_say, "ask.battle-back"_say, "ask.first-strike"_say};
    constexpr std::array purposes{Purpose::Fire, Purpose::Attack, Purpose::BattleBack, Purpose::FirstStrike};
    prompt.piece = strike.roller;
    prompt.target = strike.target;
    table.asks(prompt, table[strike.roller].side, "dice.count"_rule, asked[indexOf(strike.kind)], strike.roller,
               strike.target);
    prompt.kind = Prompt::Kind::Roll;
    prompt.dice = dice;
    prompt.purpose = purposes[indexOf(strike.kind)];
    return dice > 0;
}

} // namespace acies::ancients
