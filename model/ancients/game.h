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

    /// Not for its hex or its marks, of which the state keeps an index.
    PieceState& change(PieceId piece) { return now.pieces[piece.index()]; }
    ArmyState& change(Side side) { return now.armies[side.index()]; }
    void mark(PieceId piece, Mark mark, bool on = true) { now.mark(piece, mark, on); }
    void mark(PieceId piece, Marks marks, bool on = true) {
        for (const Mark mark : marks)
            now.mark(piece, mark, on);
    }
    /// From every piece.
    void clearMarks(Marks marks);
    CardPlay& changeInHand() { return now.turn.plays[turn().inHand]; }
    /// The piece takes an order from the play in hand.
    void markOrdered(PieceId piece) {
        mark(piece, Mark::Ordered);
        if (isStrict() && !inHand().generals.empty())
            change(piece).play = static_cast<std::uint8_t>(turn().inHand + 1);
    }

    void announce(Moment moment) {
        if (hasSpecialRules())
            announceToRules(moment);
    }
    /// The step follows whatever the rules line up at that moment.
    template <class Body>
    void announce(Moment moment, const Body& next) {
        if (!hasSpecialRules())
            return next.run(*this);
        then(next);
        announceToRules(moment);
    }
    /// Lines up the clauses that house rules have for that moment.
    void announce(house::When when, const house::Scope& scope) {
        if (rules.house.heeds(when))
            runClauses(when, scope);
    }
    /// The same with what about() takes.
    void announce(house::When when, const auto&... matter) {
        if (rules.house.heeds(when)) [[unlikely]]
            runClauses(when, about(matter...));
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
        if (seldom(m_changed))
            judgeChanges();
    }
    void needsJudging() { m_changed = true; }

private:
    [[gnu::noinline]] void announceToRules(Moment moment);
    void judgeChanges();
    void runClauses(house::When when, const house::Scope& scope);

    bool m_changed = false;
};

} // namespace acies::ancients
