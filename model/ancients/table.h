// The battle as it lies on the table, for reading.
#pragma once

#include "model/ancients/rules.h"
#include "model/base/seldom.h"
#include "model/play/prompt.h"

#include <ranges>
#include <span>

namespace acies::ancients {

class Table {
public:
    Table(const Rules& itsRules, const State& itsState) : rules(itsRules), state(itsState) {}

    const Rules& rules;
    const State& state;

    const Board& board() const { return rules.board; }
    const Turn& turn() const { return state.turn; }
    const ArmyState& army(Side side) const { return state.armies[side.index()]; }
    bool isStrict() const { return usually(state.isStrict); }
    bool isEpic() const { return seldom(rules.epic.has_value()); }
    bool hasSpecialRules() const { return seldom(rules.hasSpecialRules); }
    /// Whether the battle is at that point of a turn. A free table is at all of them at once.
    bool inPhase(Phase phase) const { return !isStrict() || turn().phase == phase; }

    const PieceState& operator[](PieceId piece) const { return state.pieces[piece.index()]; }
    int pieceCount() const { return static_cast<int>(state.pieces.size()); }
    auto pieces() const {
        return std::views::iota(0, pieceCount()) |
               std::views::transform([](int index) { return PieceId(index); });
    }
    /// Those that a function picks from their PieceSets.
    template <class Pick>
    Picked<Pick> pieces(Pick pick) const {
        return {state.pieceSets, pick};
    }
    /// On the board or not.
    auto piecesOf(Side side) const {
        return pieces([side](const PieceSets& all) { return all.armies[side.index()]; });
    }
    auto piecesStanding(Side side) const {
        return pieces([side](const PieceSets& all) { return all.standing(side); });
    }
    /// Those of the active side that are on the board.
    auto piecesOrdered() const {
        return pieces([side = turn().side](const PieceSets& all) {
            return all.standing(side) & all.with(Mark::Ordered);
        });
    }
    bool exists(PieceId piece) const {
        // In bytes, which needs no division.
        return piece && sizeof(PieceState) * piece.index() < std::span(state.pieces).size_bytes();
    }
    bool onBoard(PieceId piece) const { return exists(piece) && (*this)[piece].at; }
    bool isUnit(PieceId piece) const {
        return onBoard(piece) && !(*this)[piece].isLeader() && !(*this)[piece].isObject;
    }
    /// On the board, and of the side whose turn it is.
    bool isActive(PieceId piece) const { return onBoard(piece) && (*this)[piece].side == turn().side; }
    bool is(PieceId piece, UnitTypes types) const { return types.has(figures(piece)); }
    const UnitFigures& figures(PieceId piece) const { return rules.unitTypes[(*this)[piece].type]; }
    bool atFullStrength(PieceId unit) const {
        return is(unit, groups::strongWhenFull) && (*this)[unit].blocks >= (*this)[unit].startBlocks;
    }

