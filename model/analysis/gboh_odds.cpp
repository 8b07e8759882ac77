#include "model/analysis/odds.h"

#include "model/analysis/enumeration.h"
#include "model/gboh/spqr/shock.h"

namespace acies::analysis {
namespace {

using namespace gboh;

constexpr int sides = 10;

bool isFor(const Prompt& prompt, std::initializer_list<std::string_view> purposes) {
    return prompt.kind == Prompt::Kind::Roll && holds(purposes, std::string_view(prompt.purpose));
}

std::size_t hashOf(const State& state) {
    std::size_t sum = 0;
    for (const PieceState& piece : state.pieces)
        sum = (sum * 131 + piece.at.index()) * 131 + piece.hits;
    return sum;
}

struct HearingBranch {
    Hearing hearing;

    bool operator==(const HearingBranch&) const = default;
    const State& state() const { return hearing.state(); }
    std::size_t hash() const { return hashOf(state()); }
    bool isOver() const { return !hearing.waits(); }
    template <class Visit>
    void fork(Visit visit) const {
        for (int die = 0; die < sides; ++die) {
            HearingBranch next = *this;
            Events unheard;
            next.hearing.roll({die}, unheard);
            if (!visit(std::move(next), 1.0 / sides))
                return;
        }
    }
};

struct BattleBranch {
    Battle battle;
    /// The fire or the shock itself has been rolled, so another would be the next combat's.
    bool struck = false;

    bool operator==(const BattleBranch&) const = default;
    const State& state() const { return battle.state(); }
    std::size_t hash() const { return hashOf(state()); }
    bool isOver() const {
        return !isFor(battle.prompt(), {"leader-check", "brink", "rout-check"}) &&
               (struck || !isFor(battle.prompt(), {"fire", "pre-shock", "shock"}));
    }
    bool asksWhereTo() const {
        const Prompt& prompt = battle.prompt();
        return prompt.kind == Prompt::Kind::Choice && !prompt.atRest &&
               holds(std::array{Verb::Retreat, Verb::Advance}, prompt.options.front().verb);
    }
    template <class Visit>
    void fork(Visit visit) const {
        for (int die = 0; die < sides; ++die) {
            BattleBranch next{battle, struck || isFor(battle.prompt(), {"fire", "shock"})};
            next.battle.take({.verb = Verb::Roll, .value = die});
            while (next.asksWhereTo())
                next.battle.take(next.battle.prompt().options.front());
            if (!visit(std::move(next), 1.0 / sides))
                return;
        }
    }
};

template <class Branch>
std::optional<Odds> follow(const Rules& rules, const Branch& start, const std::stop_token& stop) {
    const Table before(rules, start.state());
    Odds odds(before.pieceCount());
    const auto reached = [&](const Branch& end, double chance) {
        for (int index = 0; index < before.pieceCount(); ++index) {
            const PieceState& piece = end.state().pieces[index];
            Prospects& prospects = odds[index];
            if (piece.has(Mark::Lost) || piece.has(Mark::Routed)) {
                prospects.lost += chance;
            } else if (before.isUnit(PieceId(index))) {
                prospects.ends.resize(std::max<std::size_t>(prospects.ends.size(), piece.hits + 1));
                prospects.ends[piece.hits] += chance;
            }
        }
    };
    const std::size_t bytes = 2 * sizeof(Branch) + before.state.sites.size() * sizeof(Site) +
                              odds.size() * (sizeof(PieceState) + sizeof(Counter) + sizeof(Progress));
    return enumerate(start, bytes, stop, reached) ? std::optional(odds) : std::nullopt;
}

/// SPQR does each step for all the shocks of a phase before the next step.
bool isOneOfSeveral(const Battle& battle) {
    return !battle.rules().simple && battle.state().strict && !battle.state().shock.attackers.empty();
}

} // namespace

std::optional<Odds> oddsOf(const Hearing& hearing, const std::stop_token& stop) {
    return follow(*hearing.rules(), HearingBranch{hearing}, stop);
}

bool hasOdds(const Battle& battle) {
    return isFor(battle.prompt(), {"fire", "shock"}) ||
           (isFor(battle.prompt(), {"pre-shock"}) && !isOneOfSeveral(battle));
}

std::optional<Odds> oddsOf(const Battle& battle, const std::stop_token& stop) {
    if (isOneOfSeveral(battle) && isFor(battle.prompt(), {"shock"}))
        return oddsOf(Hearing(battle.sharedRules(), battle.state(), spqr::stepsFromResult()), stop);
    return follow(battle.rules(), BattleBranch{battle}, stop);
}

} // namespace acies::analysis
