#include "model/ancients/pieces/position.h"

#include "model/ancients/pieces/catalogue.h"
#include "model/house/speller.h"

#include <numeric>

namespace acies::ancients {
namespace {

constexpr std::array sectionIds{"left", "centre", "right"};

/// Visits every part of a state once, to write it or to read it.
class Speller : public house::MemorySpeller {
public:
    Speller(const Rules& rules, Position* out, const Position* in)
        : MemorySpeller(rules.board, {rules.scenario.armies[0].id, rules.scenario.armies[1].id}, out, in),
          m_rules(rules) {}

    void all(State& state) {
        Small count = static_cast<int>(state.pieces.size());
        number("pieces", count);
        state.pieces.resize(std::clamp<int>(count, static_cast<int>(m_rules.roster.size()), mostPieces));
        for (int index = 0; index < std::ssize(state.pieces); ++index)
            piece(m_rules.idOf(PieceId(index)) + '.', state.pieces[index]);
        for (const Side side : bothSides)
            army('-' + std::to_string(side.index() + 1), state.armies[side.index()]);
        turn(state.turn);
        cards("pile", state.deck.pile);
        number("pile-size", state.deck.pileSize);
        cards("discards", state.deck.discards);
        number("unseen-discards", state.deck.unseenDiscards);
        flag("over", state.over);
        const bool beganStrict = m_rules.options.depth == Depth::Strict;
        bool isFreed = beganStrict && !state.isStrict;
        flag("free-table", isFreed);
        state.isStrict = beganStrict && !isFreed;
        side("winner", state.winner);
        laid(state, "razed", 0);
        for (int kind = 1; m_rules.house.has(house::Part::LayTerrain) && kind < std::ssize(m_rules.terrain);
             ++kind)
            laid(state, "laid." + m_rules.terrain[kind].id, kind);
        counts(m_rules.house, m_rules.board, static_cast<int>(state.pieces.size()), state.house);
        for (std::size_t slot = 0; slot < state.memory.size(); ++slot)
            number("rule " + m_rules.memoryNames[slot], state.memory[slot]);
    }

private:
    void piece(const std::string& id, PieceState& piece) {
        side(id + "army", piece.side);
        named(id + "type", piece.type, m_rules.unitTypes.size(),
              [this](UnitType type) { return m_rules.unitTypes[type].id; });
        piece.isObject = m_rules.unitTypes[piece.type].traits.has(Trait::Object);
        named(id + "state", piece.fate, fateIds.size(), [](Fate fate) { return fateIds[indexOf(fate)]; });
        cell(id + "at", piece.at);
        cell(id + "began", piece.began);
        cell(id + "dragged-from", piece.draggedFrom);
        number(id + "blocks", piece.blocks);
        number(id + "start-blocks", piece.startBlocks);
        number(id + "moved", piece.moved);
        number(id + "since", piece.since);
        set(id + "marks", piece.marks, markIds);
        if (!m_rules.epic)
            return;
        Small play = piece.play;
        number(id + "card", play);
        piece.play = static_cast<std::uint8_t>(std::clamp<int>(play, 0, allSections.size()));
    }
    void army(const std::string& suffix, ArmyState& army) {
        number("banners" + suffix, army.banners);
        number("command" + suffix, army.command);
        number("turns" + suffix, army.turns);
        number("hand-size" + suffix, army.handSize);
        cards("hand" + suffix, army.hand);
        card("last-card" + suffix, army.lastCard);
        set("last-flank" + suffix, army.lastFlank, sectionIds);
        flag("mission" + suffix, army.missionDone);
        if (!m_rules.epic)
            return;
        number("owed" + suffix, army.owed);
        for (std::size_t slot = 0; slot < sectionIds.size(); ++slot)
            card(std::string("last-") + sectionIds[slot] + suffix, army.lastField[slot]);
    }
    void turn(Turn& turn) {
        side("side", turn.side);
        number("turn", turn.number);
        named("phase", turn.phase, phaseIds.size(), [](Phase phase) { return phaseIds[indexOf(phase)]; });
        for (std::size_t slot = 0; slot < (m_rules.epic ? turn.plays.size() : 1); ++slot)
            play(slot == 0 ? "" : sectionIds[slot] + std::string("."), turn.plays[slot]);
        if (m_rules.epic)
            number("in-hand", turn.inHand);
    }
    void play(const std::string& id, CardPlay& play) {
        card(id + "played", play.played);
        card(id + "acting", play.acting);
        flag(id + "fallback", play.fallback);
        set(id + "flank", play.flank, sectionIds);
        Small commander = play.commander.index();
        number(id + "commander", commander);
        play.commander = PieceId(commander);
        number(id + "orders", play.orders.wild);
        for (std::size_t index = 0; index < play.orders.pools.size(); ++index)
            number(id + "orders-" + std::to_string(index + 1), play.orders.pools[index]);
        for (std::size_t index = 0; index < play.orders.given.size(); ++index)
            number(id + "given-" + std::to_string(index), play.orders.given[index]);
        if (!m_rules.epic)
            return;
        set(id + "generals", play.generals, sectionIds);
        Small copies = play.copies;
        number(id + "copies", copies);
        play.copies = static_cast<std::uint8_t>(std::clamp<int>(copies, 0, 3));
    }