    PieceId unitAt(Cell cell) const { return state.hexes[cell].pieces[HexState::Unit]; }
    PieceId leaderAt(Cell cell) const { return state.hexes[cell].pieces[HexState::Leader]; }
    PieceId objectAt(Cell cell) const { return state.hexes[cell].pieces[HexState::Object]; }
    Holders holders(Cell cell) const { return state.hexes[cell].holders; }
    /// Those of its six neighbours together.
    Holders holdersBeside(Cell cell) const {
        const std::array<Cell, 6>& next = board().neighbours(cell);
        return holders(next[0]) | holders(next[1]) | holders(next[2]) | holders(next[3]) | holders(next[4]) |
               holders(next[5]);
    }
    /// The sides on which a neighbour holds any of those.
    Directions sidesHeld(Cell cell, Holders by) const {
        const std::array<Cell, 6>& next = board().neighbours(cell);
        unsigned held = 0;
        for (std::size_t side = next.size(); side > 0; --side)
            held = 2 * held + (holders(next[side - 1]).hasAny(by) ? 1 : 0);
        return Directions::fromBits(held);
    }
    /// The leader who goes where the piece goes, who may be the piece itself.
    PieceId leaderWith(PieceId piece) const {
        return (*this)[piece].isObject ? PieceId() : leaderAt((*this)[piece].at);
    }
    /// The unit, or else the lone leader.
    PieceId pieceAt(Cell cell) const { return unitAt(cell) ? unitAt(cell) : leaderAt(cell); }
    /// The piece that has the place which this one would need in that hex.
    PieceId likeAt(PieceId piece, Cell cell) const {
        return state.hexes[cell].pieces[HexState::slotOf((*this)[piece])];
    }
    bool isLoneLeader(PieceId piece) const {
        return onBoard(piece) && (*this)[piece].isLeader() && !unitAt((*this)[piece].at);
    }
    /// The attached leader, unless he is a rival.
    PieceId helperOf(PieceId unit) const {
        const PieceId leader = leaderAt((*this)[unit].at);
        return helps(leader, unit) ? leader : PieceId();
    }
    /// Whether a leader, who may be none, is of the unit's side and no rival of it.
    bool helps(PieceId leader, PieceId unit) const {
        return leader && (*this)[leader].side == (*this)[unit].side && rivalry(leader, unit) == nullptr;
    }
    /// The rule that makes them rivals, if one does.
    const Special* rivalry(PieceId one, PieceId another) const;
    bool hasRivals(Side side) const {
        return std::ranges::any_of(rules.specials.with(&Special::rivals),
                                   [side](const Special* one) { return one->divides(side); });
    }
    bool besideUnitOf(Side side, Cell cell) const { return holdersBeside(cell).hasAny(unitOf(side)); }
    bool besideEnemy(PieceId piece) const {
        return besideUnitOf(other((*this)[piece].side), (*this)[piece].at);
    }
    int distance(PieceId from, PieceId to) const { return board().distance((*this)[from].at, (*this)[to].at); }
    std::array<Cell, 2> rearHexes(Cell cell, Side side) const {
        return board().rearHexes(cell, rules.edge(side));
    }
    Sections sections(PieceId piece) const {
        return board().sections((*this)[piece].at, rules.edge((*this)[piece].side));
    }

    const HexFacts& facts(Cell cell) const { return rules.hexes[cell.index()]; }
    int terrainIndexAt(Cell cell) const { return state.hexes[cell].terrain; }
    const Terrain& terrain(Cell cell) const { return rules.terrain[terrainIndexAt(cell)]; }

    /// The play whose orders are being given. Outside Epic it is the only one.
    const CardPlay& inHand() const { return turn().plays[turn().inHand]; }
    /// The play that ordered the piece, or is about to; an empty one if none did (epic.once).
    const CardPlay& playOf(PieceId piece) const { return isEpic() ? epicPlayOf(piece) : turn().plays[0]; }
    /// epic.field: whether the play in hand reaches the piece, or that hex.
    bool isUnderGenerals(PieceId piece) const { return isUnderGenerals((*this)[piece].at); }
    bool isUnderGenerals(Cell cell) const {
        return inHand().generals.empty() || !isStrict() ||
               !(board().sections(cell, rules.edge(turn().side)) & inHand().generals).empty();
    }
    /// The cards that act on a piece. With none, the one whose orders are being given, or else all in play.
    Cards cardsOn(PieceId piece = {}) const;
    /// Whether some card in play acts so.
    bool anyCard(bool CardFigures::* trait) const {
        return std::ranges::any_of(turn().plays,
                                   [&](const CardPlay& play) { return rules.cards[play.acting].*trait; });
    }
    /// The acting card, as it is printed.
    const CardFigures& printedCard() const { return rules.cards[inHand().acting]; }
    const CardFigures& printedCard(PieceId piece) const { return rules.cards[playOf(piece).acting]; }
    /// The same, with the scenario's changes.
    CardFigures card() const { return card(inHand()); }
    CardFigures card(const CardPlay& play) const;
    /// The printed card, or no card at all if it gives this piece no benefit.
    const CardFigures& cardFor(PieceId piece) const;
    /// What that card adds to an attack or a shot, with the scenario's changes.
    int extraDice(const CardFigures& printed, bool fire) const;
    bool alsoOrdered(PieceId unit) const;
    /// Whether some rule may let a card order those that it does not name.
    bool widensOrders() const {
        return !rules.specials.with(&Special::alsoOrdered).empty() ||
               rules.house.rulesOn(house::Part::Allow, house::Act::Order);
    }
    Missiles missiles(PieceId unit) const;
    int range(PieceId unit) const {
        return rules.house.changes(house::Part::Range) ? missiles(unit).range : figures(unit).range;
    }

