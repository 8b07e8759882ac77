// A group waits off the board and enters on a turn, or when a card is played.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::reinforcements {
namespace {

struct Rule : Special {
    explicit Rule(RuleSource& source)
        : fromTurn(source.number("from-turn")), cards(source.cards()), due(source.counter("due", 2)) {
        if (!source.parameters.record("where").empty())
            cells = source.where().cells();
        source.stipulate("arrival of " + source.parameters.text("group"),
                         source.setting.kind + std::to_string(source.rule().setting));
        for (int piece = 0; piece < std::ssize(source.rules.roster); ++piece) {
            Roster& facts = source.rules.roster[piece];
            if (facts.group.empty() || facts.group != source.parameters.text("group"))
                continue;
            facts.arrives = true;
            pieces.emplace_back(piece);
            if (cells.empty() && !facts.at)
                source.complain("rule.nowhere-to-enter"_say);
        }
    }

    void at(Moment moment, Game& game) const override;

    int fromTurn;
    Cards cards;
    Counter due;
    std::vector<Cell> cells;
    std::vector<PieceId> pieces;
};

/// A piece that finds no room waits for the next turn.
struct Enter {
    Small index;
    Small next;

    bool ask(const Table& table, Prompt& prompt) const {
        const Rule& rule = table.special<Rule>(index);
        const PieceId piece = rule.pieces[next];
        if (table[piece].fate != Fate::Waiting || table[piece].side != table.turn().side)
            return false;
        for (const Cell cell : rule.cells.empty() ? std::vector{table.rules.facts(piece).at} : rule.cells) {
            const PieceId there = table.pieceAt(cell);
            if (cell && !table.is(piece, table.terrain(cell).barred) &&
                (!there || table[there].side == table[piece].side) && !table.likeAt(piece, cell))
                prompt.offer({.verb = Verb::Place, .piece = piece, .cell = cell});
        }
        prompt.piece = piece;
        return !prompt.options.empty() &&
               prompt.choose(table.turn().side,
                             table.event(rule.rule, "ask.place"_say, table.turn().side, piece));
    }
    void take(Game& game, const Answer& answer) const {
        game.put(answer.piece, answer.cell);
        game.say(game.special<Rule>(index).rule, "piece.arrives"_say, answer.piece);
        run(game);
    }
    void run(Game& game) const {
        if (next + 1 < std::ssize(game.special<Rule>(index).pieces))
            game.then(Enter{index, next + 1});
    }
};

void Rule::at(Moment moment, Game& game) const {
    const Side side = game.turn().side;
    const bool called = moment == Moment::CardPlayed && cards.has(game.inHand().acting);
    const bool timely = moment == Moment::TurnBegins && (cards.empty() || due.of(game, side) > 0);
    if ((!called && !timely) || game.army(side).turns < fromTurn || pieces.empty())
        return;
    due.in(game, side) = 1;
    game.then(Enter{index, 0});
}

} // namespace

RuleKind kind() {
    return kindOf<Rule>("reinforcements"_rule, "movement",
                        {field::required(field::word("group", vocabulary::group)),
                         selector::turn("from-turn", 1), selector::cards(), selector::where()});
}

} // namespace acies::ancients::reinforcements
