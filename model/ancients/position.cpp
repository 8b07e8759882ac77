#include "model/ancients/position.h"

#include "model/ancients/catalogue.h"

#include <charconv>
#include <numeric>

namespace acies::ancients {
namespace {

constexpr std::array sectionIds{"left", "centre", "right"};

Words split(const std::string& text) {
    Words words;
    for (const auto part : text | std::views::split(' '))
        words.emplace_back(part.begin(), part.end());
    return words;
}

void append(std::string& text, std::string_view word) {
    text.append(text.empty() ? "" : " ").append(word);
}

/// Visits every part of a state once, to write it or to read it.
class Speller {
public:
    Speller(const Rules& rules, Position* out, const Position* in) : m_rules(rules), m_out(out), m_in(in) {}
    bool failed() const { return m_failed; }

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
        side("winner", state.winner);
        razed(state);
        for (std::size_t slot = 0; slot < state.memory.size(); ++slot)
            number("rule " + m_rules.memoryNames[slot], state.memory[slot]);
    }

private:
    void piece(const std::string& id, PieceState& piece) {
        side(id + "army", piece.side);
        named(id + "type", piece.type, indexOf(UnitType::Leader) + 1,
              [](UnitType type) { return figuresOf(type).id; });
        named(id + "state", piece.fate, fateIds.size(), [](Fate fate) { return fateIds[indexOf(fate)]; });
        cell(id + "at", piece.at);
        cell(id + "began", piece.began);
        number(id + "blocks", piece.blocks);
        number(id + "start-blocks", piece.startBlocks);
        number(id + "moved", piece.moved);
        number(id + "since", piece.since);
        set(id + "marks", piece.marks, markIds);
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
    }
    void turn(Turn& turn) {
        side("side", turn.side);
        number("turn", turn.number);
        named("phase", turn.phase, phaseIds.size(), [](Phase phase) { return phaseIds[indexOf(phase)]; });
        card("played", turn.played);
        card("acting", turn.acting);
        flag("fallback", turn.fallback);
        set("flank", turn.flank, sectionIds);
        Small commander = turn.commander.index();
        number("commander", commander);
        turn.commander = PieceId(commander);
        number("orders", turn.orders.wild);
        for (std::size_t index = 0; index < turn.orders.pools.size(); ++index)
            number("orders-" + std::to_string(index + 1), turn.orders.pools[index]);
        for (std::size_t index = 0; index < turn.orders.given.size(); ++index)
            number("given-" + std::to_string(index), turn.orders.given[index]);
    }

    /// Writes `text`, or returns what is to be read.
    const std::string* exchange(const std::string& key, std::string text) {
        if (m_out != nullptr) {
            (*m_out)[key] = std::move(text);
            return nullptr;
        }
        const auto found = m_in->find(key);
        return found == m_in->end() ? nullptr : &found->second;
    }
    void number(const std::string& key, Small& value) {
        if (const std::string* text = exchange(key, std::to_string(value))) {
            std::int16_t read = 0;
            m_failed |=
                std::from_chars(text->data(), text->data() + text->size(), read).ec != std::errc() || read < -1;
            value = read;
        }
    }
    template <class Enum, class Name>
    void named(const std::string& key, Enum& value, std::size_t count, Name name) {
        const std::string* text = exchange(key, name(value));
        if (text == nullptr)
            return;
        for (std::size_t index = 0; index < count; ++index)
            if (*text == name(static_cast<Enum>(index)))
                value = static_cast<Enum>(index);
        m_failed |= *text != name(value);
    }
    void flag(const std::string& key, bool& value) {
        named(key, value, 2, [](bool on) { return on ? "true" : "false"; });
    }
    void card(const std::string& key, Card& value) {
        named(key, value, cardKinds + 1, [](Card one) { return figuresOf(one).id; });
    }
    void side(const std::string& key, Side& value) {
        int index = value.index() + 1;
        named(key, index, 3, [this](int one) { return one == 0 ? "" : m_rules.scenario.armies[one - 1].id; });
        value = Side(index - 1);
    }
    Cell cellNamed(const std::string& name) {
        const auto hex = m_rules.board.parse(name);
        const Cell found = hex ? m_rules.board.cell(*hex) : Cell();
        m_failed |= !found && !name.empty();
        return found;
    }
    void cell(const std::string& key, Cell& value) {
        if (const std::string* text = exchange(key, value ? m_rules.board.name(value) : ""))
            value = cellNamed(*text);
    }
    template <class Enum, std::size_t size>
    void set(const std::string& key, EnumSet<Enum>& value, const std::array<const char*, size>& ids) {
        std::string names;
        for (std::size_t index = 0; index < size; ++index)
            if (value.has(static_cast<Enum>(index)))
                append(names, ids[index]);
        if (const std::string* text = exchange(key, names))
            for (std::size_t index = 0; index < size; ++index)
                value.set(static_cast<Enum>(index), std::ranges::count(split(*text), ids[index]) > 0);
    }
    void cards(const std::string& key, CardCounts& value) {
        std::string names;
        for (const CardFigures& figures : cardTable())
            for (int copy = 0; copy < value[indexOf(figures.card)]; ++copy)
                append(names, figures.id);
        if (const std::string* text = exchange(key, names)) {
            const Words words = split(*text);
            for (const CardFigures& figures : cardTable())
                value[indexOf(figures.card)] = static_cast<std::uint8_t>(std::ranges::count(words, figures.id));
        }
    }
    void razed(State& state) {
        std::string names;
        for (int index = 0; index < std::ssize(state.hexes); ++index)
            if (state.hexes[index].razed)
                append(names, m_rules.board.name(Cell(index)));
        if (const std::string* text = exchange("razed", names))
            for (const std::string& name : split(*text))
                if (const Cell found = cellNamed(name))
                    state.hexes[found.index()].razed = true;
    }

