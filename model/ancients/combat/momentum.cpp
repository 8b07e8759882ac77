// The advance, the cavalry's extra hex and the bonus combat.
#include "model/ancients/combat/battles.h"
#include "model/ancients/combat/leaders.h"
#include "model/ancients/combat/retreat.h"
#include "model/ancients/turn/movement.h"

namespace acies::ancients {
namespace {

void stepInto(Game& game, PieceId unit, Cell cell) {
    game.move(unit, cell);
    game.change(unit).moved += 1;
    game.then(marshTest(unit, cell), leaderChecks());
}

Refusal whyNotBonus(const Table& table, PieceId unit) {
    const Momentum momentum = table.figures(unit).momentum;
    if (Refusal refusal = table.forbids(house::Act::BonusCombat, unit))
        return refusal;
    if (momentum == Momentum::BonusWithLeader && !table.helperOf(unit) &&
        !table.allows(house::Act::BonusCombat, unit))
        return table.event("momentum.bonus"_rule, "momentum.needs-leader"_say, unit);
    if (const Terrain& terrain = table.terrain(table[unit].at); table.is(unit, terrain.noBattleOnEntry))
        return table.event("momentum.terrain"_rule, "momentum.terrain"_say, unit, terrain);
    return std::nullopt;
}

struct BonusCombat {
    PieceId unit;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.isUnit(unit) || whyNotBonus(table, unit))
            return false;
        prompt.offer({Verb::Done});
        for (const Cell cell : table.board().neighbours(table[unit].at))
            if (const PieceId target = table.pieceAt(cell);
                target && !whyNotCloseCombat(table, unit, target, true))
                prompt.offer({Verb::Attack, unit, target});
        prompt.piece = unit;
        return prompt.choose(table[unit].side, table.event("momentum.bonus"_rule, "ask.bonus"_say, unit));
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb != Verb::Attack || answer.piece != unit)
            return std::nullopt;
        return whyNotCloseCombat(table, unit, answer.target, true);
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Attack)
            beginCloseCombat(game, unit, answer.target, true);
    }
    void run(Game& game) const {
        if (game.isUnit(unit) && game.besideEnemy(unit))
            game.tell(*whyNotBonus(game, unit));
    }
};

struct ExtraHex {
    PieceId unit;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.isUnit(unit))
            return false;
        prompt.offer({Verb::Done});
        for (const Cell cell : table.board().neighbours(table[unit].at))
            if (cell && !whyNotEndIn(table, unit, cell))
                prompt.offer({.verb = Verb::Move, .piece = unit, .cell = cell});
        prompt.piece = unit;
        return prompt.choose(table[unit].side, table.event("momentum.cavalry"_rule, "ask.extra-hex"_say, unit));
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb != Verb::Move)
            return;
        game.say("momentum.cavalry"_rule, "momentum.extra-hex"_say, unit, answer.cell);
        stepInto(game, unit, answer.cell);
    }
};

struct Advance {
    Combat combat;

    Refusal whyNotAdvance(const Table& table) const {
        const PieceId unit = combat.attacker;
        if (table.figures(unit).momentum == Momentum::None)
            return table.event("momentum.never"_rule, "momentum.machine"_say);
        const Terrain& from = table.terrain(combat.from);
        if (table[unit].moved > 0 && (from.marsh || (from.ford && !table.rules.advanceFromFord)))
            return table.event("momentum.terrain"_rule, "momentum.bogged"_say, unit, from);
        if (Refusal refusal = table.objectionToMove(unit, true))
            return refusal;
        if (Refusal refusal = table.forbids(house::Act::Advance, step(table)))
            return refusal;
        return whyNotEndIn(table, unit, combat.at);
    }
    house::Scope step(const Table& table) const { return table.about(combat.attacker, combat.from, combat.at); }

    bool ask(const Table& table, Prompt& prompt) const {
        if (table[combat.attacker].at != combat.from || whyNotAdvance(table))
            return false;
        if (!table.demands(house::Act::Advance, step(table)))
            prompt.offer({Verb::Decline});
        prompt.offer({.verb = Verb::Advance, .piece = combat.attacker, .cell = combat.at});
        prompt.piece = combat.attacker;
        return prompt.choose(
            table[combat.attacker].side,
            table.event("momentum.advance"_rule, "ask.advance"_say, combat.attacker, combat.at));
    }
    void run(Game& game) const {
        if (game[combat.attacker].at == combat.from)
            game.tell(*whyNotAdvance(game));
    }
    void take(Game& game, const Answer& answer) const {
        const PieceId unit = combat.attacker;
        if (answer.verb != Verb::Advance)
            return;
        game.say(combat.bonus ? "momentum.end"_rule : "momentum.advance"_rule, "momentum.advanced"_say, unit,
                 combat.at);
        if (!combat.bonus && game.rules.options.depth != Depth::Ruling) {
            game.then(BonusCombat{unit});
            if (game.figures(unit).momentum == Momentum::BonusAndExtraHex &&
                !game.is(unit, game.terrain(combat.at).stops) && !game.terrain(combat.from).marsh &&
                !game.demands(house::Act::Stop, step(game)))
                game.then(ExtraHex{unit});
        }
        stepInto(game, unit, combat.at);
    }
};

} // namespace

Step momentum(const Combat& combat) {
    return Advance{combat};
}

} // namespace acies::ancients