    void card(const std::string& key, Card& value) {
        named(key, value, mostCards + 1, [this](Card one) { return m_rules.cards[one].id; });
    }
    void cards(const std::string& key, Pile& value) {
        std::string names;
        for (const CardFigures& figures : m_rules.cards)
            for (int copy = 0; copy < value[indexOf(figures.card)]; ++copy)
                append(names, figures.id);
        if (const std::string* text = exchange(key, names)) {
            const Words words = split(*text);
            for (const CardFigures& figures : m_rules.cards)
                value[indexOf(figures.card)] = static_cast<std::uint8_t>(std::ranges::count(words, figures.id));
        }
    }
    void laid(State& state, const std::string& key, int kind) {
        const auto isLaid = [kind](const HexState& hex) { return hex.isLaid && hex.terrain == kind; };
        std::string names;
        for (int index = 0; index < std::ssize(state.hexes); ++index)
            if (isLaid(state.hexes[Cell(index)]))
                append(names, m_rules.board.name(Cell(index)));
        const std::string* text = exchange(key, names);
        if (text == nullptr)
            return;
        for (int index = 0; index < std::ssize(state.hexes); ++index)
            if (HexState& hex = state.hexes[Cell(index)]; isLaid(hex))
                hex = {.terrain = m_rules.hexes[index].terrain};
        for (const std::string& name : split(*text))
            if (const Cell found = cellNamed(name))
                state.hexes.lay(found, kind);
    }

    const Rules& m_rules;
};

std::string_view pieceFault(const Table& table, PieceId id) {
    const PieceState& piece = table[id];
    if (!piece.side || (piece.fate == Fate::Active) != static_cast<bool>(piece.at))
        return "a piece is on the board unless it is out of play";
    if (piece.blocks > piece.startBlocks || piece.startBlocks > mostBlocks || piece.blocks < 0 ||
        (piece.blocks == 0) != (piece.fate == Fate::Eliminated))
        return "blocks stay within bounds";
    if (piece.at && table.likeAt(id, piece.at) != id)
        return "a hex holds one unit and one leader";
    if (piece.at && !piece.isObject && table[table.pieceAt(piece.at)].side != piece.side)
        return "a hex holds one side";
    return {};
}

std::string_view deckFault(const Table& table) {
    const State& state = table.state;
    const auto sum = [](const Pile& counts) { return std::accumulate(counts.begin(), counts.end(), 0); };
    Pile inPlay{};
    for (const CardPlay& play : state.turn.plays)
        if (table.isStrict() && play.played != Card::None)
            inPlay[indexOf(play.played)] += play.copies;
    if (state.deck.pileSize + sum(state.deck.discards) + state.deck.unseenDiscards + state.armies[0].handSize +
            state.armies[1].handSize + sum(inPlay) !=
        table.rules.cards.deckSize())
        return "every card is somewhere";
    if (!table.rules.options.trackDeck || !table.isStrict())
        return {};
    for (const CardFigures& figures : table.rules.cards) {
        const std::size_t index = indexOf(figures.card);
        if (state.deck.pile[index] + state.deck.discards[index] + state.armies[0].hand[index] +
                state.armies[1].hand[index] + inPlay[index] !=
            figures.copies)
            return "every copy of a card is somewhere";
    }
    const bool agree =
        sum(state.deck.pile) == state.deck.pileSize && sum(state.armies[0].hand) == state.armies[0].handSize;
    return agree ? "" : "piles are as large as their cards";
}

} // namespace

Position positionOf(const Rules& rules, const State& state) {
    Position position;
    State copy = state;
    Speller(rules, &position, nullptr).all(copy);
    return position;
}

std::optional<State> stateFrom(const Rules& rules, const Position& position, State state) {
    Speller speller(rules, nullptr, &position);
    speller.all(state);
    state.reindex(rules);
    if (speller.failed() || !inconsistency({rules, state}).empty())
        return std::nullopt;
    return state;
}

std::string_view inconsistency(const Table& table) {
    const auto isUnreal = [&table](const CardPlay& play) {
        return play.commander.index() >= table.pieceCount() || play.copies < 1 || play.copies > 2;
    };
    if (!table.turn().side || table.turn().inHand < 0 ||
        table.turn().inHand >= std::ssize(table.turn().plays) ||
        std::ranges::any_of(table.turn().plays, isUnreal))
        return "it is someone's turn";
    for (const PieceId piece : table.pieces())
        if (const std::string_view fault = pieceFault(table, piece); !fault.empty())
            return fault;
    for (int index = 0; index < table.board().size(); ++index)
        for (const PieceId piece :
             {table.unitAt(Cell(index)), table.leaderAt(Cell(index)), table.objectAt(Cell(index))})
            if (piece && table[piece].at != Cell(index))
                return "a hex names only its own pieces";
    return deckFault(table);
}

} // namespace acies::ancients