    const Rules& m_rules;
    Position* m_out;
    const Position* m_in;
    bool m_failed = false;
};

std::string_view pieceFault(const Table& table, PieceId id) {
    const PieceState& piece = table[id];
    if (!piece.side || (piece.fate == Fate::Active) != static_cast<bool>(piece.at))
        return "a piece is on the board unless it is out of play";
    if (piece.blocks > piece.startBlocks || piece.startBlocks > mostBlocks || piece.blocks < 0 ||
        (piece.blocks == 0) != (piece.fate == Fate::Eliminated))
        return "blocks stay within bounds";
    if (piece.at && (piece.isLeader() ? table.leaderAt(piece.at) : table.unitAt(piece.at)) != id)
        return "a hex holds one unit and one leader";
    if (piece.at && table[table.pieceAt(piece.at)].side != piece.side)
        return "a hex holds one side";
    return {};
}

std::string_view deckFault(const Table& table) {
    const State& state = table.state;
    const auto sum = [](const CardCounts& counts) { return std::accumulate(counts.begin(), counts.end(), 0); };
    const bool inPlay = table.isStrict() && state.turn.played != Card::None;
    if (state.deck.pileSize + sum(state.deck.discards) + state.deck.unseenDiscards + state.armies[0].handSize +
            state.armies[1].handSize + (inPlay ? 1 : 0) !=
        deckSize)
        return "there are 60 cards";
    if (!table.rules.options.trackDeck)
        return {};
    for (const CardFigures& figures : cardTable()) {
        const std::size_t index = indexOf(figures.card);
        if (state.deck.pile[index] + state.deck.discards[index] + state.armies[0].hand[index] +
                state.armies[1].hand[index] + (inPlay && state.turn.played == figures.card ? 1 : 0) !=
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

std::optional<State> stateFrom(const Rules& rules, const Position& position) {
    State state = rules.start;
    std::ranges::fill(state.hexes, HexState{});
    Speller speller(rules, nullptr, &position);
    speller.all(state);
    for (int index = 0; index < std::ssize(state.pieces); ++index)
        if (const PieceState& piece = state.pieces[index]; piece.at)
            (piece.isLeader() ? state.hexes[piece.at.index()].leader : state.hexes[piece.at.index()].unit) =
                PieceId(index);
    if (speller.failed() || !inconsistency({rules, state}).empty())
        return std::nullopt;
    return state;
}

std::string_view inconsistency(const Table& table) {
    if (!table.turn().side || table.turn().commander.index() >= table.pieceCount())
        return "it is someone's turn";
    for (const PieceId piece : table.pieces())
        if (const std::string_view fault = pieceFault(table, piece); !fault.empty())
            return fault;
    for (int index = 0; index < table.board().size(); ++index)
        for (const PieceId piece : {table.unitAt(Cell(index)), table.leaderAt(Cell(index))})
            if (piece && table[piece].at != Cell(index))
                return "a hex names only its own pieces";
    return deckFault(table);
}

} // namespace acies::ancients
