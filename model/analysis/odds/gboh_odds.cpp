#include "model/analysis/odds/odds.h"

#include "model/analysis/odds/enumeration.h"
#include "model/gboh/spqr/shock.h"

namespace acies::analysis {
namespace gboh_odds {
namespace {

constexpr int sides = 10;

bool isFor(const Prompt& prompt, std::initializer_list<Purpose> purposes) {
    return prompt.kind == Prompt::Kind::Roll && holds(purposes, prompt.purpose);
}

std::size_t hashOf(const gboh::State& state) {
    std::size_t sum = 0;
    for (const gboh::PieceState& piece : state.pieces)
        sum = (sum * 131 + piece.at.index()) * 131 + piece.hits;
    return sum;
}

struct RulingBranch {
    gboh::Resolver resolver;

    bool operator==(const RulingBranch&) const = default;
    const gboh::State& state() const { return resolver.state(); }
    std::size_t hash() const { return hashOf(state()); }
    bool isOver() const { return !resolver.waits(); }
    template <class Visit>
    void fork(double /*reach*/, Visit visit) const {
        for (int die = 0; die < sides; ++die) {
            RulingBranch next = *this;
            Events unheard;
            next.resolver.roll({die}, unheard);
            if (!visit(std::move(next), 1.0 / sides))
                return;
        }
    }
};

struct BattleBranch {
    gboh::Battle battle;
    /// The fire or the shock itself has been rolled, so another would be the next combat's.
    bool struck = false;

    bool operator==(const BattleBranch&) const = default;
    const gboh::State& state() const { return battle.state(); }
    std::size_t hash() const { return hashOf(state()); }
    bool isOver() const {
        return !isFor(battle.prompt(), {Purpose::LeaderCheck, Purpose::LeaderFate, Purpose::Brink,
                                        Purpose::Save, Purpose::RoutCheck, Purpose::Rampage}) &&
               (struck || !isFor(battle.prompt(), {Purpose::Fire, Purpose::PreShock, Purpose::Shock}));
    }
    bool asksWhatFollows() const {
        const Prompt& prompt = battle.prompt();
        return prompt.kind == Prompt::Kind::Choice && !prompt.atRest &&
               (holds(std::array{Verb::Retreat, Verb::Advance}, prompt.options.front().verb) ||
                prompt.purpose == Purpose::HandOut || prompt.question.rule.id == "F-EL-3"_rule);
    }
    template <class Visit>
    void fork(double /*reach*/, Visit visit) const {
        for (int die = 0; die < sides; ++die) {
            BattleBranch next{battle, struck || isFor(battle.prompt(), {Purpose::Fire, Purpose::Shock})};
            next.battle.take({.verb = Verb::Roll, .value = die});
            while (next.asksWhatFollows())
                next.battle.take(next.battle.prompt().options.front());
            if (!visit(std::move(next), 1.0 / sides))
                return;
        }
    }
};

template <class Branch>
std::optional<Odds> follow(const gboh::Rules& rules, const Branch& start, const std::stop_token& stop) {
    const gboh::Table before(rules, start.state());
    Odds odds(before.pieceCount());
    const auto reached = [&](const Branch& end, double chance) {
        for (int index = 0; index < before.pieceCount(); ++index) {
            const gboh::PieceState& piece = end.state().pieces[index];
            Prospects& prospects = odds[index];
            if (piece.has(gboh::Mark::Lost) || piece.has(gboh::Mark::Routed)) {
                prospects.lost += chance;
            } else if (before.isUnit(PieceId(index))) {
                prospects.ends.resize(std::max<std::size_t>(prospects.ends.size(), piece.hits + 1));
                prospects.ends[piece.hits] += chance;
            }
        }
    };
    const std::size_t bytes =
        2 * sizeof(Branch) + before.state.sites.size() * sizeof(gboh::Site) +
        odds.size() * (sizeof(gboh::PieceState) + sizeof(gboh::Counter) + sizeof(gboh::Progress));
    const Enumerated how = enumerate(start, bytes, stop, reached);
    return finished(std::move(odds), how);
}

/// SPQR does each step for all the shocks of a phase before the next step.
bool isOneOfSeveral(const gboh::Battle& battle) {
    return !battle.rules().simple && battle.state().strict && !battle.state().shock.attackers.empty();
}

} // namespace
} // namespace gboh_odds

std::optional<Odds> oddsOf(const gboh::Resolver& resolver, const std::stop_token& stop) {
    gboh_odds::RulingBranch start{resolver};
    start.resolver.forgiveRetreats();
    return gboh_odds::follow(*resolver.rules(), start, stop);
}

bool hasOdds(const gboh::Battle& battle) {
    return gboh_odds::isFor(battle.prompt(), {Purpose::Fire, Purpose::Shock}) ||
           (gboh_odds::isFor(battle.prompt(), {Purpose::PreShock}) && !gboh_odds::isOneOfSeveral(battle));
}

std::optional<Odds> oddsOf(const gboh::Battle& battle, const std::stop_token& stop) {
    if (gboh_odds::isOneOfSeveral(battle) && gboh_odds::isFor(battle.prompt(), {Purpose::Shock}))
        return oddsOf(gboh::Resolver(battle.sharedRules(), battle.state(), gboh::spqr::stepsFromResult()),
                      stop);
    return gboh_odds::follow(battle.rules(), gboh_odds::BattleBranch{battle}, stop);
}

} // namespace acies::analysis
