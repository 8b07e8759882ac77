// Each legionary unit has one volley, thrown before its first close combat or under Darken the Sky.
#include "model/ancients/combat/strike.h"
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::pilum {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : who(source.who()), beforeCombat(source.number("dice")), underDarken(source.number("darken-dice")) {
        source.stipulateFor(who, "pilum", beforeCombat * mostDice + underDarken);
    }

    bool carriesPilum(const Table& table, PieceId unit) const override {
        return !table[unit].has(Mark::PilumSpent) && who.has(table, unit);
    }
    void faces(const Table& table, const Strike& strike, FaceSheet& sheet) const override {
        if (strike.kind != Strike::Kind::Pilum)
            return;
        sheet.setSwords(true, table.why(rule, "die.sword-hit"_say));
    }
    void beforeCloseCombat(Game& game, const Combat& combat) const override;

    bool alsoOrdered(const Table& table, PieceId unit) const override {
        return table.printedCard(unit).firesTwice && underDarken > 0 && table.isUnit(unit) &&
               carriesPilum(table, unit) && table.besideEnemy(unit);
    }
    void offer(const Table& table, OptionList& candidates) const override {
        if (!table.inPhase(Phase::Battle) ||
            whyNotUnder(table, rule, table.rules.cards.with(&CardFigures::firesTwice)) || underDarken == 0)
            return;
        for (const PieceId unit : table.pieces())
            if (table.isActive(unit) && carriesPilum(table, unit))
                for (const Cell cell : table.board().neighbours(table[unit].at))
                    if (table.unitAt(cell))
                        candidates.add(action(unit, table.unitAt(cell)));
    }
    Refusal whyNotUse(const Table& table, const Answer& answer) const override {
        if (Refusal refusal =
                whyNotUnder(table, rule, table.rules.cards.with(&CardFigures::firesTwice), answer.piece))
            return refusal;
        if (!table.isActive(answer.piece) || !carriesPilum(table, answer.piece))
            return table.event(rule, "refuse.no-pilum"_say);
        if (table.isStrict() &&
            (!table[answer.piece].has(Mark::Ordered) || table[answer.piece].has(Mark::Battled)))
            return table.event("order.once"_rule, "refuse.not-ordered"_say, answer.piece);
        if (!table.isUnit(answer.target) || table.isActive(answer.target))
            return table.event(rule, "refuse.not-enemy"_say);
        return std::nullopt;
    }
    void use(Game& game, const Answer& answer) const override;
    Event label(const Table& table, const Answer& answer) const override {
        return table.event(rule, "use.pilum"_say, answer.piece, answer.target);
    }

    Who who;
    int beforeCombat;
    int underDarken;
};

struct Throw {
    Small index;
    Combat combat;
    Small dice;
    bool byDefender = false;

    PieceId thrower() const { return byDefender ? combat.defender : combat.attacker; }
    PieceId target() const { return byDefender ? combat.attacker : combat.defender; }

    bool ask(const Table& table, Prompt& prompt) const {
        const Rule& rule = table.special<Rule>(index);
        if (table[combat.attacker].at != combat.from || table[combat.defender].at != combat.at ||
            !rule.carriesPilum(table, thrower()))
            return false;
        prompt.piece = thrower();
        prompt.target = target();
        prompt.explain(table.event(rule.rule, "why.pilum"_say, table.figures(target()).colour));
        return prompt.roll(table[thrower()].side, dice, Purpose::Pilum,
                           table.event(rule.rule, "ask.pilum"_say, thrower(), target()));
    }
    void take(Game& game, const Answer& answer) const {
        game.say(Tone::Heading, game.special<Rule>(index).rule, "pilum.thrown"_say, thrower(), target());
        game.mark(thrower(), Mark::PilumSpent);
        Strike strike = strikeOf(game, Strike::Kind::Pilum, thrower(), target());
        strike.reply = byDefender;
        game.then(outcome(strike, answer.faces));
    }
};

void Rule::beforeCloseCombat(Game& game, const Combat& combat) const {
    game.then(Throw{index, combat, beforeCombat}, Throw{index, combat, beforeCombat, true});
}

void Rule::use(Game& game, const Answer& answer) const {
    game.mark(answer.piece, Mark::Battled);
    game.then(Throw{
        index, {answer.piece, answer.target, game[answer.piece].at, game[answer.target].at}, underDarken});
}

} // namespace

RuleKind kind() {
    return kindOf<Rule>("pilum"_rule, "combat",
                        {selector::who({"medium-infantry", "heavy-infantry"}), field::number("dice", 1, 1, 9),
                         field::number("darken-dice", 2, 0, 9)})
        .reading(Reads::Pilum);
}

} // namespace acies::ancients::pilum
