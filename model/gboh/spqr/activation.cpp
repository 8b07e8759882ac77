#include "model/gboh/spqr/activation.h"

#include "model/gboh/turn/leader_range.h"
#include "model/gboh/turn/phases.h"
#include "model/gboh/turn/turn_end.h"
#include "model/gboh/turn/withdrawal.h"

namespace acies::gboh::spqr {
namespace {

constexpr int mostPhases = 3;
constexpr int highestRoll = 9;

int initiativeOf(const Table& table, PieceId leader) {
    return table.rating(leader, Rating::Initiative);
}

Pieces leadersOf(const Table& table, Side side) {
    Pieces found = table.pieces();
    std::erase_if(found, [&](PieceId piece) { return table.isUnit(piece) || table[piece].side != side; });
    return found;
}

/// Those who share the lowest initiative, or one who has been freed from an enemy zone (F-ACT-8).
Pieces dueLeaders(const Table& table) {
    Pieces due = waitingLeaders(table);
    std::erase_if(
        due, [&table](PieceId leader) { return table.did(leader, Deed::Waits) && table.inEnemyZone(leader); });
    if (!due.empty() && table.did(due.front(), Deed::Waits))
        return {due.front()};
    std::erase_if(due, [&table, all = due](PieceId leader) {
        return initiativeOf(table, leader) != initiativeOf(table, all.front());
    });
    return due;
}

bool isTied(const Table& table, const Pieces& due) {
    return !due.empty() && table[due.front()].side != table[due.back()].side;
}

void activate(Game& game, const Activation& activation, RuleId rule) {
    clearPhase(game);
    const PieceId leader = activation.leader;
    game.now.side = game[leader].side;
    game.now.sequence.activation = activation;
    game.now.sequence.phase = Phase::Orders;
    game.now.sequence.underWay = true;
    game.progressOf(leader).phases += 1;
    game.note(leader, Deed::Waits, false);
    game.say(Tone::Heading, rule, "gboh.activated"_say, leader);
}

void finish(Game& game, PieceId leader, RuleId rule) {
    if (game.onMap(leader) && !game.did(leader, Deed::Finished))
        game.say(rule, "gboh.leader-finished"_say, leader);
    game.note(leader, Deed::Finished);
}

void nextLeader(Game& game) {
    game.now.sequence.phase = Phase::Activation;
    game.now.sequence.activation = {};
    game.now.sequence.triedTrump = {};
}

void offerPlots(const Table& table, Prompt& prompt) {
    for (const PieceId leader : table.sequence().underWay ? Pieces() : table.pieces())
        if (!table.isUnit(leader) && mayPlotWithdrawal(table, leader))
            prompt.offer({Verb::Plot, leader});
}

void plot(Game& game, PieceId leader) {
    game.note(leader, Deed::Plotted);
    game.say("F-OW"_rule, "gboh.plots"_say, leader);
}

/// One die for each side: for a tie in initiative, or between two elite commanders.
struct RollOff {
    std::array<PieceId, 2> leaders;
    bool elite = false;
    Small first = -1;

    RuleId rule() const { return elite ? "F-ACT-7"_rule : "F-ACT-1"_rule; }
    bool ask(const Table& table, Prompt& prompt) const {
        const PieceId leader = leaders[first < 0 ? 0 : 1];
        prompt.atRest = first < 0;
        if (first < 0)
            offerPlots(table, prompt);
        return askForDie(table, prompt, leader, Purpose::Initiative,
                         table.event(rule(), elite ? "gboh.ask.elite-roll"_say : "gboh.ask.tie"_say,
                                     table[leader].side, initiativeOf(table, leader)));
    }
    void take(Game& game, const Answer& answer) const;
};

struct EarlyOrders {
    PieceId commander;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.onMap(commander))
            return false;
        prompt.offer({Verb::Decline});
        for (const PieceId leader : leadersOf(table, table[commander].side))
            if (!table.did(leader, Deed::Finished) &&
                (table.state.turn == 1 || isInRange(table, commander, leader)))
                prompt.offer({Verb::Activate, leader});
        offerPlots(table, prompt);
        return askAtRest(prompt, table[commander].side,
                         table.event("F-ACT-7"_rule, "gboh.ask.early"_say, commander));
    }
    static void run(Game& game) { nextLeader(game); }
    static void take(Game& game, const Answer& answer) {
        if (answer.verb == Verb::Plot)
            plot(game, answer.piece);
        else if (answer.verb == Verb::Decline)
            nextLeader(game);
        else
            activate(game, {.leader = answer.piece, .early = true}, "F-ACT-7"_rule);
    }
};

