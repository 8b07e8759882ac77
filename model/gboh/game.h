// The map while a step acts on it. A roll is one d10, whose digit is an answer's `value` (G-DIE-1).
#pragma once

#include "model/gboh/table.h"
#include "model/play/game.h"

namespace acies::gboh {

class Game;
using Step = BasicStep<Table, Game>;

class Game : public BasicGame<Table, Game> {
public:
    /// With no `events`, nothing is spent on telling what happens.
    Game(const Rules& itsRules, State& itsState, std::vector<Step>& steps, Events* events)
        : BasicGame(itsRules, itsState, steps, events) {}

    PieceState& change(PieceId piece) { return now.pieces[piece.index()]; }
    void mark(PieceId piece, Mark mark, bool on = true) { change(piece).marks.set(mark, on); }

    Progress& progressOf(PieceId piece) { return now.progress[piece.index()]; }
    /// A free table keeps no such notes.
    void note(PieceId piece, Deed deed, bool on = true) {
        progressOf(piece).deeds.set(deed, on && state.strict);
    }

    /// The die with the referee's own modifier. Rules that speak of an unmodified roll read the answer itself.
    int rolled(const Answer& answer) const { return answer.value + state.extra; }

    /// Lines up the clauses that house rules have for that moment.
    void announce(house::When when, const house::Scope& scope);
    /// A game turn of SPQR is neither army's own.
    void announceTurn(house::When when) { announce(when, {.side = rules.simple ? state.side : Side()}); }
    /// Says that a rule is borrowed or not known, unless the owner has settled the point.
    void caution(Point point, RuleId rule, Key key) {
        if (!isConfirmed(point))
            say(Tone::Caveat, rule, key);
    }
    /// With no winner, a draw.
    void finish(Side winner, RuleRef rule);

    void hit(PieceId unit, int hits, RuleRef rule);
    /// Evenly; the spare ones go one each from the front of the list.
    void share(const Pieces& units, int hits, RuleId rule);
    /// Moves units that share their hexes, with their leaders. Two cells for a two-hex unit, in the order of
    /// its own.
    void move(const Pieces& units, const Cells& to);
    /// The same, but lone enemy leaders there are left to slip away.
    void shift(const Pieces& units, const Cells& to);
    /// A unit of that side has entered hexes in which enemy leaders may stand alone.
    void overrun(Side side, const Cells& cells);
    void putOnTop(PieceId unit);
    /// Takes a piece off the map for no rout points.
    void lift(PieceId piece);
    /// F-VIC, which Simple borrows (S-VIC-2).
    void eliminate(PieceId piece, RuleRef rule);
};

/// Fills in a prompt for one d10 that the piece's owner rolls, and returns true.
bool askForDie(const Table& table, Prompt& prompt, PieceId piece, Purpose purpose, const Event& question);

/// Where a unit's hexes would be after one step that way; none for a hex off the map.
Cells shifted(const Table& table, const Cells& cells, Direction way);

/// The corner that a two-hex unit on those hexes faces, within one of its present facing.
int facingAlong(const Table& table, const Cells& cells, int present);

/// A sum whose every part is named.
class Modifiers {
public:
    explicit Modifiers(Events* reasons) : m_reasons(reasons) {}
    /// The sentence takes the amount as its first argument.
    template <class... Arguments>
    void add(const Table& table, int amount, RuleRef rule, Key key, const Arguments&... arguments) {
        m_total += amount;
        if (amount != 0 && m_reasons != nullptr)
            m_reasons->push_back(table.event(rule, key, amount, arguments...));
    }
    int total() const { return m_total; }

private:
    Events* m_reasons;
    int m_total = 0;
};

} // namespace acies::gboh
