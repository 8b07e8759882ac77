// A rules question: one action, and the dice that were rolled.
#pragma once

#include "model/gboh/battle.h"

namespace acies::gboh {

struct Ruling {
    enum class Action : std::uint8_t { Shock, Fire, Rally, ScreenFire, Approach };
    struct Roll {
        int die = 0;
        Place place;
        /// The referee's own modifier.
        int extra = 0;
    };

    Action action = Action::Shock;
    /// Neither is empty, and only a shock has more than one in either.
    Pieces by;
    Pieces targets;
    std::vector<Roll> rolls;
    std::map<PieceId, Hex> retreats;
    /// Those who let an elephant through.
    Pieces passThrough;
};

struct Verdict {
    struct Roll {
        Purpose purpose = Purpose::None;
        /// For a shock in SPQR.
        std::optional<int> column;
        Superiority superiority = Superiority::None;
        /// For a shock in Simple.
        std::optional<int> modifier;
    };

    std::shared_ptr<const Rules> rules;
    State state;
    std::vector<Roll> rolls;
    /// The next roll, if the ruling's own ran out.
    std::optional<Roll> waiting;
    bool refused = false;
    Events log;
    /// A spare roll.
    Problems problems;
};

/// Answers a battle's choices from a ruling. It is a value that waits for a die, or is finished.
class Resolver {
public:
    /// The ruling must outlive it.
    Resolver(const Scenario& scenario, const Charts& charts, const Ruling& ruling, Events& log);
    /// These steps alone, from that state, with the usual choices.
    Resolver(std::shared_ptr<const Rules> rules, State state, const std::vector<Step>& steps);

    const std::shared_ptr<const Rules>& rules() const { return m_battle.sharedRules(); }
    const State& state() const { return m_battle.state(); }
    const Refusal& refusal() const { return m_refusal; }
    bool waits() const { return !m_refusal && !m_battle.prompt().atRest; }
    /// The roll that it waits for. Logs the question and its reasons.
    Verdict::Roll due(Events& log) const;
    void roll(const Ruling::Roll& roll, Events& log);
    /// For odds: a hex that the ruling names need not suit every roll, and then the usual one is taken.
    void forgiveRetreats() { m_forgives = true; }

    bool operator==(const Resolver& other) const { return m_battle == other.m_battle; }

private:
    void choose(Events& log);

    const Ruling* m_ruling = nullptr;
    bool m_forgives = false;
    Refusal m_refusal;
    Battle m_battle;
};

Verdict resolve(const Scenario& scenario, const Charts& charts, const Ruling& ruling);

} // namespace acies::gboh