    // What house rules are asked about: a piece, its step into a hex, its dealings with another, and a roll.
    house::Scope about(PieceId piece) const {
        return {.side = (*this)[piece].side, .piece = piece, .hex = (*this)[piece].at, .actor = piece};
    }
    house::Scope about(PieceId piece, Cell from, Cell to) const {
        return {.side = (*this)[piece].side, .piece = piece, .hex = to, .from = from, .actor = piece};
    }
    /// The hex is that of the piece that is attacked.
    house::Scope about(PieceId piece, PieceId opponent, bool isAttacked) const {
        house::Scope scope =
            about(piece, (*this)[isAttacked ? opponent : piece].at, (*this)[isAttacked ? piece : opponent].at);
        scope.opponent = opponent;
        return scope;
    }
    house::Scope about(const Strike& strike) const {
        house::Scope scope = about(strike.roller, strike.target, false);
        scope.strike = static_cast<int>(strike.kind);
        return scope;
    }
    static house::Scope about(const house::Scope& scope) { return scope; }
    // Each of these takes what about() does, and does no work if no rule speaks of the act.
    bool allows(house::Act act, const auto&... matter) const {
        return ruled(house::Part::Allow, act, matter...).has_value();
    }
    Refusal forbids(house::Act act, const auto&... matter) const {
        return ruled(house::Part::Forbid, act, matter...);
    }
    /// Why it may not be left undone.
    Refusal demands(house::Act act, const auto&... matter) const {
        return ruled(house::Part::Require, act, matter...);
    }
    /// What special rules have against an ordered move or an advance. They do not bind retreats.
    Refusal objectionToMove(PieceId piece, bool advancing = false) const;
    Refusal objectionToEntry(PieceId piece, Cell cell) const;

    /// Calls a hook of every special rule.
    template <class Hook, class... Arguments>
    void consult(Hook hook, Arguments&&... arguments) const {
        for (const Special* special : rules.specials.with(hook))
            (special->*hook)(*this, arguments...);
    }
    /// The first refusal by a special rule.
    template <class Hook, class... Arguments>
    Refusal objection(Hook hook, const Arguments&... arguments) const {
        for (const Special* special : rules.specials.with(hook))
            if (Refusal refusal = (special->*hook)(*this, arguments...))
                return refusal;
        return std::nullopt;
    }
    template <class Rule>
    const Rule& special(int index) const {
        return static_cast<const Rule&>(*rules.specials[index]);
    }

    template <class... Arguments>
    Event event(RuleRef rule, Key key, const Arguments&... arguments) const {
        Event made;
        made.rule.id = rule.id;
        made.rule.setting = rule.setting;
        made.key = key;
        [[maybe_unused]] auto* next = made.arguments.data();
        ((next++)->template emplace<decltype(argument(arguments))>(argument(arguments)), ...);
        return made;
    }
    /// The same as a Wording, which must not outlive the arguments.
    template <class... Arguments>
    auto why(RuleRef rule, Key key, const Arguments&... arguments) const {
        return [this, rule, key, &arguments...] { return event(rule, key, arguments...); };
    }
    /// Prompt::choose() for the questions of every turn, which are worded only if they are heard.
    template <class... Arguments>
    bool asks(Prompt& prompt, Side side, RuleRef rule, Key key, const Arguments&... arguments) const {
        prompt.kind = Prompt::Kind::Choice;
        prompt.seat = Seat::of(side);
        prompt.question.rule.id = rule.id;
        prompt.question.rule.setting = rule.setting;
        prompt.question.key = key;
        if (seldom(prompt.isHeard))
            word(prompt.question, arguments...);
        return true;
    }

private:
    const CardPlay& epicPlayOf(PieceId piece) const;
    Refusal ruled(house::Part stance, house::Act act, const auto&... matter) const {
        if (rules.house.rulesOn(stance, act)) [[unlikely]]
            return houseRuling(stance, act, about(matter...));
        return std::nullopt;
    }
    [[gnu::noinline]] Refusal houseRuling(house::Part stance, house::Act act, house::Scope scope) const;

    template <class... Arguments>
    [[gnu::noinline]] void word(Event& question, Arguments... arguments) const {
        question = event(question.rule, question.key, arguments...);
    }
    template <class Value>
    static Value argument(const Value& value) {
        return value;
    }
    static int argument(Small number) { return number; }
    PieceAt argument(PieceId piece) const { return PieceAt{piece, (*this)[piece].at, figures(piece).id}; }
    Term argument(Card card) const { return rules.cardTerms[indexOf(card)]; }
    static Term argument(const UnitFigures& type) { return Term{"unit", type.id}; }
    static Term argument(Face face) { return Term{"face", idOf(face)}; }
    static Term argument(const Terrain& kind) {
        return Term{"terrain", kind.name.empty() ? kind.id : kind.name};
    }
};

} // namespace acies::ancients
