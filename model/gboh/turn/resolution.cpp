#include "model/gboh/turn/resolution.h"

#include "model/gboh/combat/declaration.h"
#include "model/gboh/simple/retreat_before_shock.h"
#include "model/gboh/simple/shock.h"
#include "model/gboh/spqr/activation.h"
#include "model/gboh/spqr/pursuit.h"
#include "model/gboh/spqr/shock.h"
#include "model/gboh/spqr/shying.h"
#include "model/gboh/turn/after_advance.h"
#include "model/gboh/turn/attacks.h"
#include "model/gboh/turn/reactions.h"
#include "model/gboh/turn/turn_end.h"

namespace acies::gboh {
namespace {

/// Makes one of the phase's shocks the one in hand, or puts it back.
struct Exchange {
    Small index;

    void run(Game& game) const { std::swap(game.now.shock, game.now.shocks[index]); }
};

void inHand(std::vector<Step>& steps, int index, const std::vector<Step>& these) {
    steps.emplace_back(Exchange{index});
    steps.insert(steps.end(), these.begin(), these.end());
    steps.emplace_back(Exchange{index});
}

/// S-RBS, offered once for all the defenders.
struct RetreatsBeforeShock {
    static bool ask(const Table& table, Prompt& prompt) {
        prompt.offer({Verb::Decline});
        State state = table.state;
        for (const Shock& shock : table.state.shocks) {
            state.shock = shock;
            for (const PieceId unit : shock.defenders)
                if (table.isUnit(unit) && table.stackOf(unit).front() == unit &&
                    !simple::whyNotRetreatBeforeShock({table.rules, state}, unit))
                    prompt.offer({Verb::Evade, unit});
        }
        return prompt.choose(other(table.state.side),
                             table.event("S-RBS"_rule, "gboh.ask.retreats-before"_say));
    }
    static void take(Game& game, const Answer& answer) {
        std::vector<Step> steps;
        for (int index = 0; index < std::ssize(game.state.shocks); ++index)
            if (holds(game.state.shocks[index].defenders, answer.piece))
                inHand(steps, index, {simple::retreatBeforeShock(answer.piece)});
        if (!steps.empty())
            steps.emplace_back(RetreatsBeforeShock{});
        game.then(steps);
    }
};

/// A Simple shock, between those who are still in contact.
struct Fight {
    static void run(Game& game) {
        Shock shock = game.shock();
        keepThoseInContact(game, shock);
        const auto legal = legallyNamed(game, shock.attackers, shock.defenders);
        if (!legal)
            return;
        game.now.shock = *legal;
        game.say(Tone::Heading, "S-SHK-1"_rule, "combat.declared"_say, legal->attackers.front(),
                 legal->defenders.front());
        game.then({simple::shock(), turnAfterAdvance()});
    }
};

struct MarkFought {
    static void run(Game& game) {
        for (const Shock& shock : game.state.shocks)
            if (!shock.defenders.empty())
                markFought(game, shock);
    }
};

struct EndPhase {
    bool acted = false;

    void run(Game& game) const {
        if (game.rules.simple)
            game.then({turnEnd()});
        else
            spqr::endOrdersPhase(game, acted);
    }
};

} // namespace

void resolveShocks(Game& game) {
    game.now.shocks = combatsOf(game);
    const int count = static_cast<int>(game.state.shocks.size());
    std::vector<Step> steps;
    const auto forAll = [&](const Step& step) {
        for (int index = 0; index < count; ++index)
            inHand(steps, index, {step});
    };
    if (game.rules.simple) {
        steps = {RetreatsBeforeShock{}, MarkFought{}};
        forAll(Fight{});
    } else {
        for (const Shock& shock : game.state.shocks)
            game.say(Tone::Heading, "F-SHK"_rule, "combat.declared"_say, shock.attackers.front(),
                     shock.defenders.front());
        steps = {MarkFought{}};
        std::ranges::for_each(spqr::shockSteps(true), forAll);
        steps.push_back(spqr::startledHorses());
        steps.insert(steps.end(), {turnAfterAdvance(), answerArrivals(March::Kind::Advance)});
        forAll(spqr::pursuit());
        steps.insert(steps.end(), {turnAfterAdvance(), answerArrivals(March::Kind::Advance)});
    }
    const Activation& activation = game.sequence().activation;
    steps.emplace_back(EndPhase{count + activation.orders + activation.lines > 0 || activation.recalls});
    game.then(steps);
}

} // namespace acies::gboh
