// combat.sequence, combat.evade, combat.firststrike and combat.battleback.
#include "model/ancients/aids/circumstance_overrides.h"
#include "model/ancients/combat/battles.h"
#include "model/ancients/combat/retreat.h"
#include "model/ancients/combat/strike.h"
#include "model/ancients/turn/deck.h"

namespace acies::ancients {
namespace {

bool stillFacing(const Table& table, const Combat& combat) {
    return table[combat.attacker].at == combat.from && table[combat.defender].at == combat.at &&
           table[combat.attacker].side != table[combat.defender].side;
}

Strike attackOf(const Table& table, const Combat& combat) {
    Strike strike = strikeOf(table, Strike::Kind::Attack, combat.attacker, combat.defender);
    strike.bonus = combat.bonus;
    return strike;
}

Strike replyTo(const Strike& attack, Strike::Kind kind) {
    return {.kind = kind,
            .roller = attack.target,
            .target = attack.roller,
            .reply = true,
            .rollerFull = attack.targetFull,
            .targetFull = attack.rollerFull};
}

Refusal whyNotEvade(const Table& table, const Combat& combat) {
    const PieceId unit = combat.defender;
    const house::Scope scope = table.about(unit, combat.attacker, true);
    if (Refusal refusal = table.forbids(house::Act::Evade, scope))
        return refusal;
    const Evades evades = table.figures(unit).evades;
    const UnitTypes from = evades == Evades::Anyone              ? groups::units
                           : evades == Evades::FootAndRedMounted ? groups::foot | groups::redMounted
                           : evades == Evades::FootAndElephants  ? groups::foot | groups::elephants
                                                                 : UnitTypes{};
    if (!table.is(combat.attacker, from) && !table.allows(house::Act::Evade, scope))
        return table.event("combat.evade"_rule, "refuse.evade-type"_say, unit, combat.attacker);
    if (!hasRearHex(table, unit) && !table[unit].has(Mark::RoomToRetreat))
        return table.event("combat.evade"_rule, "refuse.evade-room"_say, unit);
    return std::nullopt;
}

/// A battle back or a First Strike.
struct Reply {
    Combat combat;
    Strike strike;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!stillFacing(table, combat) || !askForDice(table, strike, prompt))
            return false;
        if (strike.kind == Strike::Kind::BattleBack)
            prompt.offer({Verb::Decline});
        return true;
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Decline)
            return game.say("combat.battleback"_rule, "combat.no-battle-back"_say, strike.roller);
        if (strike.kind == Strike::Kind::BattleBack)
            game.say(Tone::Heading, "combat.battleback"_rule, "combat.battle-back"_say, strike.roller);
        game.then(outcome(strike, answer.faces));
    }
};

struct AfterAttack {
    Combat combat;
    Strike attack;
    bool struckFirst = false;

    void run(Game& game) const {
        if (game[combat.defender].at != combat.at)
            game.then(momentum(combat));
        else if (!struckFirst && !game[combat.defender].has(Mark::Driven))
            battleBack(game);
    }
    void battleBack(Game& game) const {
        if (!stillFacing(game, combat))
            return;
        const Strike reply = replyTo(attack, Strike::Kind::BattleBack);
        if (const Refusal refusal = game.forbids(house::Act::BattleBack, reply))
            return game.tell(*refusal);
        game.then(Reply{combat, reply});
        game.announce(house::When::BeforeRoll, reply);
    }
};

