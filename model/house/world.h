// A battle as house rules see it and act on it. Each game system supplies one of each.
#pragma once

#include "model/house/book.h"
#include "model/scenario/scenario.h"

namespace acies::house {

struct PieceFacts {
    Side side;
    /// None while it is off the board.
    Cell at;
    int type = 0;
    Sort sort = Sort::Unit;
    const char* typeId = "";
};

class World {
public:
    World(const Book& itsBook, const Memory& itsMemory, const Board& itsBoard)
        : book(itsBook), memory(itsMemory), board(itsBoard) {}
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    virtual ~World() = default;

    const Book& book;
    const Memory& memory;
    const Board& board;

    virtual int pieceCount() const = 0;
    virtual PieceFacts facts(PieceId piece) const = 0;
    virtual bool is(PieceId piece, Status status) const = 0;
    /// A free table does not follow orders, so there a rule neither asks for one nor is put off by one.
    virtual bool knowsOrders() const { return true; }
    /// Whether a leader helps the piece from within that many hexes.
    virtual bool isLedBy(PieceId piece, PieceId leader, int hexes) const = 0;
    virtual bool standsIn(PieceId piece, Cell cell) const { return facts(piece).at == cell; }
    virtual bool hasRoom(PieceId piece, Cell cell) const = 0;
    /// The hex that the scenario gives it, if any.
    virtual Cell homeOf(PieceId piece) const = 0;
    /// Its blocks, or its TQ less its hits.
    virtual int strength(PieceId piece) const = 0;
    virtual int hexesMoved(PieceId /*piece*/) const { return 0; }
    /// The face that hits it.
    virtual Face colourOf(PieceId /*piece*/) const { return Face::Green; }

    virtual bool isEmpty(Cell cell) const = 0;
    virtual bool hasTerrain(Cell cell, std::string_view kind) const = 0;

    virtual Edge edge(Side side) const = 0;
    virtual Side playing() const = 0;
    virtual int turn(Side side) const = 0;
    /// Banners won, or rout points lost.
    virtual int score(Side side) const = 0;
    /// None if they are level.
    virtual Side leading() const = 0;
    /// The cards that bear on it, as bits by their place in the deck.
    virtual std::uint64_t cards(const Scope& /*scope*/) const { return 0; }
    /// A roll is then one die, and its answer a number.
    virtual bool isTenSided() const = 0;

    PieceAt at(PieceId piece) const { return {piece, facts(piece).at, facts(piece).typeId}; }
};

/// One place in a running clause. It is small enough to be a step.
struct Frame {
    Small effect = Effect::none;
    Scope scope;
    /// What is left of the innermost loop.
    Small rounds;
    /// The next piece, hex or army that the effect goes on to.
    Small cursor;
};

class Actor {
public:
    Actor() = default;
    Actor(const Actor&) = delete;
    Actor& operator=(const Actor&) = delete;
    virtual ~Actor() = default;

    virtual const World& world() const = 0;
    virtual Memory& memory() = 0;
    /// It comes before any step that was lined up earlier.
    virtual void then(const Frame& frame) = 0;
    virtual void tell(const Event& event) = 0;
    /// A ten-sided die, with its modifiers.
    virtual int rolled(int die) const { return die; }

    /// An effect for which actsOnPieces() holds, other than one that places or marks. The piece is on the
    /// board.
    virtual void affect(const Effect& effect, PieceId piece, int amount, Side army) = 0;
    /// The hex has room for it.
    virtual void place(const Effect& effect, PieceId piece, Cell cell) = 0;
    virtual void layTerrain(const Effect& effect, Cell cell) = 0;
    virtual void award(Side side, int amount, RuleRef rule) = 0;
    /// With no winner, a draw.
    virtual void finish(Side winner, const Event& why) = 0;
    virtual void countChanged() = 0;
    /// The effects on a side's cards, in a game that has any.
    virtual void changeCards(const Effect& /*effect*/, Side /*side*/, int /*amount*/) {}
};

} // namespace acies::house
