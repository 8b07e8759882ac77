#include "model/ancients/turn/set_up.h"

namespace acies::ancients {
namespace {

constexpr RuleId setUpRule = "turn.setup"_rule;

bool awaitsSetUp(const Table& table, PieceId piece) {
    const Roster& facts = table.rules.facts(piece);
    return table[piece].fate == Fate::Waiting && !facts.setUp.empty() && !facts.arrives;
}

Refusal whyNotHere(const Table& table, PieceId piece, Cell cell) {
    const Roster& facts = table.rules.facts(piece);
    if (!cell || !facts.setUp[cell.index()])
        return table.event(setUpRule, "refuse.outside-zone"_say, piece);
    if (const Terrain& terrain = table.terrain(cell); table.is(piece, terrain.barred))
        return table.event(terrain.rule, "refuse.impassable"_say, piece, terrain);
    const PieceId there = table.pieceAt(cell);
    if ((there && table[there].side != table[piece].side) || table.likeAt(piece, cell))
        return table.event("board.stack"_rule, "refuse.occupied"_say, cell);
    if (!facts.startsWith.empty() && (!table.unitAt(cell) || !table.is(table.unitAt(cell), facts.startsWith)))
        return table.event(setUpRule, "refuse.starts-with"_say, piece);
    return std::nullopt;
}

/// Finds every waiting piece of one sort (units, or leaders) a hex of its own, so that no choice is a dead end.
class HexAssignment {
public:
    HexAssignment(const Table& table, PieceId placing, bool leaders) : m_holder(table.board().size(), -1) {
        for (const PieceId piece : table.pieces()) {
            if (piece == placing || !awaitsSetUp(table, piece) || table[piece].isLeader() != leaders)
                continue;
            std::vector<int>& cells = m_choices.emplace_back();
            for (int index = 0; index < table.board().size(); ++index)
                if (table.rules.facts(piece).setUp[index] && !whyNotHere(table, piece, Cell(index)))
                    cells.push_back(index);
            m_tried.assign(m_holder.size(), false);
            m_complete = seat(static_cast<int>(m_choices.size()) - 1) && m_complete;
        }
    }

    bool complete() const { return m_complete; }
    bool canSpare(Cell cell) {
        const int holder = m_holder[cell.index()];
        if (holder < 0)
            return true;
        m_tried.assign(m_holder.size(), false);
        m_tried[cell.index()] = true;
        if (!seat(holder))
            return false;
        m_holder[cell.index()] = -1;
        return true;
    }

private:
    bool seat(int piece) {
        const std::vector<int>& cells = m_choices[piece];
        auto found = std::ranges::find_if(cells, [this](int cell) { return m_holder[cell] < 0; });
        if (found == cells.end())
            found = std::ranges::find_if(cells, [this](int cell) {
                if (m_tried[cell])
                    return false;
                m_tried[cell] = true;
                return seat(m_holder[cell]);
            });
        if (found != cells.end())
            m_holder[*found] = piece;
        return found != cells.end();
    }

    std::vector<std::vector<int>> m_choices;
    std::vector<int> m_holder;
    std::vector<bool> m_tried;
    bool m_complete = true;
};

PieceId nextToSetUp(const Table& table) {
    PieceId next;
    for (const PieceId piece : table.pieces())
        if (awaitsSetUp(table, piece) &&
            (!next || table.rules.facts(piece).setUpOrder < table.rules.facts(next).setUpOrder))
            next = piece;
    return next;
}

/// The author's suggestion comes first.
std::vector<Cell> placesFor(const Table& table, PieceId piece) {
    HexAssignment assignment(table, piece, table[piece].isLeader());
    std::vector<Cell> cells;
    for (int index = 0; index < table.board().size(); ++index)
        if (table.rules.facts(piece).setUp[index] && !whyNotHere(table, piece, Cell(index)) &&
            assignment.canSpare(Cell(index)))
            cells.insert(Cell(index) == table.rules.facts(piece).at ? cells.begin() : cells.end(), Cell(index));
    return cells;
}

void place(Game& game, PieceId piece, Cell cell) {
    game.put(piece, cell);
    game.say(setUpRule, "set-up.placed"_say, piece);
}

struct SetUpPhase {
    bool ask(const Table& table, Prompt& prompt) const {
        const PieceId piece = table.isStrict() ? nextToSetUp(table) : PieceId();
        if (!piece)
            return false;
        for (const Cell cell : placesFor(table, piece))
            prompt.offer({.verb = Verb::Place, .piece = piece, .cell = cell});
        if (prompt.options.empty())
            return false;
        prompt.offer({Verb::Done});
        prompt.piece = piece;
        prompt.atRest = true;
        return prompt.choose(table[piece].side,
                             table.event(setUpRule, "ask.place"_say, table[piece].side, piece));
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb != Verb::Place || answer.piece != nextToSetUp(table))
            return std::nullopt;
        return whyNotHere(table, answer.piece, answer.cell)
            .value_or(table.event(setUpRule, "refuse.needed"_say, answer.cell));
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Place)
            return place(game, answer.piece, answer.cell);
        // Done: the rest of this side's pieces take their default hexes.
        const Side side = game[nextToSetUp(game)].side;
        for (PieceId piece = nextToSetUp(game); piece && game[piece].side == side; piece = nextToSetUp(game)) {
            const std::vector<Cell> cells = placesFor(game, piece);
            if (cells.empty())
                return;
            place(game, piece, cells.front());
        }
    }
    void run(Game& game) const {
        if (const PieceId piece = game.isStrict() ? nextToSetUp(game) : PieceId()) {
            game.say(setUpRule, "set-up.no-room"_say, piece);
            return game.lift(piece, Fate::Left);
        }
        game.now.turn.phase = Phase::Deal;
        game.needsJudging();
    }
};

} // namespace

Step setUpPhase() {
    return SetUpPhase{};
}

bool hasRoomToSetUp(const Table& table) {
    return HexAssignment(table, {}, false).complete();
}

} // namespace acies::ancients