struct Attack {
    Combat combat;
    Strike strike;
    bool struckFirst = false;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!stillFacing(table, combat) || table[combat.attacker].has(Mark::Driven) ||
            !askForDice(table, strike, prompt))
            return false;
        const Side defender = table[combat.defender].side;
        const Card card = table.rules.cards.firstStrike();
        if (struckFirst || strike.evading || !table.isUnit(combat.defender) ||
            !mightHold(table, defender, card))
            return true;
        prompt.reactor = Seat::of(defender);
        if (!whyNotHeld(table, defender, card))
            prompt.offerTo(defender, {Verb::FirstStrike, combat.defender});
        return true;
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb == Verb::Evade && table.isUnit(combat.defender))
            return whyNotEvade(table, combat);
        if (answer.verb == Verb::FirstStrike)
            return whyNotHeld(table, table[combat.defender].side, table.rules.cards.firstStrike());
        return std::nullopt;
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::FirstStrike) {
            playOutOfTurn(game, game[combat.defender].side, game.rules.cards.firstStrike());
            game.say(Tone::Heading, "combat.firststrike"_rule, "combat.first-strike"_say, combat.defender);
            return strikeFirst(game);
        }
        if (strike.evading)
            game.then(evadeMove(combat.defender, checkedBy(game, answer.faces)));
        else if (game.isUnit(combat.defender))
            game.then(AfterAttack{combat, strike, struckFirst});
        game.then(outcome(strike, answer.faces));
    }
    void strikeFirst(Game& game) const {
        game.then(Reply{combat, replyTo(strike, Strike::Kind::FirstStrike)}, Attack{combat, strike, true});
        game.announce(house::When::BeforeRoll, replyTo(strike, Strike::Kind::FirstStrike));
    }
    /// The evader's leader, if this roll brings him a check that will cover the evade too.
    PieceId checkedBy(const Table& table, const Faces& faces) const {
        const bool hit = faces[table.figures(combat.defender).colour] > facesFor(table, strike).colours.total();
        return hit ? table.leaderAt(combat.at) : PieceId();
    }
};

struct Engage {
    Combat combat;

    void run(Game& game) const {
        if (!stillFacing(game, combat))
            return game.say("combat.sequence"_rule, "combat.called-off"_say);
        const Attack attack{combat, attackOf(game, combat)};
        if (!game.terrain(combat.at).wall || game.terrain(combat.from).wall)
            return game.then(attack);
        game.say(Tone::Heading, "terrain.wall.rules"_rule, "combat.wall-strike"_say, combat.defender);
        attack.strikeFirst(game);
    }
};

struct Defend {
    Combat combat;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!stillFacing(table, combat))
            return false;
        const bool mayEvade = !whyNotEvade(table, combat);
        if (!mayEvade || !whyNotStand(table))
            prompt.offer({Verb::Stand});
        if (mayEvade)
            prompt.offer({Verb::Evade});
        prompt.purpose = Purpose::Defend;
        prompt.piece = combat.defender;
        prompt.target = combat.attacker;
        return prompt.choose(table[combat.defender].side, table.event("combat.evade"_rule, "ask.defend"_say,
                                                                      combat.defender, combat.attacker));
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        return answer.verb == Verb::Evade   ? whyNotEvade(table, combat)
               : answer.verb == Verb::Stand ? whyNotStand(table)
                                            : std::nullopt;
    }
    Refusal whyNotStand(const Table& table) const {
        return table.demands(house::Act::Evade, combat.defender, combat.attacker, true);
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Evade) {
            game.say("combat.evade"_rule, "evade.declared"_say, combat.defender);
            Strike strike = attackOf(game, combat);
            strike.evading = true;
            return game.then(Attack{combat, strike});
        }
        game.then(Engage{combat});
        for (const Special* special : game.rules.specials.with(&Special::beforeCloseCombat))
            special->beforeCloseCombat(game, combat);
    }
};

} // namespace

void beginCloseCombat(Game& game, PieceId attacker, PieceId defender, bool bonus) {
    if (bonus)
        endOverridesOfCombat(game);
    const Combat combat{attacker, defender, game[attacker].at, game[defender].at, bonus};
    game.say(Tone::Heading, bonus ? "momentum.bonus"_rule : "combat.sequence"_rule,
             bonus ? "combat.bonus"_say : "combat.declared"_say, attacker, defender);
    if (game[defender].isLeader())
        game.then(Attack{combat, attackOf(game, combat)});
    else
        game.then(Defend{combat});
    game.announce(house::When::BeforeRoll, attackOf(game, combat));
}

} // namespace acies::ancients
