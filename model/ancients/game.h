// The table while a step acts on it: pieces move, banners are won and further steps are lined up.
#pragma once

#include "model/ancients/table.h"
#include "model/play/step.h"

namespace acies::ancients {

using Step = BasicStep<Table, Game>;

class Game : public Table {
public:
    Game(const Rules& itsRules, State& itsState, std::vector<Step>& steps, Events* events)
        : Table(itsRules, itsState), now(itsState), m_steps(steps), m_events(events) {}

    State& now;

    PieceState& change(PieceId piece) { return now.pieces[piece.index()]; }
    ArmyState& change(Side side) { return now.armies[side.index()]; }
    void mark(PieceId piece, Mark mark, bool on = true) { change(piece).marks.set(mark, on); }
    void clearMarks(Mark mark);

    /// These steps come next, in this order, before any that were lined up earlier.
    template <class First, class... Rest>
    void then(const First& first, const Rest&... rest) {
        if constexpr (sizeof...(rest) > 0)
            then(rest...);
        m_steps.emplace_back(first);
    }
    /// Drops whatever action is half done.
    void abandonAction() { m_steps.erase(m_steps.begin() + 1, m_steps.end()); }
    void announce(Moment moment);

    bool heard() const { return m_events != nullptr; }
    void tell(const Event& happened) {
        if (heard())
            m_events->push_back(happened);
    }
    template <class... Arguments>
    void say(Tone tone, RuleRef rule, Key key, const Arguments&... arguments) {
        if (heard())
            m_events->push_back(event(rule, key, arguments...).as(tone));
    }
    template <class... Arguments>
    void say(RuleRef rule, Key key, const Arguments&... arguments) {
        say(Tone::Plain, rule, key, arguments...);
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
    void judge();
    void needsJudging() { m_changed = true; }

private:
    std::vector<Step>& m_steps;
    Events* m_events;
    bool m_changed = false;
};

} // namespace acies::ancients
