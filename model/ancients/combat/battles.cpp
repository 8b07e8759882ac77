#include "model/ancients/combat/battles.h"

#include "model/ancients/combat/sight.h"
#include "model/ancients/combat/strike.h"
#include "model/ancients/turn/movement.h"

namespace acies::ancients {
namespace {

struct Fire {
    Strike strike;

    bool ask(const Table& table, Prompt& prompt) const { return askForDice(table, strike, prompt); }
    void take(Game& game, const Answer& answer) const { game.then(outcome(strike, answer.faces)); }
};

Refusal whyNotTarget(const Table& table, PieceId unit, PieceId target) {
    if (!table.onBoard(target) || table[target].side == table[unit].side)
        return table.event("battle.once"_rule, "refuse.not-enemy"_say);
    if (table[target].isObject)
        return table.event("unit.table"_rule, "refuse.not-a-unit"_say);
    if (table.pieceAt(table[target].at) != target)
        return table.event("leader.attacked"_rule, "refuse.attached-leader"_say, target);
    return std::nullopt;
}

Refusal whyNoDice(const Table& table, const Strike& strike) {
    if (Refusal refusal = table.forbids(strike.isFire() ? house::Act::Fire : house::Act::Attack, strike))
        return refusal;
    if (Refusal refusal = table.objection(&Special::whyNotBattle, strike))
        return refusal;
    if (diceFor(table, strike) == 0)
        return table.event("dice.count"_rule, "refuse.no-dice"_say, strike.roller);
    return std::nullopt;
}

/// What keeps a unit from this kind of battle, whatever its target.
Refusal whyNotReady(const Table& table, PieceId unit, bool fire) {
    if (!table.isUnit(unit))
        return table.event("unit.table"_rule, "refuse.not-a-unit"_say);
    const PieceState& state = table[unit];
    if (table.isStrict() && !state.has(Mark::Ordered))
        return table.event("order.once"_rule, "refuse.not-ordered"_say, unit);
    // On a free table the screen may lag behind the players, so the mark is only a reminder.
    if (state.has(Mark::Battled) && (table.isStrict() || table.rules.options.depth == Depth::Ruling))
        return table.event("battle.once"_rule, "refuse.battled"_say, unit);
    const auto bars = [fire](const CardFigures& one) { return fire ? one.noFire : one.noCloseCombat; };
    if (const CardFigures& card = table.printedCard(unit); bars(card) && bars(table.cardFor(unit)))
        return table.event(card.rule, fire ? "refuse.card-no-fire"_say : "refuse.card-no-attack"_say,
                           card.card);
    if (state.moved > 0) {
        if (table.isStrict() && state.has(Mark::MoveJudged)
                ? state.has(fire ? Mark::TooFarToFire : Mark::TooFarToAttack)
                : state.moved > allowanceOf(table, unit).mostToBattle(fire))
            return table.event(fire ? "fire.dice"_rule : "unit.table"_rule, "refuse.moved-too-far"_say,
                               Count{state.moved}, unit);
        if (const Terrain& terrain = table.terrain(state.at); table.is(unit, terrain.noBattleOnEntry))
            return table.event(terrain.rule, "refuse.just-entered"_say, unit, terrain);
    }
    if (!fire)
        return std::nullopt;
    if (table.range(unit) == 0)
        return table.event("fire.procedure"_rule, "refuse.no-missiles"_say, unit);
    if (table.besideEnemy(unit))
        return table.event("fire.procedure"_rule, "refuse.engaged"_say, unit);
    return std::nullopt;
}

Refusal whyNotFireAt(const Table& table, PieceId unit, PieceId target) {
    if (Refusal refusal = whyNotTarget(table, unit, target))
        return refusal;
    const int range = table.range(unit);
    if (const int distance = table.distance(unit, target); distance < 2 || distance > range)
        return table.event("fire.procedure"_rule, "refuse.out-of-range"_say, Count{distance}, target, range);
    if (Refusal refusal = whyNoSight(table, table[unit].at, table[target].at))
        return refusal;
    return whyNoDice(table, strikeOf(table, Strike::Kind::Fire, unit, target));
}

/// The hexes of the enemy's units and leaders that may be within a range which the board's spots reach.
Patch enemiesWithin(const Table& table, PieceId unit, int range, const Spots::Around& around) {
    const auto enemies = [&](HexState::Slot slot) {
        return table.state.hexes.held(slot, other(table[unit].side), around);
    };
    return (enemies(HexState::Unit) | enemies(HexState::Leader)) & around.within(range);
}

[[gnu::flatten, gnu::noinline]] void offerAttacks(const Table& table, PieceId unit, Prompt& prompt) {
    const Cell at = table[unit].at;
    if (whyNotReady(table, unit, false))
        return;
    for (const Direction side : table.sidesHeld(at, troopsOf(other(table[unit].side))))
        if (const PieceId target = table.pieceAt(table.board().neighbour(at, side));
            !whyNotCloseCombat(table, unit, target, false))
            prompt.offer({Verb::Attack, unit, target});
}

[[gnu::flatten, gnu::noinline]] void offerShots(const Table& table, PieceId unit, Prompt& prompt) {
    if (whyNotReady(table, unit, true))
        return;
    const int range = table.range(unit);
    const Spots::Around around(table.board().spots(), table[unit].at);
    const auto inRange = [&](const PieceSets& all) {
        if (range > table.board().spots().reach())
            return all.standing(other(table[unit].side));
        PieceSet found;
        around.forEach(enemiesWithin(table, unit, range, around),
                       [&](Cell cell) { found = found | all.only(table.pieceAt(cell)); });
        return found;
    };
    for (const PieceId target : table.pieces(inRange))
        if (!whyNotFireAt(table, unit, target))
            prompt.offer({Verb::Fire, unit, target});
}

} // namespace

bool isReadyToBattle(const Table& table, PieceId unit) {
    return !whyNotReady(table, unit, false) || !whyNotReady(table, unit, true);
}

Refusal whyNotCloseCombat(const Table& table, PieceId unit, PieceId target, bool bonus) {
    if (Refusal refusal = whyNotTarget(table, unit, target))
        return refusal;
    if (table.distance(unit, target) != 1)
        return table.event("combat.sequence"_rule, "refuse.not-adjacent"_say, target);
    const Terrain& terrain = table.terrain(table[target].at);
    const Cell began = table[unit].began;
    if (terrain.wall && table.is(unit, terrain.barred) &&
        (!began || table.board().distance(began, table[target].at) != 1))
        return table.event("terrain.wall.rules"_rule, "refuse.wall-approach"_say, unit);
    Strike strike = strikeOf(table, Strike::Kind::Attack, unit, target);
    strike.bonus = bonus;
    return whyNoDice(table, strike);
}

Refusal whyNotBattle(const Table& table, const Answer& answer) {
    const bool fire = answer.verb == Verb::Fire;
    if (Refusal refusal = whyNotReady(table, answer.piece, fire))
        return refusal;
    return fire ? whyNotFireAt(table, answer.piece, answer.target)
                : whyNotCloseCombat(table, answer.piece, answer.target, false);
}

void offerBattles(const Table& table, PieceId unit, Prompt& prompt) {
    // Most units have no enemy in range, which one look at the hexes round them shows.
    const Spots::Around around(table.board().spots(), table[unit].at);
    const auto mayHaveTarget = [&](int range) {
        return range > table.board().spots().reach() || !isEmpty(enemiesWithin(table, unit, range, around));
    };
    const int range = table.range(unit);
    if (!mayHaveTarget(std::max(range, 1)))
        return;
    if (mayHaveTarget(1))
        offerAttacks(table, unit, prompt);
    if (range > 0)
        offerShots(table, unit, prompt);
}

void beginBattle(Game& game, const Answer& answer) {
    const PieceId unit = answer.piece;
    const bool firesAgain =
        answer.verb == Verb::Fire && game.cardFor(unit).firesTwice && !game[unit].has(Mark::FiredOnce);
    if (game.rules.options.depth != Depth::Ruling)
        game.mark(unit, firesAgain ? Mark::FiredOnce : Mark::Battled);
    if (answer.verb == Verb::Attack)
        return beginCloseCombat(game, unit, answer.target, false);
    game.say(Tone::Heading, "fire.procedure"_rule, "fire.declared"_say, unit, answer.target);
    const Strike strike = strikeOf(game, Strike::Kind::Fire, unit, answer.target);
    game.then(Fire{strike});
    game.announce(house::When::BeforeRoll, strike);
}

} // namespace acies::ancients
