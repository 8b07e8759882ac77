// Units make a stand: they dig in where they are until a leader comes to fetch them.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::refuge {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : who(source.who()), where(source.where()), afterMission(source.afterMission()) {
        source.allowOnlyOne();
    }

    Refusal whyNoRefuge(const Table& table, PieceId unit) const {
        if (!table.isActive(unit) || !who.has(table, unit) || !where.has(table[unit].at) ||
            table[unit].has(Mark::Refuge))
            return table.event(rule, "refuse.no-refuge"_say, unit);
        if (afterMission && !table.army(table[unit].side).missionDone)
            return table.event(rule, "refuse.before-mission"_say, table[unit].side);
        if (table.besideEnemy(unit) || table[unit].moved > 0 || table[unit].has(Mark::Battled))
            return table.event(rule, "refuse.not-idle"_say, unit);
        return std::nullopt;
    }
    void at(Moment moment, Game& game) const override;

    void dice(const Table& table, const Strike& strike, DiceSheet& sheet) const override {
        if (strike.isFire() && table[strike.target].has(Mark::Refuge))
            sheet.limit(1, table.why(rule, "dice.at-refuge"_say));
        if (strike.reply && table[strike.roller].has(Mark::Refuge))
            sheet.bonus(1, table.why(rule, "dice.from-refuge"_say));
    }
    void faces(const Table& table, const Strike& strike, FaceSheet& sheet) const override {
        if (!strike.isFire() && !strike.reply && table[strike.target].has(Mark::Refuge))
            sheet.swords.add(1, table.why(rule, "die.sword-refuge"_say));
    }
    void flags(const Table& table, const Strike& strike, FlagSheet& sheet) const override {
        if (table[strike.target].has(Mark::Refuge))
            sheet.standsFast = table.event(rule, "flag.refuge"_say, strike.target);
    }
    Refusal whyNotBattle(const Table& table, const Strike& strike) const override {
        if (!strike.isFire() || table[strike.roller].moved == 0 || !table[strike.target].has(Mark::Refuge))
            return std::nullopt;
        return table.event(rule, "refuse.fire-at-refuge"_say, strike.roller);
    }
    Refusal whyNotMove(const Table& table, PieceId piece, bool advancing) const override {
        if (!table[piece].has(Mark::Refuge))
            return std::nullopt;
        if (advancing || table.printedCard(piece).kind != CardFigures::Kind::Leadership)
            return table.event(rule, "refuse.in-refuge"_say, piece);
        if (table[piece].since == table.army(table[piece].side).turns - 1)
            return table.event(rule, "refuse.just-took-refuge"_say, piece);
        return std::nullopt;
    }
    void leftHex(Game& game, PieceId piece) const override {
        if (game[piece].has(Mark::Refuge))
            game.say(rule, "refuge.relieved"_say, piece);
        game.mark(piece, Mark::Refuge, false);
    }

    Who who;
    Where where;
    bool afterMission;
};

struct Declare {
    Small index;

    bool ask(const Table& table, Prompt& prompt) const {
        const Rule& rule = table.special<Rule>(index);
        prompt.offer({Verb::Done});
        for (const PieceId unit : table.piecesOf(table.turn().side))
            if (rule.where.has(table[unit].at) && !rule.whyNoRefuge(table, unit))
                prompt.offer({Verb::Pick, unit});
        return prompt.choose(table.turn().side, table.event(rule.rule, "ask.refuge"_say, table.turn().side));
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        return answer.piece ? table.special<Rule>(index).whyNoRefuge(table, answer.piece) : std::nullopt;
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Done)
            return;
        const RuleRef rule = game.special<Rule>(index).rule;
        game.mark(answer.piece, Mark::Refuge);
        game.change(answer.piece).since = game.army(game.turn().side).turns;
        game.say(rule, "refuge.taken"_say, answer.piece);
        game.restoreBlock(answer.piece, rule);
        game.then(*this);
    }
};

void Rule::at(Moment moment, Game& game) const {
    if (moment == Moment::TurnEnds)
        game.then(Declare{index});
}

} // namespace

RuleKind kind() {
    return kindOf<Rule>("refuge"_rule, "movement",
                        {selector::who({"medium-infantry", "heavy-infantry"}), selector::where(),
                         field::flag("after-mission")})
        .reading(Reads::Refuge);
}

} // namespace acies::ancients::refuge