void RollOff::take(Game& game, const Answer& answer) const {
    if (answer.verb == Verb::Plot)
        return plot(game, answer.piece);
    const int roll =
        std::max(0, game.rolled(answer)) + (elite ? initiativeOf(game, leaders[first < 0 ? 0 : 1]) : 0);
    if (first < 0)
        return game.then({RollOff{leaders, elite, roll}});
    if (roll == first) {
        game.say(rule(), elite ? "gboh.elite-tie"_say : "gboh.roll-again"_say);
        return elite ? nextLeader(game) : void();
    }
    const PieceId winner = leaders[first > roll ? 0 : 1];
    game.say(rule(), "gboh.goes-first"_say, game[winner].side);
    game.now.sequence.tieSide = game[winner].side;
    game.now.sequence.tieRating = elite ? -1 : initiativeOf(game, winner);
}

/// F-ACT-4, F-ACT-5
struct TrumpRoll {
    PieceId trumper;
    /// The enemy who is trumped, if it is not a friend.
    PieceId trumped;

    RuleId rule() const { return trumped ? "F-ACT-5"_rule : "F-ACT-4"_rule; }
    bool ask(const Table& table, Prompt& prompt) const {
        return table.onMap(trumper) &&
               askForDie(table, prompt, trumper, Purpose::Trump,
                         table.event(rule(), "gboh.ask.trump-roll"_say, trumper, initiativeOf(table, trumper)));
    }
    void take(Game& game, const Answer& answer) const {
        Sequence& sequence = game.now.sequence;
        sequence.triedTrump[game[trumper].side.index()] = true;
        if (game.rolled(answer) > initiativeOf(game, trumper))
            return finish(game, trumper, rule());
        game.say(rule(), "gboh.trumps"_say, trumper);
        if (trumped)
            finish(game, trumped, rule());
        for (const PieceId leader : waitingLeaders(game)) {
            if (initiativeOf(game, leader) >= initiativeOf(game, trumper) || game.did(leader, Deed::NoMomentum))
                continue;
            game.note(leader, Deed::NoMomentum);
            game.say("F-ACT-6"_rule, "gboh.bypassed"_say, leader);
        }
        sequence.activation = {.leader = trumper, .byTrump = true};
        sequence.phase = Phase::Trump;
        if (!trumped)
            return;
        // A new activation begins, and an enemy trump is not trumped in its turn.
        sequence.triedTrump = {};
        activate(game, {.leader = trumper, .byTrump = true}, rule());
    }
};

struct WhoGoes {
    static Pieces choices(const Table& table) {
        Pieces due = dueLeaders(table);
        if (isTied(table, due))
            std::erase_if(due,
                          [&table](PieceId leader) { return table[leader].side != table.sequence().tieSide; });
        return due;
    }
    static bool ask(const Table& table, Prompt& prompt) {
        const Pieces due = choices(table);
        if (due.empty()) {
            prompt.offer({Verb::EndTurn});
            return askAtRest(prompt, {}, table.event("F-SEQ"_rule, "gboh.ask.all-finished"_say));
        }
        const Side side = table[due.front()].side;
        for (const PieceId leader : due)
            prompt.offer({Verb::Activate, leader});
        for (const PieceId leader : due)
            if (table.inEnemyZone(leader))
                prompt.offer({Verb::Wait, leader});
        for (const PieceId leader :
             table.sequence().triedTrump[side.index()] ? Pieces() : waitingLeaders(table))
            if (table[leader].side == side && initiativeOf(table, leader) > initiativeOf(table, due.front()))
                prompt.offer({Verb::Trump, leader});
        offerPlots(table, prompt);
        return askAtRest(prompt, side,
                         table.event("F-ACT-1"_rule,
                                     due.size() > 1 ? "gboh.ask.which-leader"_say : "gboh.ask.leader-due"_say,
                                     due.front(), side, initiativeOf(table, due.front())));
    }
    static Refusal whyNot(const Table& table, const Answer& answer) {
        if (answer.verb != Verb::Activate && answer.verb != Verb::Trump)
            return std::nullopt;
        return table.event(answer.verb == Verb::Trump ? "F-ACT-4"_rule : "F-ACT-1"_rule,
                           answer.verb == Verb::Trump ? "gboh.refuse.no-trump"_say : "gboh.refuse.not-due"_say);
    }
    static void take(Game& game, const Answer& answer) {
        const PieceId leader = answer.piece;
        switch (answer.verb) {
        case Verb::EndTurn: return game.then({turnEnd()});
        case Verb::Plot: return plot(game, leader);
        case Verb::Trump: return game.then({TrumpRoll{leader}});
        case Verb::Wait:
            game.note(leader, Deed::Waits);
            game.note(leader, Deed::NoMomentum);
            return game.say("F-ACT-8"_rule, "gboh.waits"_say, leader);
        default:
            if (initiativeOf(game, leader) == game.sequence().tieRating)
                game.now.sequence.tieSide = other(game[leader].side);
            return activate(game, {leader}, "F-ACT-1"_rule);
        }
    }
};

