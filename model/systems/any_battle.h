// A battle of either game system, for what they share: prompts, answers, history and the saved record.
#pragma once

#include "model/ancients/battle.h"
#include "model/gboh/battle.h"
#include "model/play/answer_words.h"
#include "model/play/position.h"

namespace acies {

class AnyBattle {
public:
    AnyBattle(ancients::Battle battle) : m_battle(std::move(battle)) {}
    AnyBattle(gboh::Battle battle) : m_battle(std::move(battle)) {}

    /// One of the two is null.
    const ancients::Battle* ancients() const { return std::get_if<ancients::Battle>(&m_battle); }
    const gboh::Battle* gboh() const { return std::get_if<gboh::Battle>(&m_battle); }
    template <class Visitor>
    auto visit(Visitor visitor) const {
        return std::visit(visitor, m_battle);
    }

    const Scenario& scenario() const;
    const Board& board() const;
    /// Those that it began with.
    PlayOptions options() const;
    /// Whether it is followed turn by turn now.
    bool isStrict() const;
    /// An action is so long that the table is told after each roll.
    bool hasLongActions() const { return gboh() != nullptr && isStrict(); }
    const Prompt& prompt() const;
    Events reasons() const;
    /// See BasicBattle::knownTo().
    AnyBattle knownTo(Seat seat) const;
    bool isOver() const { return prompt().kind == Prompt::Kind::Over; }
    /// None in a draw, or before the end.
    Side winner() const;
    /// Player turns begun, or SPQR's game turns.
    int turns() const;
    /// Every leader acts in a turn of SPQR.
    bool hasGameTurns() const { return gboh() != nullptr && !gboh()->rules().simple; }
    /// None for a piece that is off the board.
    Cell cellOf(PieceId piece) const;
    /// The hex by which an override places the piece.
    Cell anchorOf(PieceId piece) const;
    Side sideOf(PieceId piece) const;
    PieceAt facts(PieceId piece) const;
    bool isLeader(PieceId piece) const { return facts(piece).isLeader(); }
    /// Its blocks, or its hits as a number below zero.
    int strengthOf(PieceId piece) const;
    int pieceCount() const;
    /// The units from the top down, then the leaders, then any object.
    std::vector<PieceId> piecesAt(Cell cell) const;
    const house::Book& houseRules() const;
    const house::Memory& counts() const;
    /// What that piece may do which the prompt does not list.
    std::vector<Answer> unlistedAnswers(PieceId piece) const;
    /// What the referee should keep in mind between actions.
    Events reminders() const;

    Refusal whyNot(const Answer& answer) const;
    Refusal answer(const Answer& answer, Events* events = nullptr);
    void take(const Answer& answer, Events* events = nullptr);

    /// It must not outlive this battle.
    Lexicon lexicon() const;
    Position position() const;
    /// The same battle, at rest in that position; nothing if it is no possible one.
    std::optional<AnyBattle> at(const Position& position) const;
    /// By what the position holds. One that was kept before the state had some part says nothing of that part.
    bool isAt(const Position& position) const;
    /// What the players must do on the table to get here from an earlier point of the same battle.
    Events instructionsSince(const AnyBattle& before) const;

    bool operator==(const AnyBattle&) const = default;

private:
    std::variant<ancients::Battle, gboh::Battle> m_battle;
};

} // namespace acies
