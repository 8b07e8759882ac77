// A rules question: one action, and the dice that were rolled.
#pragma once

#include "model/gboh/game.h"

#include <memory>

namespace acies::gboh {

struct Ruling {
    enum class Action : std::uint8_t { Shock, Fire, Rally };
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
};

struct Verdict {
    struct Roll {
        const char* purpose = "";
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

/// A ruling part of the way through: a value that waits for a die, or is finished.
class Hearing {
public:
    /// The ruling must outlive it.
    Hearing(const Scenario& scenario, const Charts& charts, const Ruling& ruling, Events& log);
    /// These steps alone, from that state, with the usual choices.
    Hearing(std::shared_ptr<const Rules> rules, State state, const std::vector<Step>& steps);

    const std::shared_ptr<const Rules>& rules() const { return m_rules; }
    const State& state() const { return m_state; }
    const Refusal& refusal() const { return m_refusal; }
    bool waits() const { return !m_refusal && !m_steps.empty(); }
    /// The roll that it waits for. Logs the question and its reasons.
    Verdict::Roll due(Events& log) const;
    void roll(const Ruling::Roll& roll, Events& log);

    bool operator==(const Hearing& other) const { return m_state == other.m_state && m_steps == other.m_steps; }

private:
    void settle(Game& game);

    std::shared_ptr<const Rules> m_rules;
    State m_state;
    std::vector<Step> m_steps;
    const Ruling* m_ruling = nullptr;
    Refusal m_refusal;
};

Verdict resolve(const Scenario& scenario, const Charts& charts, const Ruling& ruling);

} // namespace acies::gboh