/// F-ACT-3
struct SecondRoll {
    PieceId leader;

    bool ask(const Table& table, Prompt& prompt) const {
        return askForDie(table, prompt, leader, Purpose::Momentum,
                         table.event("F-ACT-3"_rule, "gboh.ask.second-roll"_say));
    }
    void take(Game& game, const Answer& answer) const {
        const int roll = game.rolled(answer);
        game.say("F-ACT-3"_rule,
                 roll <= 1            ? "gboh.opening"_say
                 : roll < highestRoll ? "gboh.no-further-effect"_say
                                      : "gboh.turn-cut-short"_say,
                 other(game[leader].side));
        if (roll <= 1)
            game.now.sequence.phase = Phase::Opening;
        for (const PieceId waiting : roll >= highestRoll ? waitingLeaders(game) : Pieces())
            game.note(waiting, Deed::Finished);
    }
};

/// F-ACT-2
struct Momentum {
    static bool ask(const Table& table, Prompt& prompt) {
        const PieceId leader = table.sequence().activation.leader;
        prompt.offer({Verb::Decline});
        prompt.atRest = true;
        return table.onMap(leader) && !table.did(leader, Deed::Finished) &&
               askForDie(
                   table, prompt, leader, Purpose::Momentum,
                   table.event("F-ACT-2"_rule, "gboh.ask.momentum"_say, leader, initiativeOf(table, leader)));
    }
    static void run(Game& game) {
        finish(game, game.sequence().activation.leader, "F-ACT-2"_rule);
        nextLeader(game);
    }
    static void take(Game& game, const Answer& answer) {
        const Activation before = game.sequence().activation;
        if (answer.verb == Verb::Decline || answer.value == highestRoll ||
            game.rolled(answer) > initiativeOf(game, before.leader)) {
            run(game);
            return answer.value == highestRoll ? game.then({SecondRoll{before.leader}}) : void();
        }
        game.say("F-ACT-2"_rule, "gboh.keeps-momentum"_say, before.leader);
        // F-ORD-5: a subordinate must have given a line command in his first phase.
        const bool isBarred = !game.traitsOf(before.leader).overall &&
                              (before.byMomentum ? before.barredFromLines : before.lines == 0);
        game.now.sequence.activation = {
            .leader = before.leader, .byMomentum = true, .lineDenied = isBarred, .barredFromLines = isBarred};
        // Each orders phase may be trumped afresh.
        game.now.sequence.triedTrump = {};
        game.now.sequence.phase = Phase::Trump;
    }
};

struct EnemyTrump {
    static bool ask(const Table& table, Prompt& prompt) {
        const PieceId active = table.sequence().activation.leader;
        const Side enemy = other(table[active].side);
        prompt.offer({Verb::Decline});
        for (const PieceId leader :
             table.sequence().triedTrump[enemy.index()] ? Pieces() : waitingLeaders(table))
            if (table[leader].side == enemy && initiativeOf(table, leader) >= initiativeOf(table, active))
                prompt.offer({Verb::Trump, leader});
        return prompt.options.size() > 1 && table.onMap(active) &&
               askAtRest(prompt, enemy, table.event("F-ACT-5"_rule, "gboh.ask.enemy-trump"_say, enemy, active));
    }
    static Refusal whyNot(const Table& table, const Answer& answer) {
        return answer.verb == Verb::Trump ? table.event("F-ACT-5"_rule, "gboh.refuse.no-trump"_say) : Refusal();
    }
    static void run(Game& game) {
        const Activation next = game.sequence().activation;
        activate(game, next, next.byTrump ? "F-ACT-4"_rule : "F-ACT-2"_rule);
    }
    static void take(Game& game, const Answer& answer) {
        if (answer.verb == Verb::Decline)
            run(game);
        else
            game.then({TrumpRoll{answer.piece, game.sequence().activation.leader}});
    }
};

