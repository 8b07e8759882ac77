// The table while a step acts on it: pieces move, banners are won and further steps are lined up.
#pragma once

#include "model/ancients/table.h"
#include "model/play/game.h"

namespace acies::ancients {

using Step = BasicStep<Table, Game>;

class Game : public BasicGame<Table, Game> {
public:
    /// With no `events`, nothing is spent on telling what happens.
    Game(const Rules& itsRules, State& itsState, std::vector<Step>& steps, Events* events)
        : BasicGame(itsRules, itsState, steps, events) {}

    PieceState& change(PieceId piece) { return now.pieces[piece.index()]; }
    ArmyState& change(Side side) { return now.armies[side.index()]; }
    void mark(PieceId piece, Mark mark, bool on = true) { change(piece).marks.set(mark, on); }
    void clearMarks(Mark mark);
    CardPlay& changeInHand() { return now.turn.plays[turn().inHand]; }
    /// The piece takes an order from the play in hand.
    void markOrdered(PieceId piece) {
        mark(piece, Mark::Ordered);
        if (isStrict() && !inHand().generals.empty())
            change(piece).play = static_cast<std::uint8_t>(turn().inHand + 1);
    }

    void announce(Moment moment) {
        if (rules.hasSpecialRules())
            announceToRules(moment);
    }
    /// Lines up the clauses that house rules have for that moment.
    void announce(house::When when, const house::Scope& scope) {
        if (rules.house.heeds(when))
            runClauses(when, scope);
    }

    /// Puts one piece on a hex that has room for it.
    void put(PieceId piece, Cell cell);
    /// Moves a lone leader, or a unit with its leader.
    void move(PieceId piece, Cell cell);
    /// Two units change places, each with its leader.
    void swap(PieceId one, PieceId another);
    /// Takes a piece off the board for no banner.
    void lift(PieceId piece, Fate fate);
    void eliminate(PieceId piece);
    /// An attached leader is left owing a check; see leaderChecks().
    void loseBlocks(PieceId unit, int blocks, RuleRef rule);
    void restoreBlock(PieceId unit, RuleRef rule);

    /// May be negative, for a banner that is lost again.
    void award(Side side, int banners, RuleRef rule);
    /// With no winner, a draw.
    void finish(Side winner, const Event& why);
    /// Tests for victory if anything has changed. What one step does is simultaneous.
    void judge() {
        if (m_changed)
            judgeChanges();
    }
    void needsJudging() { m_changed = true; }

private:
    void announceToRules(Moment moment);
    void judgeChanges();
    void runClauses(house::When when, const house::Scope& scope);

    bool m_changed = false;
};

} // namespace acies::ancients
