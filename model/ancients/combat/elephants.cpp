#include "model/ancients/combat/elephants.h"

#include "model/ancients/combat/leader_evade.h"
#include "model/ancients/combat/leaders.h"

namespace acies::ancients {
namespace {

constexpr RuleId rampageRule = "elephant.rampage"_rule;

struct Rampage {
    PieceId elephant;
    Side chooser;
    std::array<PieceId, 6> victims;

    bool inTheWay(const Table& table, PieceId piece) const {
        return table.onBoard(elephant) && table.onBoard(piece) && table.pieceAt(table[piece].at) == piece &&
               table.distance(elephant, piece) == 1;
    }
    PieceId next(const Table& table) const {
        for (const PieceId victim : victims)
            if (inTheWay(table, victim))
                return victim;
        return {};
    }

    bool ask(const Table& table, Prompt& prompt) const {
        const PieceId victim = next(table);
        if (!victim)
            return false;
        for (const PieceId another : victims)
            if (another != victim && inTheWay(table, another))
                prompt.offer({Verb::Pick, another});
        prompt.giveOptionsTo(chooser);
        prompt.piece = elephant;
        prompt.target = victim;
        prompt.explain(table.event(rampageRule, "why.hit-on"_say, table.figures(victim).colour));
        return prompt.roll(other(table[victim].side), 2, Purpose::Rampage,
                           table.event(rampageRule, "ask.rampage"_say, elephant, victim));
    }

    void take(Game& game, const Answer& answer) const {
        Rampage rest = *this;
        if (answer.verb == Verb::Pick) {
            const auto picked = std::ranges::find(rest.victims, answer.piece);
            std::rotate(rest.victims.begin(), picked, picked + 1);
            return game.then(rest);
        }
        const PieceId victim = next(game);
        *std::ranges::find(rest.victims, victim) = {};
        game.say(rampageRule, "rampage.against"_say, elephant, victim);
        sufferColours(game, victim, answer.faces, rampageRule);
        game.then(leaderEvades(victim), leaderChecks(), rest);
    }
};

} // namespace

Step rampage(const Table& table, PieceId elephant, Side chooser) {
    Rampage step{elephant, chooser};
    std::ranges::transform(table.board().neighbours(table[elephant].at), step.victims.begin(),
                           [&table](Cell cell) { return table.pieceAt(cell); });
    std::ranges::sort(step.victims);
    return step;
}

bool standsInTheWay(const Table& table, PieceId elephant, Cell cell) {
    return table.pieceAt(cell) && !table.is(elephant, table.terrain(cell).barred);
}

bool trample(Game& game, PieceId unit, int hexesShort) {
    if (!game.is(unit, groups::elephants))
        return false;
    // The referee's word stands against the board's.
    if (game[unit].has(Mark::HemmedIn)) {
        if (game[unit].has(Mark::UnitsBehind))
            game.say(Tone::Instruction, "elephant.blocked"_rule, "elephant.blocked-on-table"_say,
                     Count{hexesShort}, unit);
        return game[unit].has(Mark::UnitsBehind);
    }
    bool stopped = false;
    for (const Cell cell : game.rearHexes(game[unit].at, game[unit].side)) {
        if (!standsInTheWay(game, unit, cell))
            continue;
        const PieceId piece = game.pieceAt(cell);
        stopped = true;
        game.say("elephant.blocked"_rule, "elephant.blocked"_say, unit, piece);
        if (!game[piece].isLeader())
            game.loseBlocks(piece, hexesShort, "elephant.blocked"_rule);
        else if (game[piece].side != game[unit].side)
            game.eliminate(piece);
    }
    return stopped;
}

} // namespace acies::ancients
