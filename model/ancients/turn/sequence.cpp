#include "model/ancients/turn/sequence.h"

#include "model/ancients/combat/battles.h"
#include "model/ancients/turn/card_play.h"
#include "model/ancients/turn/deck.h"
#include "model/ancients/turn/movement.h"
#include "model/ancients/turn/orders.h"
#include "model/ancients/turn/set_up.h"

namespace acies::ancients {
namespace {

constexpr RuleId sequenceRule = "turn.sequence"_rule;

[[gnu::flatten]] void passTurnTo(Game& game, Side side) {
    constexpr Marks lasting{Mark::Refuge, Mark::PilumSpent};
    // On a free table the referee may have noted the next side's moves already.
    const Side kept = game.isStrict() ? Side() : other(game.turn().side);
    for (PieceState& piece : game.now.pieces)
        if (!kept || piece.side != kept)
            piece.setMoved(0);
    if (game.isEpic())
        for (PieceState& piece : game.now.pieces)
            piece.play = 0;
    game.clearMarks(Marks::all().without(lasting));
    game.change(game.turn().side).drawn = {};
    Turn& turn = game.now.turn;
    for (CardPlay& play : turn.plays)
        play = {};
    turn.side = side;
    turn.phase = Phase::Begin;
    turn.inHand = 0;
}

struct DealPhase {
    void run(Game& game) const {
        game.now.turn.phase = Phase::Begin;
        game.then(deal());
        game.announce(house::When::BattleStart, {});
    }
};

struct BeginPhase {
    void run(Game& game) const {
        Turn& turn = game.now.turn;
        turn.number += 1;
        turn.phase = Phase::Card;
        game.change(turn.side).turns += 1;
#pragma GCC unroll 4
        for (PieceState& piece : game.now.pieces)
            piece.began = piece.moved == 0 ? piece.at : Cell();
        game.report(Event::Kind::TurnBegins, Tone::Heading, sequenceRule, "turn.begins"_say,
                    game.army(turn.side).turns, turn.side);
        game.announce(Moment::TurnBegins);
    }
};

struct BattlePhase {
    static Refusal attackDue(const Table& table, const OptionList& options) {
        for (const Answer& option : options) {
            if (option.verb != Verb::Attack)
                continue;
            if (table[option.piece].has(Mark::Charged))
                return table.event("unit.charge"_rule, "refuse.charged"_say, option.piece);
            if (Refusal refusal = table.demands(house::Act::Attack, option.piece, option.target, false))
                return refusal;
        }
        return std::nullopt;
    }
    [[gnu::flatten]] bool ask(const Table& table, Prompt& prompt) const {
        const auto yetToBattle = [side = table.turn().side](const PieceSets& all) {
            return (all.standing(side) & all.units() & all.with(Mark::Ordered))
                .without(all.with(Mark::Battled));
        };
        for (const PieceId unit : table.pieces(yetToBattle))
            offerBattles(table, unit, prompt);
        giveOptionsToGenerals(table, prompt);
        offerActions(table, prompt);
        if (!attackDue(table, prompt.options))
            prompt.options.add<Verb::Done>();
        prompt.atRest = true;
        return table.asks(prompt, table.turn().side, table.isEpic() ? "epic.phases"_rule : sequenceRule,
                          "ask.battle"_say, table.turn().side);
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb == Verb::Attack || answer.verb == Verb::Fire)
            return whyNotBattle(table, answer);
        if (Prompt prompt; answer.verb == Verb::Done && ask(table, prompt))
            return attackDue(table, prompt.options);
        return whyNotAction(table, answer);
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Use)
            return takeAction(game, answer);
        if (answer.verb != Verb::Done)
            return beginBattle(game, answer);
        const auto movesAgain = [&game](const CardPlay& play) {
            return game.rules.cards[play.acting].movesAgain && !play.fallback;
        };
        game.now.turn.phase =
            std::ranges::any_of(game.turn().plays, movesAgain) ? Phase::SecondMove : Phase::End;
        for (int index = 0; game.turn().phase == Phase::SecondMove && index < game.pieceCount(); ++index)
            game.mark(PieceId(index), Mark::Halted, !movesAgain(game.playOf(PieceId(index))));
    }
};

