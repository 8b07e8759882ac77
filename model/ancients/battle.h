// A battle of Ancients.
#pragma once

#include "model/ancients/aids/overrides.h"
#include "model/ancients/turn/card_play.h"
#include "model/ancients/turn/sequence.h"
#include "model/play/battle.h"

namespace acies::ancients {

class Battle : public BasicBattle<Battle, Table, Game> {
public:
    /// From the start. The scenario must be free of errors.
    Battle(const Scenario& scenario, PlayOptions options, Events* events = nullptr);
    explicit Battle(const std::shared_ptr<const Rules>& rules, Events* events = nullptr);
    /// From a state in which a battle under these rules was at rest.
    Battle(std::shared_ptr<const Rules> rules, State state, Events* events = nullptr);

    /// Player turns begun.
    int turns() const { return state().turn.number; }

private:
    friend BasicBattle;

    const Step& stepBetweenActions(Game& game) const;
    void beforeStep(Game& game) const;
    static void endBattle(Game& game);
    static void forgetRoll(Game& game);
    bool answersItself(const Prompt& prompt) const;
    void complete(const Table& table, Prompt& prompt) const;
    void addReasons(const Prompt& prompt) const;
    static RuleId victoryRule() { return "victory.instant"_rule; };
    Refusal whyNotRoll(const Answer& answer) const;
    Refusal whyNotUnlisted(const Answer& answer) const;
    void act(Game& game, const Answer& answer);
    static void hideFrom(Seat seat, State& state);

    static const Step endCircumstances;
};

// These are part of the engine's loop, wherever that is compiled.

inline void Battle::beforeStep(Game& game) const {
    game.judge();
    if (state().over) [[unlikely]]
        endBattle(game);
}

inline const Step& Battle::stepBetweenActions(Game& game) const {
    game.now.house.spent = 0;
    forgetRoll(game);
    return seldom(state().overridden.any) ? endCircumstances : stepOfPhase(table());
}

inline void Battle::forgetRoll(Game& game) {
    game.now.dice = -1;
}

inline bool Battle::answersItself(const Prompt& prompt) const {
    // A turn never plays itself, or two armies that cannot act would go on for ever.
    const Turn& turn = state().turn;
    const auto opensTurn = [&] {
        return turn.phase == Phase::Card ? !table().isStrict() || !turn.hasCard()
                                         : turn.phase == Phase::Move && !turn.hasCard();
    };
    return rules().options.depth != Depth::Ruling && !prompt.isSecret && (!prompt.atRest || !opensTurn());
}

[[gnu::always_inline]] inline void Battle::complete(const Table& table, Prompt& prompt) const {
    // epic.roles: a general fights with his own pieces.
    if (table.isEpic() && table.isStrict() && !prompt.atRest && table.onBoard(prompt.piece) &&
        table.turn().phase > Phase::Orders && prompt.seat == Seat::of(table[prompt.piece].side))
        prompt.seat = seatOf(prompt.seat.side, generalOf(table, prompt.piece));
    if (prompt.kind == Prompt::Kind::Roll && state().dice >= 0)
        prompt.dice = state().dice;
}

inline void Battle::act(Game& game, const Answer& answer) {
    if (answer.isOverride()) [[unlikely]]
        return applyOverride(game, answer);
    forgetRoll(game);
    topStep().take(game, answer);
}

} // namespace acies::ancients

// Only battle.cpp has all that the procedure calls, whatever else is compiled along with it.
extern template class acies::BasicBattle<acies::ancients::Battle, acies::ancients::Table,
                                         acies::ancients::Game>;
