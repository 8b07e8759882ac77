// In place of a turn, once, a whole army falls back, and some of those who go farthest recover.
#include "model/ancients/combat/leader_evade.h"
#include "model/ancients/combat/leaders.h"
#include "model/ancients/combat/retreat.h"
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::general_withdrawal {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : armies(source.armies()),
          fromTurn(source.number("from-turn")),
          hexes(source.number("hexes")),
          stay(source.parameters.record("stay-in").empty() ? Where() : source.where("stay-in")),
          recover(source.number("recover")),
          used(source.counter("used", 2)) {}

    bool mustGo(const Table& table, PieceId piece) const {
        return table.isActive(piece) && table.pieceAt(table[piece].at) == piece && !stay.has(table[piece].at) &&
               !table[piece].has(Mark::Halted);
    }
    void remind(const Table& table, Events& found) const override {
        if (const Side side = table.turn().side; armies.has(side))
            found.push_back(
                table.event(rule, "remind.uses-from"_say, Count{1 - used.of(table, side)}, side, fromTurn));
    }
    void offer(const Table& table, OptionList& candidates) const override {
        if (table.turn().phase == Phase::Card && armies.has(table.turn().side))
            candidates.add(action());
    }
    Refusal whyNotUse(const Table& table, const Answer& /*answer*/) const override {
        if (used.of(table, table.turn().side) > 0)
            return table.event(rule, "refuse.used-up"_say, Count{1});
        return whyNotYet(table, rule, fromTurn);
    }
    void use(Game& game, const Answer& answer) const override;
    Event label(const Table& table, const Answer& /*answer*/) const override {
        return table.event(rule, "use.withdrawal"_say);
    }

    Armies armies;
    int fromTurn;
    int hexes;
    Where stay;
    int recover;
    Counter used;
};

struct FallBack {
    Small index;
    PieceId piece;

    bool ask(const Table& table, Prompt& prompt) const {
        const Rule& rule = table.special<Rule>(index);
        if (!table.onBoard(piece))
            return false;
        if (table[piece].isLeader()) {
            // A unit that has yet to go would carry him farther than he may.
            for (const LeaderPath& path : leaderPaths(table, piece))
                if (path.end && path.hexes <= rule.hexes && !rule.mustGo(table, table.unitAt(path.end)))
                    prompt.offer({.verb = Verb::Retreat, .piece = piece, .cell = path.end});
        } else {
            const std::vector<RearHex> reach = rearReach(table, piece, rule.hexes);
            for (auto end = reach.rbegin(); end->hexes > 0; ++end)
                prompt.offer({.verb = Verb::Retreat, .piece = piece, .cell = end->cell});
        }
        prompt.piece = piece;
        return !prompt.options.empty() &&
               prompt.choose(table.turn().side, table.event(rule.rule, "ask.withdraw-to"_say, piece));
    }
    void take(Game& game, const Answer& answer) const {
        const Rule& rule = game.special<Rule>(index);
        if (game[piece].isLeader()) {
            const std::vector<LeaderPath> paths = leaderPaths(game, piece);
            return game.then(leaderFollows(piece, *std::ranges::find(paths, answer.cell, &LeaderPath::end)));
        }
        game.mark(piece, Mark::Chosen, game.board().distance(game[piece].at, answer.cell) == rule.hexes);
        game.say(rule.rule, "retreat.made"_say, piece, answer.cell);
        game.change(piece).moved = 1;
        game.then(walkBack(piece, answer.cell), leaderChecks());
    }
    void run(Game& game) const {
        if (!game.isUnit(piece))
            return;
        game.say(game.special<Rule>(index).rule, "withdrawal.blocked"_say, piece);
        game.loseBlocks(piece, 1, game.special<Rule>(index).rule);
        game.then(leaderChecks());
    }
};

struct Withdraw {
    Small index;

    bool ask(const Table& table, Prompt& prompt) const {
        const Rule& rule = table.special<Rule>(index);
        for (const PieceId piece : table.pieces())
            if (rule.mustGo(table, piece))
                prompt.offer({Verb::Pick, piece});
        // The rearmost go first by default, to make room for the rest.
        const int home = table.board().homeRow(table.rules.edge(table.turn().side));
        std::ranges::stable_sort(prompt.options, {}, [&](const Answer& option) {
            return std::abs(table.board().hex(table[option.piece].at).y - home);
        });
        return !prompt.options.empty() &&
               prompt.choose(table.turn().side, table.event(rule.rule, "ask.withdraw"_say, table.turn().side));
    }
    void take(Game& game, const Answer& answer) const {
        game.mark(answer.piece, Mark::Halted);
        if (const PieceId leader = game.leaderAt(game[answer.piece].at))
            game.mark(leader, Mark::Halted);
        game.then(FallBack{index, answer.piece}, *this);
    }
};

struct Recover {
    Small index;
    Small left;

    bool ask(const Table& table, Prompt& prompt) const {
        for (const PieceId unit : table.pieces())
            if (left > 0 && table.isUnit(unit) && table[unit].has(Mark::Chosen) &&
                table[unit].blocks < table[unit].startBlocks)
                prompt.offer({Verb::Pick, unit});
        return !prompt.options.empty() &&
               prompt.choose(table.turn().side,
                             table.event(table.special<Rule>(index).rule, "ask.recover"_say, Count{left}));
    }
    void take(Game& game, const Answer& answer) const {
        game.mark(answer.piece, Mark::Chosen, false);
        game.restoreBlock(answer.piece, game.special<Rule>(index).rule);
        game.then(Recover{index, left - 1});
    }
    void run(Game& game) const { game.clearMarks({Mark::Chosen}); }
};

void Rule::use(Game& game, const Answer& /*answer*/) const {
    used.in(game, game.turn().side) = 1;
    game.say(Tone::Heading, rule, "withdrawal.declared"_say, game.turn().side);
    game.clearMarks({Mark::Halted});
    game.now.turn.phase = Phase::End;
    game.then(Withdraw{index}, Recover{index, recover});
}

} // namespace

RuleKind kind() {
    return kindOf<Rule>("general-withdrawal"_rule, "movement",
                        {selector::army(), selector::turn("from-turn", 4), field::number("hexes", 3, 1, 9),
                         selector::where("stay-in"), field::number("recover", 3, 0, 99)})
        .withUses(nullptr);
}

} // namespace acies::ancients::general_withdrawal
