#include "model/ancients/turn/initiative.h"

#include "model/ancients/combat/leaders.h"
#include "model/ancients/combat/retreat.h"
#include "model/ancients/turn/card_play.h"

namespace acies::ancients {
namespace {

constexpr RuleId initiativeRule = "epic.initiative"_rule;

/// A flag or a sword falls on one of the general's own units.
struct Mishap {
    Face face = Face::Flag;

    bool ask(const Table& table, Prompt& prompt) const {
        const Side side = table.turn().side;
        const Sections generals = table.inHand().generals;
        for (const PieceId unit : table.piecesOf(side))
            if (table.isUnit(unit) && table.isUnderGenerals(unit))
                prompt.offer({Verb::Choose, unit});
        const bool enemyPicks = table.rules.epic->enemyPicksVictim;
        prompt.explain(table.event(initiativeRule, "why.victim-unconfirmed"_say));
        table.asks(prompt, side, initiativeRule,
                   face == Face::Flag ? "ask.victim-of-flag"_say : "ask.victim-of-sword"_say,
                   enemyPicks ? other(side) : side, nameOf(generals));
        prompt.seat = enemyPicks ? seatOf(other(side), mirrored(generals)) : seatOf(side, generals);
        return !prompt.options.empty();
    }
    void take(Game& game, const Answer& answer) const {
        const PieceId unit = answer.piece;
        game.mark(unit, Mark::Battled);
        game.say(initiativeRule, "epic.no-battle"_say, unit);
        if (face == Face::Sword) {
            game.loseBlocks(unit, 1, initiativeRule);
            return game.then(leaderChecks());
        }
        game.say(initiativeRule, "epic.flag-unconfirmed"_say);
        forceBack(game, unit,
                  game.rules.epic->flagCostsMove ? game.figures(unit).move : hexesPerFlag(game, unit),
                  initiativeRule);
    }
    void run(Game& game) const { game.say(initiativeRule, "epic.no-taker"_say); }
};

struct RollForInitiative {
    bool ask(const Table& table, Prompt& prompt) const {
        const Side side = table.turn().side;
        const Sections generals = table.inHand().generals;
        prompt.explain(table.event(initiativeRule, "why.initiative"_say));
        prompt.roll(side, 1, Purpose::Initiative,
                    table.event(initiativeRule, "ask.initiative"_say, side, nameOf(generals)));
        prompt.seat = seatOf(side, generals);
        prompt.offer({Verb::Decline});
        return true;
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Decline)
            return game.say(initiativeRule, "epic.declined"_say, nameOf(game.inHand().generals));
        const Faces& faces = answer.faces;
        game.say(initiativeRule, "epic.rolled"_say, nameOf(game.inHand().generals), faces);
        game.changeInHand().orders = OrderPools::rolled(faces);
        const auto takes = [&](PieceId piece) {
            return game.isActive(piece) && game.isUnderGenerals(piece) && !game[piece].has(Mark::Ordered) &&
                   (faces[Face::Helmet] > 0 || (game.isUnit(piece) && faces[game.figures(piece).colour] > 0));
        };
        if (faces[Face::Flag] + faces[Face::Sword] > 0)
            game.then(Mishap{faces[Face::Flag] > 0 ? Face::Flag : Face::Sword});
        else if (std::ranges::none_of(game.pieces(), takes))
            game.say(initiativeRule, "epic.no-taker"_say);
    }
};

} // namespace

std::optional<Section> sectionAwaitingInitiative(const Table& table) {
    Sections served;
    for (const CardPlay& play : table.turn().plays)
        served = served | play.generals;
    for (const Section section : served.empty() ? std::span<const Section>() : allSections) {
        const auto standsThere = [&](PieceId piece) {
            return table.isActive(piece) && table.sections(piece).has(section);
        };
        if (!served.has(section) && std::ranges::any_of(table.pieces(), standsThere))
            return section;
    }
    return std::nullopt;
}

Step initiativeRoll() {
    return RollForInitiative{};
}

} // namespace acies::ancients
