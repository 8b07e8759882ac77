// All that changes in a battle, as a small value.
#pragma once

#include "model/ancients/pieces/cards.h"
#include "model/ancients/pieces/hex_state.h"
#include "model/ancients/pieces/piece_sets.h"
#include "model/house/memory.h"
#include "model/play/pile.h"

#include <utility>

namespace acies::ancients {

struct Rules;

enum class Phase : std::uint8_t { SetUp, Deal, Begin, Card, Orders, Move, Battle, SecondMove, End };
inline constexpr std::array phaseIds{"set-up", "deal",   "begin",       "card", "orders",
                                     "move",   "battle", "second-move", "end"};

/// Orders in three pools (the sections, or the colours) and a pool that serves any piece.
struct OrderPools {
    std::array<Small, 3> pools;
    Small wild;
    /// Orders given so far, by the set of pools that each could be paid from.
    std::array<Small, 8> given;

    /// A colour orders a unit of that colour, and a helmet any piece.
    static OrderPools rolled(const Faces& faces) {
        return {{faces[Face::Green], faces[Face::Blue], faces[Face::Red]}, faces[Face::Helmet]};
    }
    bool operator==(const OrderPools&) const = default;
};

/// A card in play, or a general's initiative, with the orders that it gives.
struct CardPlay {
    Card played = Card::None;
    /// What a Counter Attack copies; otherwise the card played.
    Card acting = Card::None;
    /// The card orders one unit and gives it no benefit (card.fallback).
    bool fallback = false;
    /// In Epic, whose card it is. With none, it orders anywhere.
    Sections generals;
    /// epic.double
    std::uint8_t copies = 1;
    /// Where a Leadership card's leader may stand, and later where he stood.
    Sections flank{Section::Left, Section::Centre, Section::Right};
    PieceId commander;
    OrderPools orders;

    bool operator==(const CardPlay&) const = default;
};

/// A play is kept under the first of its generals, or else first of all.
constexpr std::size_t slotOf(Sections generals) {
    return generals.empty() ? 0 : std::countr_zero(generals.bits());
}

struct Turn {
    Side side;
    /// Player turns begun by both sides.
    Small number;
    Phase phase = Phase::SetUp;
    std::array<CardPlay, allSections.size()> plays;
    /// The slot of the play whose orders are being given, or else of the one that was named last.
    Small inHand;

    bool hasCard() const {
        return std::ranges::any_of(plays, [](const CardPlay& play) { return play.played != Card::None; });
    }
    bool operator==(const Turn&) const = default;
};

struct ArmyState {
    Small banners;
    Small command;
    /// Turns that it has begun.
    Small turns;
    Small handSize;
    /// Empty unless the deck is tracked.
    Pile hand{};
    /// In the middle of a draw under card.one, the cards that it has brought. They are as secret as the hand.
    Cards drawn;
    /// What a Counter Attack would copy.
    Card lastCard = Card::None;
    Sections lastFlank;
    /// In Epic, the same for each general; and the cards that it has given up and not yet replaced.
    std::array<Card, allSections.size()> lastField{Card::None, Card::None, Card::None};
    Small owed;
    bool missionDone = false;

    bool operator==(const ArmyState&) const = default;
};

struct Deck {
    /// Empty unless the deck is tracked.
    Pile pile{};
    Small pileSize;
    Pile discards{};
    /// Discards that the referee was not shown.
    Small unseenDiscards;

    bool operator==(const Deck&) const = default;
};

/// A leader whom a flipped circumstance has moved, and where he belongs.
struct DisplacedLeader {
    PieceId leader;
    Cell from;
    PieceId unit;
    /// The unit whose roll alone he was lent for, if any.
    PieceId roller;

    bool operator==(const DisplacedLeader&) const = default;
};

/// Empty whenever a battle is at rest.
struct CircumstanceOverrides {
    bool any = false;
    std::vector<DisplacedLeader> leaders;

    bool operator==(const CircumstanceOverrides&) const = default;
};

struct State {
    std::vector<PieceState> pieces;
    /// Who stands where, and which pieces are what. Both follow from `pieces`.
    HexStates hexes;
    std::vector<PieceSets> pieceSets = std::vector<PieceSets>(1);
    /// What the special rules count; each has its own slots.
    std::vector<Small> memory;
    house::Memory house;
    std::array<ArmyState, 2> armies;
    Turn turn;
    Deck deck;
    bool over = false;
    /// None in a draw.
    Side winner;
    /// The referee's own count for the roll in hand, or -1.
    Small dice = -1;
    CircumstanceOverrides overridden;
    /// A strict battle is no longer so once it has dropped to a free table.
    bool isStrict = false;

    /// Puts a piece in that hex, or with none off the board, by no rule.
    void shift(const Board& board, PieceId id, Cell cell, Edge seat) {
        PieceState& piece = pieces[id.index()];
        pieceSets[PieceSets::blockOf(id)].place(PieceSets::memberOf(id), board.sections(cell, seat));
        hexes.shift(board, id, piece, std::exchange(piece.at, cell));
    }
    void mark(PieceId id, Mark mark, bool on) {
        pieces[id.index()].marks.set(mark, on);
        pieceSets[PieceSets::blockOf(id)].marks[indexOf(mark)].set(PieceSets::memberOf(id), on);
    }
    /// For after a piece has been added or has changed its side or type, or its hex or marks were set by hand.
    void reindex(const Rules& rules);
    bool operator==(const State&) const = default;
};

} // namespace acies::ancients