void noteCardToCounter(Game& game) {
    ArmyState& army = game.change(game.turn().side);
    const CardPlay& first = game.turn().plays[0];
    army.lastCard = first.generals.empty() ? first.acting : Card::None;
    army.lastFlank = first.flank;
    if (!game.isEpic())
        return;
    army.lastField.fill(Card::None);
    for (const CardPlay& play : game.turn().plays)
        for (const Section section : allSections)
            if (play.generals.has(section) && play.acting != Card::Initiative)
                army.lastField[indexOf(section)] = play.acting;
}

struct NextTurn {
    [[gnu::flatten]] void run(Game& game) const {
        noteCardToCounter(game);
        game.announce(Moment::TurnEnded, Pass{});
    }
    struct Pass {
        void run(Game& game) const { passTurnTo(game, other(game.turn().side)); }
    };
};

struct DiscardAndDraw {
    void run(Game& game) const {
        discardPlayed(game);
        if (!game.isStrict())
            return;
        if (game.anyCard(&CardFigures::reshuffles))
            reshuffle(game, game.event("card.spartacus"_rule, "deck.reshuffle-all"_say));
        drawUpBothHands(game);
    }
};

struct EndPhase {
    [[gnu::flatten]] void run(Game& game) const {
        game.then(NextTurn{});
        game.announce(Moment::TurnEnds, DiscardAndDraw{});
    }
};

[[gnu::noinline]] void offerActionsOf(const Special* special, const Table& table, Prompt& prompt) {
    const std::size_t first = prompt.options.size();
    special->offer(table, prompt.options);
    prompt.options.removeIf([&](const Answer& answer) { return special->whyNotUse(table, answer).has_value(); },
                            first);
}

struct ToFreeTable {
    void run(Game& game) const { game.now.turn.phase = Phase::Card; }
};

} // namespace

const StepsByPhase strictSteps{setUpPhase(), DealPhase{},   BeginPhase{}, cardPhase(), ordersPhase(),
                               movePhase(),  BattlePhase{}, movePhase(),  EndPhase{}};
const StepsByPhase freeSteps{setUpPhase(),  DealPhase{},   BeginPhase{},  freeTable(), ToFreeTable{},
                             ToFreeTable{}, ToFreeTable{}, ToFreeTable{}, EndPhase{}};

Step changeSides() {
    struct ChangeSides {
        void run(Game& game) const { game.then(EndPhase{}, BeginPhase{}); }
    };
    return ChangeSides{};
}

void giveTurnTo(Game& game, Side side) {
    if (game.turn().number == 0) {
        game.now.turn.side = side;
        return;
    }
    game.abandonAction();
    if (game.turn().hasCard())
        noteCardToCounter(game);
    DiscardAndDraw{}.run(game);
    passTurnTo(game, side);
}

void giveOptionsToGenerals(const Table& table, Prompt& prompt) {
    for (std::size_t index = 0; table.isEpic() && index < prompt.options.size(); ++index)
        prompt.optionSeats.emplace_back(
            seatOf(table.turn().side, generalOf(table, prompt.options[index].piece)));
}

Sections generalOf(const Table& table, PieceId piece) {
    const Cell began = table[piece].began ? table[piece].began : table[piece].at;
    const Sections sections = table.board().sections(began, table.rules.edge(table[piece].side));
    const Sections shared = sections & table.playOf(piece).generals;
    return {allSections[slotOf(shared.empty() ? sections : shared)]};
}

void offerActions(const Table& table, Prompt& prompt) {
    for (const Special* special : table.rules.specials.with(&Special::offer))
        offerActionsOf(special, table, prompt);
}

Refusal whyNotAction(const Table& table, const Answer& answer) {
    if (answer.verb != Verb::Use || answer.value < 0 || answer.value >= std::ssize(table.rules.specials))
        return std::nullopt;
    return table.rules.specials[answer.value]->whyNotUse(table, answer);
}

void takeAction(Game& game, const Answer& answer) {
    game.rules.specials[answer.value]->use(game, answer);
}

} // namespace acies::ancients