struct Opening {
    static bool ask(const Table& table, Prompt& prompt) {
        const Side side = other(table.state.side);
        for (const PieceId leader : leadersOf(table, side))
            prompt.offer({Verb::Activate, leader});
        prompt.offer({Verb::Decline});
        return askAtRest(prompt, side, table.event("F-ACT-3"_rule, "gboh.opening"_say, side));
    }
    static void take(Game& game, const Answer& answer) {
        if (answer.verb == Verb::Decline)
            return nextLeader(game);
        if (game.did(answer.piece, Deed::Finished))
            game.note(answer.piece, Deed::NoMomentum);
        game.note(answer.piece, Deed::Finished, false);
        activate(game, {answer.piece}, "F-ACT-3"_rule);
    }
};

Step earlyOrders(const Table& table) {
    std::array<PieceId, 2> elite;
    for (const Side side : bothSides)
        if (const PieceId overall = table.overallCommander(side); overall && table.traitsOf(overall).elite)
            elite[side.index()] = overall;
    if (const Side winner = table.sequence().tieSide)
        return EarlyOrders{elite[winner.index()]};
    return elite[0] && elite[1] ? Step(RollOff{elite, true}) : EarlyOrders{elite[0] ? elite[0] : elite[1]};
}

} // namespace

Step activation(const Table& table) {
    switch (table.sequence().phase) {
    case Phase::Early: return earlyOrders(table);
    case Phase::Momentum: return Momentum{};
    case Phase::Trump: return EnemyTrump{};
    case Phase::Opening: return Opening{};
    default: break;
    }
    const Pieces due = dueLeaders(table);
    if (isTied(table, due) &&
        (table.sequence().tieRating != initiativeOf(table, due.front()) || !table.sequence().tieSide))
        return RollOff{{due.front(), due.back()}};
    return WhoGoes{};
}

Pieces waitingLeaders(const Table& table) {
    Pieces found = table.pieces();
    std::erase_if(found,
                  [&table](PieceId piece) { return table.isUnit(piece) || table.did(piece, Deed::Finished); });
    std::ranges::stable_sort(found, {}, [&table](PieceId leader) {
        return std::pair(!table.did(leader, Deed::Waits), initiativeOf(table, leader));
    });
    return found;
}

void noteEnemyZone(Game& game) {
    if (const PieceId leader = game.sequence().activation.leader;
        game.onMap(leader) && game.inEnemyZone(leader))
        game.note(leader, Deed::NoMomentum);
}

void endOrdersPhase(Game& game, bool acted) {
    const Activation ended = game.sequence().activation;
    const PieceId leader = ended.leader;
    noteEnemyZone(game);
    clearPhase(game);
    if (ended.early) {
        // Held in an enemy zone, all that he can have done is to enable shock.
        if (acted && ended.orders + ended.lines == 0 && !game.traitsOf(leader).overall && game.onMap(leader) &&
            game.inEnemyZone(leader))
            finish(game, leader, "F-ORD-6"_rule);
        return nextLeader(game);
    }
    game.now.sequence.phase = Phase::Momentum;
    // A pre-arranged withdrawal costs the overall commander a phase.
    const bool isTaxed = game.traitsOf(leader).overall && game.sequence().plotUsed[game[leader].side.index()];
    if (!acted || game.did(leader, Deed::NoMomentum) || game.counter(leader).rank == Rank::ElephantLeader ||
        game.progress(leader).phases >= mostPhases - (isTaxed ? 1 : 0))
        finish(game, leader, acted ? "F-ACT-2"_rule : "F-ACT-8"_rule);
}

} // namespace acies::gboh::spqr
