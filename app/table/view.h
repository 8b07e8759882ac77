// What one seat sees of a table at one moment. It is data: no word of it is in any language yet.
#pragma once

#include "model/files/battle/battle_record.h"

namespace acies::table {

/// One answer, or the few that it takes to get there.
using Offer = std::vector<Answer>;
/// The dice of a roll in the order of typing: each a face's index, or a d10's digit.
using Dice = std::vector<int>;

struct TurnStart {
    /// For Table::jumpTo().
    std::size_t answers = 0;
    Event heading;
    bool operator==(const TurnStart&) const = default;
};

struct View {
    Seat seat;
    /// For Table::answer().
    int question = 0;
    /// A quick ruling has no board, so no hex is named.
    bool hasBoard = true;
    /// All that the seat knows. Everything below is made from this and from the events that it may hear.
    AnyBattle battle;
    /// As it was before the action that is in hand, or was finished last.
    AnyBattle before;
    /// While a defender is asked whether it evades: the battle if it stands, whose dice can be typed at once.
    std::optional<AnyBattle> ahead;
    const AnyBattle& shown() const { return ahead ? *ahead : battle; }

    /// The shown battle's, with its reasons.
    Prompt prompt;
    Events reasons;
    Dice dice;
    /// The prompt's reactor has not yet had its say, so dice that are typed do not count yet.
    bool awaitsReaction = false;
    /// This seat is that reactor.
    bool mayLetPass = false;
    /// The army that has asked for an undo which it may not make alone.
    Side asksUndo;
    std::vector<Offer> offers;
    /// A combat that has been declared, with nothing else done.
    std::optional<Answer> justDeclared;

    /// Those of the action in hand, or else of the last one. An attacker comes before its target.
    std::vector<PieceId> combatants;
    /// What that action's latest dice did.
    Events rolled;
    /// The latest action that came to anything, without its dice.
    Events outcome;
    /// What to do on the board. With none, `changedNothing` says whether dice were rolled in vain.
    Events instructions;
    bool changedNothing = false;
    Events reminders;
    /// The latest events, newest first; then lines from before the battle was reopened.
    Events log;
    Words oldLog;

    files::BattleRecord::Label label;
    /// Of every turn, whether it stands or has been undone.
    std::vector<TurnStart> turns;
    std::size_t answersEver = 0;
    bool canUndo = false;
    bool canRedo = false;

    /// Whether an option would betray a hand: the computer's in solo play, or either one where Acies deals.
    bool conceals(const Prompt& asking, std::size_t option) const;

    bool operator==(const View&) const = default;
};

/// The battle if its defender stands, for a seat that could then type the attacker's dice.
std::optional<AnyBattle> aheadOf(const AnyBattle& battle, Seat seat);
/// The seat that has its say before the dice count: the prompt's reactor, or an enemy who has an option. The
/// order of a rampage's rolls is not worth a wait.
std::optional<Seat> reactorOf(const Prompt& prompt);
/// Whether an override only tells a free table where one of the seat's own pieces has gone.
bool isCatchingUp(const AnyBattle& battle, Seat seat, const Answer& answer);
/// All that is in the record. Table adds what is in hand.
View viewOf(const files::BattleRecord& record, Seat seat, bool hasBoard);

} // namespace acies::table
