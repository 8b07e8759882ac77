#include "model/gboh/combat/declaration.h"

#include "model/gboh/combat/shock.h"
#include "model/gboh/simple/retreat_before_shock.h"
#include "model/gboh/simple/shock.h"
#include "model/gboh/spqr/pursuit.h"
#include "model/gboh/spqr/shock.h"
#include "model/gboh/spqr/shying.h"

namespace acies::gboh {
namespace {

/// The open shock between other units.
Shock recast(const Table& table, const Pieces& attackers, const Pieces& defenders) {
    Shock shock = shockBetween(table, attackers, defenders);
    shock.noPursuit = table.shock().noPursuit;
    shock.withdrawn = table.shock().withdrawn;
    return shock;
}

Shock amended(const Table& table, const Answer& answer) {
    Shock shock = table.shock();
    const bool attacks = table[answer.piece].side == table[shock.attackers.front()].side;
    Pieces& side = attacks ? shock.attackers : shock.defenders;
    side.insert(answer.verb == Verb::Pick ? side.begin() : side.end(), answer.piece);
    shock = recast(table, shock.attackers, shock.defenders);
    // S-SHK-5: one who joins from a flank must be the named unit.
    if (const Refusal refusal = whyNotShock(table, shock);
        answer.verb == Verb::Join && refusal && refusal->rule.id == "S-SHK-5"_rule) {
        shock.attackers.insert(shock.attackers.begin(), answer.piece);
        return recast(table, shock.attackers, shock.defenders);
    }
    return shock;
}

/// A charge is spent by its shock.
struct Aftermath {
    void run(Game& game) const {
        for (const Pieces& side : {game.shock().attackers, game.shock().defenders})
            for (const PieceId unit : side)
                game.change(unit).setMoved(false);
    }
};

} // namespace

Refusal whyNotShock(const Table& table, const Shock& shock) {
    for (const PieceId unit : shock.attackers)
        for (const PieceId target : shock.defenders)
            if (Refusal refusal = table.forbids(house::Act::Attack, unit, target))
                return refusal;
    return table.rules.simple ? simple::whyNotShock(table, shock) : spqr::whyNotShock(table, shock);
}

void declare(Game& game, const Shock& shock, bool withPursuit) {
    game.now.shock = shock;
    // Turn by turn, all of a phase's shocks have been declared beforehand.
    game.now.shock.open = !game.state.strict;
    game.then(game.rules.simple ? std::vector{simple::shock()} : spqr::shockSteps(withPursuit));
}

void markFought(Game& game, const Shock& shock) {
    for (const Pieces& side : {shock.attackers, shock.defenders})
        for (const Pieces& pieces : {side, game.leadersWith(side)})
            for (const PieceId piece : pieces)
                game.mark(piece, Mark::Fought);
}

void keepThoseInContact(const Table& table, Shock& shock) {
    const Shock before = shock;
    const auto meet = [&](PieceId unit, PieceId target) {
        return table.stands(unit) && table.isUnit(target) && holds(shock.held, table[target].at) &&
               table.hasTo(unit, Aspect::Front, target);
    };
    std::erase_if(shock.attackers, [&](PieceId unit) {
        return std::ranges::none_of(before.defenders, [&](PieceId target) { return meet(unit, target); });
    });
    std::erase_if(shock.defenders, [&](PieceId target) {
        return std::ranges::none_of(before.attackers, [&](PieceId unit) { return meet(unit, target); });
    });
}

void fight(Game& game, const Shock& shock) {
    game.then({Aftermath{}, spqr::startledHorses(), spqr::pursuit()});
    declare(game, shock, true);
}

void declareAfresh(Game& game) {
    const Shock shock = recast(game, game.shock().attackers, game.shock().defenders);
    game.abandonAction();
    const auto isBroken = [&game](PieceId unit) { return game.isBroken(unit); };
    if (whyNotShock(game, shock) || std::ranges::any_of(game.pieces(), isBroken))
        return game.say(game.rules.simple ? "S-SHK-1"_rule : "F-SHK"_rule, "combat.called-off"_say);
    fight(game, shock);
}

Refusal whyNotAmend(const Table& table, const Answer& answer) {
    const Shock& shock = table.shock();
    const RuleId rule = table.rules.simple ? "S-SHK-3"_rule : "F-SHK"_rule;
    if (!shock.open || !table.isUnit(answer.piece))
        return table.event(rule, "refuse.not-now"_say);
    if (answer.verb == Verb::Evade)
        return simple::whyNotRetreatBeforeShock(table, answer.piece);
    const bool isIn = holds(shock.attackers, answer.piece) || holds(shock.defenders, answer.piece);
    // No one joins a pursuer's attack.
    if (isIn != (answer.verb == Verb::Pick) || (shock.noPursuit && !isIn) ||
        answer.piece == shock.attackers.front() || answer.piece == shock.defenders.front())
        return table.event(rule, "refuse.not-now"_say);
    return whyNotShock(table, amended(table, answer));
}

void offerAmendments(const Table& table, Prompt& prompt) {
    const Shock& shock = table.shock();
    for (const Verb verb : {Verb::Evade, Verb::Join, Verb::Pick}) {
        for (const PieceId unit : table.pieces()) {
            const auto touches = [&](PieceId another) { return table.distance(unit, another) <= 1; };
            const bool isNear =
                std::ranges::any_of(shock.attackers, touches) || std::ranges::any_of(shock.defenders, touches);
            if (isNear && table.isUnit(unit) && (verb == Verb::Pick || table.stackOf(unit).front() == unit) &&
                !whyNotAmend(table, {verb, unit}))
                prompt.offerTo(table[unit].side, {verb, unit});
        }
    }
}

void amend(Game& game, const Answer& answer) {
    if (answer.verb == Verb::Evade) {
        game.abandonAction();
        game.now.shock.open = false;
        return game.then({simple::retreatBeforeShock(answer.piece), Aftermath{}});
    }
    game.now.shock = amended(game, answer);
    game.say(game.rules.simple ? (answer.verb == Verb::Join ? "S-SHK-3"_rule : "S-SHK-4"_rule) : "F-SHK"_rule,
             answer.verb == Verb::Join ? "gboh.joins"_say : "gboh.named"_say, answer.piece);
    declareAfresh(game);
}

} // namespace acies::gboh
