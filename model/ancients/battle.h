// A battle of Ancients.
#pragma once

#include "model/ancients/game.h"
#include "model/play/battle.h"

namespace acies::ancients {

class Battle : public BasicBattle<Battle, Table, Game> {
public:
    /// From the start. The scenario must be free of errors.
    Battle(const Scenario& scenario, PlayOptions options, Events* events = nullptr);
    explicit Battle(const std::shared_ptr<const Rules>& rules, Events* events = nullptr);
    /// From a state in which a battle under these rules was at rest.
    Battle(std::shared_ptr<const Rules> rules, State state, Events* events = nullptr);

private:
    friend BasicBattle;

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
};

} // namespace acies::ancients

// Only battle.cpp has all that the procedure calls, whatever else is compiled along with it.
extern template class acies::BasicBattle<acies::ancients::Battle, acies::ancients::Table,
                                         acies::ancients::Game>;
