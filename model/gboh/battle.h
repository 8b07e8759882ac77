// A battle of Great Battles of History.
#pragma once

#include "model/gboh/game.h"
#include "model/play/battle.h"

namespace acies::gboh {

class Battle : public BasicBattle<Battle, Table, Game> {
public:
    /// From the start: turn by turn if `strict`, and otherwise on a free table. The scenario must be free of
    /// errors.
    Battle(const Scenario& scenario, const Charts& charts, bool strict = false, Events* opening = nullptr);
    /// From a state in which a battle under these rules was at rest.
    Battle(std::shared_ptr<const Rules> rules, State state, Events* opening = nullptr);

    /// A ruling: these steps alone, from that state, with every choice asked. It is at rest once they are done.
    static Battle ofSteps(std::shared_ptr<const Rules> rules, State state, const std::vector<Step>& steps,
                          Events* events = nullptr);

    /// Game turns in SPQR, and player turns under the Simple rules.
    int turns() const { return state().turn; }

private:
    friend BasicBattle;

    enum class Kind : std::uint8_t { Whole, Ruling };

    const Step& stepBetweenActions(Game& game) const;
    static void beforeStep(Game& game);
    static void forgetRoll(Game& game);
    bool answersItself(const Prompt& prompt) const;
    void complete(const Table& table, Prompt& prompt) const;
    void addReasons(const Prompt& prompt) const;
    RuleId victoryRule() const { return rules().simple ? "S-VIC-1"_rule : "F-VIC"_rule; };
    Refusal whyNotRoll(const Answer& answer) const;
    Refusal whyNotUnlisted(const Answer& answer) const;
    void act(Game& game, const Answer& answer);
    /// Nothing is hidden in this game.
    static void hideFrom(Seat /*seat*/, State& /*state*/) {}

    Battle(const std::shared_ptr<const Rules>& rules, Events* opening) : Battle(rules, rules->start, opening) {}
    Battle(std::shared_ptr<const Rules> rules, State state, Kind kind)
        : BasicBattle(std::move(rules), std::move(state)), m_kind(kind) {}
    bool isRuling() const { return m_kind == Kind::Ruling; }
    void overrule(Game& game, const Answer& answer);

    Kind m_kind;
};

} // namespace acies::gboh

// Only battle.cpp has all that the procedure calls, whatever else is compiled along with it.
extern template class acies::BasicBattle<acies::gboh::Battle, acies::gboh::Table, acies::gboh::Game>;
