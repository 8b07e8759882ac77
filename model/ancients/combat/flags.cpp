// Which flags a unit ignores, and how far the rest drive it (flag.ignore, flag.support, retreat.distance).
#include "model/ancients/combat/circumstances.h"
#include "model/ancients/combat/elephants.h"
#include "model/ancients/combat/retreat.h"
#include "model/ancients/combat/strike.h"
#include "model/ancients/special/house_lines.h"

namespace acies::ancients {
namespace {

struct Flags {
    Strike strike;
    Small rolled;
    bool leaderSpent = false;
    PieceId checked;

    bool lapsed(const Table& table) const { return rolled == 0 || !table.isUnit(strike.target); }

    FlagSheet sheet(const Table& table, bool isExplained) const {
        FlagSheet sheet(Explained{isExplained});
        const PieceId unit = strike.target;
        if (!table.is(unit, groups::elephants)) {
            if (const PieceId leader = table.helperOf(unit); leader && !leaderSpent)
                sheet.flags.add(1, table.why("flag.ignore"_rule, "flag.leader"_say, leader));
            if (isSupported(table, unit))
                sheet.flags.add(1, table.why("flag.support"_rule, "flag.supported"_say));
        } else if (strike.isCloseCombat() && table.is(strike.roller, groups::horses)) {
            sheet.flags.add(1, table.why("elephant.horses"_rule, "flag.horses"_say));
        }
        if (strike.targetFull)
            sheet.flags.add(1, table.why("unit.fullstrength"_rule, "flag.full-strength"_say));
        if (const Terrain* cover = coverFrom(table, strike))
            sheet.flags.add(cover->flagsIgnored, table.why(cover->rule, "flag.cover"_say, *cover));
        table.consult(&Special::flags, strike, sheet);
        addHouseLines(table, strike, sheet);
        return sheet;
    }

    bool ask(const Table& table, Prompt& prompt) const {
        if (lapsed(table))
            return false;
        const FlagSheet ignores = sheet(table, prompt.reasons != nullptr);
        const int most = std::min<int>(rolled, ignores.flags.total());
        if (most == 0 || ignores.standsFast)
            return false;
        for (int count = most; count >= 0; --count)
            prompt.offer({.verb = Verb::IgnoreFlags, .value = count});
        for (int index = 0; prompt.reasons != nullptr && index < most; ++index)
            prompt.explain(ignores.flags.why(index));
        for (const Event& limit : ignores.flags.whyNoMore())
            prompt.explain(limit);
        prompt.piece = strike.target;
        return prompt.choose(table[strike.target].side,
                             table.event("flag.ignore"_rule, "ask.flags"_say, Count{rolled}, strike.target));
    }

    void take(Game& game, const Answer& answer) const {
        if (game.heard()) {
            const FlagSheet ignores = sheet(game, true);
            for (int index = 0; index < answer.value; ++index)
                game.tell(ignores.flags.why(index));
        }
        accept(game, rolled - answer.value);
    }

    void run(Game& game) const {
        if (lapsed(game))
            return;
        const FlagSheet ignores = sheet(game, game.heard());
        if (ignores.standsFast)
            return game.tell(*ignores.standsFast);
        for (const Event& limit : ignores.flags.whyNoMore())
            game.tell(limit);
        accept(game, rolled);
    }

    void accept(Game& game, int accepted) const {
        const PieceId unit = strike.target;
        if (accepted == 0)
            return game.say("flag.ignore"_rule, "flag.holds"_say, unit);
        int each = hexesPerFlag(game, unit);
        const Arm arm = game.figures(strike.roller).arm;
        if (strike.isCloseCombat() && game.is(unit, groups::horses) &&
            (arm == Arm::Elephant || arm == Arm::Camel)) {
            each += 1;
            game.say(arm == Arm::Camel ? "unit.camel"_rule : "elephant.horses"_rule, "flag.frightened"_say,
                     Term{"unit", game.figures(strike.roller).id});
        }
        game.report(Event::Kind::Retreat, Tone::Plain, "retreat.distance"_rule, "retreat.due"_say,
                    Count{accepted * each}, unit, each);
        game.then(retreat(unit, accepted * each, checked));
        if (game.is(unit, groups::elephants))
            game.then(rampage(game, unit, game[strike.roller].side));
    }
};

} // namespace

Step flags(const Strike& strike, int rolled, bool leaderSpent, PieceId checked) {
    return Flags{strike, rolled, leaderSpent, checked};
}

} // namespace acies::ancients
