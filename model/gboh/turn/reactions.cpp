#include "model/gboh/turn/reactions.h"

#include "model/gboh/combat/missiles.h"
#include "model/gboh/spqr/collapse.h"
#include "model/gboh/spqr/leader_evasion.h"
#include "model/gboh/spqr/scorpions.h"
#include "model/gboh/spqr/shying.h"
#include "model/gboh/turn/between_actions.h"
#include "model/gboh/turn/extension.h"
#include "model/gboh/turn/march.h"
#include "model/gboh/turn/withdrawal.h"

#include <map>

namespace acies::gboh {
namespace {

using enum UnitType;
constexpr int everyLeg = -1;

/// The shots that a unit could take in reaction: its own, and its screen's (F-EL-2). A scorpion has none.
std::vector<Answer> reactionShots(const Table& table, PieceId unit, PieceId target) {
    std::vector<Answer> shots{{Verb::Fire, unit, target}, {Verb::FireScreen, unit, target}};
    std::erase_if(shots, [&table](const Answer& shot) {
        return spqr::isVolley(table, shot) || whyNotFire(table, Shooter::of(shot), shot.target);
    });
    return shots;
}

const Pairs& entryFireLike(const Table& table, const Answer& shot) {
    return shot.verb == Verb::FireScreen ? table.sequence().screenFire : table.sequence().entryFire;
}

bool allowsReactionFire(const Table& table) {
    return !table.rules.simple || table.plays(Point::ReactionFire);
}

/// A reaction, and how far the march must have come for it.
struct Chance {
    Answer answer;
    int leg = 0;
    int strides = 0;
    Threat threat;
    bool onRetiring = false;
};

/// Walks the march on a copy of the state, and notes each reaction where it first arises.
class ReactionFinder {
public:
    explicit ReactionFinder(const Table& table) : m_state(table.state), m_table(table.rules, m_state) {
        std::vector<Leg>& legs = m_state.march.legs;
        for (m_leg = 0; m_leg < std::ssize(legs); ++m_leg)
            walk(legs[m_leg]);
        m_leg = everyLeg;
        for (const Leg& leg : legs)
            if (leg.hasSetOut && !m_state.march.holdsFire && m_table.stands(leg.movers.front()))
                entryFire(leg.movers.front());
        std::ranges::stable_sort(m_found, {},
                                 [](const Chance& chance) { return chance.answer.verb == Verb::Face; });
    }
    std::vector<Chance> chances() && { return std::move(m_found); }

private:
    void walk(Leg& leg) {
        const PieceId mover = leg.movers.front();
        const March::Kind kind = m_state.march.kind;
        const auto leaves = [](const Leg& one) {
            return std::ranges::any_of(one.strides,
                                       [&one](const Stride& stride) { return stride.to != one.at; });
        };
        for (m_strides = 0;; ++m_strides) {
            const bool goesOn = canGoOn(m_table, leg);
            if (m_table.stands(mover) && !leg.isOld) {
                if (!leg.hasSetOut && goesOn && leaves(leg))
                    retireFire(mover);
                if (kind == March::Kind::Move && (leg.hasSetOut || (goesOn && leaves(leg))))
                    approach(mover, m_table.cellsOf(mover));
                if (kind == March::Kind::Move)
                    scorpionFire(mover, goesOn);
                if (leg.hasSetOut)
                    contact(mover);
                if (leg.hasSetOut && kind == March::Kind::Dart)
                    entryFire(mover);
                for (const Cell cell : goesOn ? leg.strides.front().via : Cells())
                    approach(mover, {cell});
            }
            if (!goesOn)
                return;
            shiftCounters(m_state, leg);
        }
    }

    void note(const Answer& answer, Threat threat, bool onRetiring = false) {
        if (std::ranges::count(m_found, answer, &Chance::answer) == 0)
            m_found.push_back({answer, m_leg, m_strides, threat, onRetiring});
    }

    /// The top units of standing enemies at that distance.
    Pieces enemiesAt(PieceId mover, const Cells& cells, int distance) const {
        Pieces found = m_table.pieces();
        std::erase_if(found, [&](PieceId unit) {
            return m_table[unit].side == m_table[mover].side || !m_table.stands(unit) ||
                   std::min(m_table.distance(unit, cells.front()), m_table.distance(unit, cells.back())) !=
                       distance ||
                   m_table.stackOf(unit).front() != unit || m_table[unit].has(Mark::Column) ||
                   spqr::boltsFrom(m_table, unit, mover);
        });
        return found;
    }
    bool holdsInZone(PieceId unit, PieceId mover) const {
        return std::ranges::any_of(m_table.cellsOf(mover),
                                   [&](Cell cell) { return m_table.controls(unit, cell); });
    }

    void approach(PieceId mover, const Cells& cells) {
        for (const PieceId unit : m_table.rules.simple ? Pieces() : enemiesAt(mover, cells, 2)) {
            const Threat threat{
                mover, std::ranges::min(cells, {}, [&](Cell cell) { return m_table.distance(unit, cell); })};
            if (mayWithdraw(m_table, unit, threat))
                note({Verb::Withdraw, unit}, threat);
            if (mayWithdrawLine(m_table, unit, threat))
                note({Verb::WithdrawLine, unit}, threat);
            for (const Cell cell : extensionsOf(m_table, unit))
                note({.verb = Verb::Extend, .piece = unit, .cell = cell}, threat);
        }
    }

    bool isHeldByAnother(PieceId piece, PieceId mover) const {
        return std::ranges::any_of(m_table.pieces(), [&](PieceId enemy) {
            return m_table[enemy].side == m_table[mover].side && m_table[enemy].at != m_table[mover].at &&
                   holdsInZone(enemy, piece);
        });
    }

    /// F-MOV-7, S-MOV-5 and F-LDR-2
    void contact(PieceId mover) {
        const bool isSimple = m_table.rules.simple;
        const Threat threat{mover, m_table[mover].at};
        for (const PieceId unit : enemiesAt(mover, m_table.cellsOf(mover), 1)) {
            const PieceId target = m_state.march.target;
            if (isHeldByAnother(unit, mover) || (target && m_table[target].at != m_table[unit].at))
                continue;
            for (const PieceId leader :
                 isSimple || m_state.march.kind == March::Kind::Dart ? Pieces() : m_table.leadersWith({unit}))
                if (spqr::maySlipAway(m_table, leader))
                    note({Verb::Withdraw, leader}, threat);
            if (m_table.did(unit, Deed::Reacted) || m_table.isEngaged(unit) || m_table.isDoubleDepth(unit) ||
                m_table.is(unit, {SC}) || (isSimple && !m_table.plays(Point::ReactionTurn)))
                continue;
            const int facing = m_table[unit].facing;
            const auto aspect = m_table.aspectOf(unit, mover);
            if (m_table[unit].second && aspect == Aspect::Rear && !isSimple &&
                std::ranges::none_of(m_table.cellsOf(unit),
                                     [this](Cell cell) { return m_table.isRough(cell); }))
                note({.verb = Verb::Face, .piece = unit, .value = (facing + 3) % 6}, threat);
            for (const int turn : {5, 1})
                if (!m_table[unit].second &&
                    (!isSimple || (aspect != Aspect::Front && turnsToward(unit, turn, mover))))
                    note({.verb = Verb::Face, .piece = unit, .value = (facing + turn) % 6}, threat);
        }
    }
    bool turnsToward(PieceId unit, int turn, PieceId mover) const {
        const int facing = m_table[unit].facing;
        return std::ranges::any_of(turn == 1 ? std::array{2, 3} : std::array{5, 4}, [&](int side) {
            return holds(m_table.cellsOf(mover), m_table.next(m_table[unit].at, direction(facing + side)));
        });
    }

    void retireFire(PieceId mover) {
        for (const PieceId unit :
             allowsReactionFire(m_table) ? enemiesAt(mover, m_table.cellsOf(mover), 1) : Pieces())
            if (holdsInZone(unit, mover) && !holds(m_state.march.retireFire, std::pair(unit, mover)) &&
                !whyNotFire(m_table, unit, mover) && rangeOf(m_table, unit) >= 2)
                note({Verb::Fire, unit, mover}, {}, true);
    }

    /// F-STK-1: one that has moved in under a friend draws entry fire only from its rear.
    bool isShielded(PieceId mover, PieceId shooter) const {
        return !m_table.rules.simple && m_table.stackOf(mover).front() != mover &&
               !m_table.hasTo(mover, Aspect::Rear, shooter);
    }

    void entryFire(PieceId mover) {
        const auto hasShot = [&](const Answer& answer) {
            // Against a line command, a unit shoots at one target.
            return std::ranges::any_of(entryFireLike(m_table, answer), [&](const auto& shot) {
                return shot.first == answer.piece &&
                       (shot.second == mover ||
                        (m_table.sequence().activation.lines > 0 && m_table.did(shot.second, Deed::Ordered)));
            });
        };
        for (const PieceId unit :
             allowsReactionFire(m_table) ? enemiesAt(mover, m_table.cellsOf(mover), 1) : Pieces())
            if ((holdsInZone(unit, mover) || m_state.march.kind == March::Kind::Dart) &&
                !isShielded(mover, unit))
                for (const Answer& shot : reactionShots(m_table, unit, mover))
                    if (!hasShot(shot))
                        note(shot, {});
    }

    /// F-ART-3: a scorpion can shoot before a move and after it, so it is asked only about a nearer point on
    /// the way.
    void scorpionFire(PieceId mover, bool goesOn) {
        for (const PieceId unit : m_table.rules.simple ? Pieces() : m_table.pieces()) {
            if (!m_table.is(unit, {SC}) || m_table[unit].side == m_table[mover].side)
                continue;
            const Answer shot{Verb::Fire, unit, mover};
            const int range =
                spqr::whyNoVolley(m_table, unit, mover) ? longestShot + 1 : m_table.distance(unit, mover);
            int& nearest = m_nearest.try_emplace({unit, mover}, range).first->second;

            if (range > nearest || (range == nearest && (goesOn || m_strides == 0)))
                continue;
            nearest = range;
            std::erase_if(m_found, [&shot](const Chance& chance) { return chance.answer == shot; });
            if (goesOn)
                note(shot, {});
        }
    }

    State m_state;
    Table m_table;
    std::vector<Chance> m_found;
    /// By scorpion and mover, the shortest range so far.
    std::map<std::pair<PieceId, PieceId>, int> m_nearest;
    int m_leg = 0;
    int m_strides = 0;
};

struct ReactionTurn {
    PieceId unit;
    PieceId mover;
    Small facing;

    static RuleId ruleOf(const Table& table) { return table.rules.simple ? "S-MOV-5"_rule : "F-MOV-7"_rule; }
    int modifier(const Table& table, Events* reasons) const {
        Modifiers sum(reasons);
        if (!table.rules.simple)
            sum.add(table, table.counter(mover).ma - table.counter(unit).ma, ruleOf(table),
                    "gboh.mod.speed"_say);
        return sum.total();
    }
    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.stands(unit) ||
            (!table.rules.simple && table.is(unit, cavalry) && !table.is(mover, mounted)))
            return false;
        modifier(table, prompt.reasons);
        if (table.rules.simple && !table.isConfirmed(Point::ReactionTurn))
            prompt.explain(table.event(ruleOf(table), "gboh.reaction-turn-unconfirmed"_say).as(Tone::Caveat));
        return askForDie(table, prompt, unit, Purpose::RoutCheck,
                         table.event(ruleOf(table), "gboh.ask.reaction-turn"_say, unit, table.tq(unit)));
    }
    void run(Game& game) const {
        if (!game.stands(unit) || game[unit].facing == facing ||
            (game[unit].second && (game[unit].facing + 3) % 6 != facing))
            return;
        game.say(ruleOf(game), "gboh.turns"_say, unit, Term{"facing", facingIds[facing]});
        for (const PieceId member : game.stackOf(unit))
            game.change(member).facing = facing;
    }
    void take(Game& game, const Answer& answer) const {
        const int roll = game.rolled(answer) + modifier(game, nullptr);
        if (game.rules.simple && roll > game.tq(unit))
            return game.say(ruleOf(game), "gboh.fails"_say, unit, roll);
        run(game);
        if (!game.rules.simple)
            game.hit(unit, std::max(1, spqr::excess(game, unit, roll)), ruleOf(game));
    }
};

/// The reaction itself, once the mover has come that far.
struct React {
    Verb verb = Verb::Decline;
    PieceId piece;
    PieceId target;
    Cell cell;
    Small facing;
    Threat threat;
    bool onRetiring = false;

    void shoot(Game& game) const {
        const Answer shot{verb, piece, target};
        if (spqr::isVolley(game, shot))
            return spqr::whyNoVolley(game, piece, target) ? void() : spqr::volley(game, piece, target);
        Sequence& sequence = game.now.sequence;
        (onRetiring                 ? game.now.march.retireFire
         : verb == Verb::FireScreen ? sequence.screenFire
                                    : sequence.entryFire)
            .emplace_back(piece, target);
        if (whyNotFire(game, Shooter::of(shot), target))
            return;
        game.say(Tone::Heading, game.rules.simple ? "S-MIS-2"_rule : "F-MIS-7"_rule, "fire.declared"_say, piece,
                 target);
        if (game.rules.simple)
            game.caution(Point::ReactionFire, "S-MIS-2"_rule, "gboh.reaction-fire-borrowed"_say);
        game.then({fire(Shooter::of(shot), target, onRetiring ? 2 : 0)});
    }
    void turn(Game& game) const {
        const Pieces stack = game.stackOf(piece);
        std::vector<Step> steps;
        for (const PieceId member : stack) {
            game.note(member, Deed::Reacted);
            if (!game.rules.simple || member == piece)
                steps.emplace_back(ReactionTurn{member, threat.mover, facing});
        }
        for (const PieceId member : game.state.march.kind == March::Kind::Dart ? Pieces() : stack)
            steps.push_back(routIfBroken(game, member));
        game.then(steps);
    }
    void run(Game& game) const {
        // The mover may have routed on the way.
        if (!game.onMap(piece) || !game.stands(target ? target : threat.mover))
            return;
        if (target)
            shoot(game);
        else if (verb == Verb::Face)
            turn(game);
        else if (verb == Verb::Extend && holds(extensionsOf(game, piece), cell))
            extendLine(game, piece, cell, false);
        else if (verb == Verb::WithdrawLine)
            game.then({withdrawLine(piece, threat)});
        else if (verb == Verb::Withdraw)
            game.then({game.isUnit(piece) ? withdraw(piece, threat) : spqr::leaderEvasion(piece)});
        if (game.isUnit(piece) && (verb == Verb::Withdraw || verb == Verb::WithdrawLine))
            game.then(partingShots(game, piece, threat.mover, verb == Verb::WithdrawLine));
    }
};

/// A lone mover stops where the enemy gave way, so that its owner can think again.
struct StopMover {
    static void run(Game& game) {
        if (game.state.march.legs.size() == 1)
            game.now.march.legs.front().strides.clear();
    }
};

struct Settle {
    static void run(Game& game) {
        for (const Leg& leg : game.state.march.legs)
            game.note(leg.movers.front(), Deed::Unanswered, game.state.march.holdsFire && leg.hasSetOut);
    }
};

struct Reactions {
    static bool ask(const Table& table, Prompt& prompt) {
        const std::vector<Chance> chances = ReactionFinder(table).chances();
        if (chances.empty())
            return false;
        prompt.offer({Verb::Decline});
        for (const Chance& chance : chances)
            prompt.offer(chance.answer);
        const March& march = table.state.march;
        const PieceId mover = march.legs.front().movers.front();
        return prompt.choose(
            other(table[mover].side),
            table.event(table.rules.simple ? "S-SEQ-3"_rule : "F-SEQ"_rule,
                        march.legs.size() > 1 ? "gboh.ask.react-to-all"_say : "gboh.ask.react"_say, mover));
    }
    static void run(Game& game) {
        game.then({Settle{}});
        game.then(marchToTheEnd(game));
    }
    static void take(Game& game, const Answer& answer) {
        if (answer.verb == Verb::Decline)
            return run(game);
        const std::vector<Chance> chances = ReactionFinder(game).chances();
        const Chance& chance = *std::ranges::find(chances, answer, &Chance::answer);
        std::vector<Step> steps = marchToTheEnd(game);
        if (chance.leg != everyLeg) {
            // The others of a line wait, and keep their chances open, unless they stand in this one's way.
            const std::vector<Leg>& legs = game.state.march.legs;
            const bool waits = std::ranges::none_of(legs[chance.leg].strides, [&](const Stride& stride) {
                return std::ranges::any_of(legs, [&](const Leg& leg) {
                    return &leg != &legs[chance.leg] &&
                           std::ranges::find_first_of(stride.to, leg.at) != stride.to.end();
                });
            });
            steps.erase(steps.begin() + (waits ? 0 : chance.leg), steps.end());
            steps.push_back(marchOn(chance.leg, chance.strides));
        }
        steps.emplace_back(React{answer.verb, answer.piece, answer.target, answer.cell, answer.value,
                                 chance.threat, chance.onRetiring});
        if (game.isUnit(answer.piece) && !answer.target && answer.verb != Verb::Face)
            steps.emplace_back(StopMover{});
        steps.emplace_back(Reactions{});
        game.then(steps);
    }
};

struct Arrivals {
    March::Kind kind = March::Kind::Move;

    void run(Game& game) const {
        game.now.march = {kind};
        for (const PieceId unit : game.pieces())
            if (game.did(unit, Deed::Unanswered))
                game.now.march.legs.push_back(
                    {{unit}, {}, game.cellsOf(unit), {}, true, kind == March::Kind::Move});
        if (!game.state.march.legs.empty())
            game.then({Reactions{}});
    }
};

struct ReturnFire {
    PieceId shooter;
    PieceId target;
    /// The shot that has been taken already, if an elephant has one more.
    Verb taken = Verb::Decline;

    bool ask(const Table& table, Prompt& prompt) const {
        const PieceId unit = table.isUnit(target) ? table.stackOf(target).front() : PieceId();
        if (!unit || !allowsReactionFire(table))
            return false;
        prompt.offer({Verb::Decline});
        for (const Answer& shot : reactionShots(table, unit, shooter))
            if (shot.verb != taken && !holds(entryFireLike(table, shot), std::pair(unit, shooter)))
                prompt.offer(shot);
        return prompt.options.size() > 1 &&
               prompt.choose(table[unit].side, table.event(table.rules.simple ? "S-MIS-2"_rule : "F-MIS-7"_rule,
                                                           "gboh.ask.return-fire"_say, unit, shooter));
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Decline)
            return;
        if (taken == Verb::Decline)
            game.then({ReturnFire{shooter, target, answer.verb}});
        game.say(Tone::Heading, game.rules.simple ? "S-MIS-2"_rule : "F-MIS-7"_rule, "fire.declared"_say,
                 answer.piece, answer.target);
        game.then({fire(Shooter::of(answer), answer.target)});
    }
};

} // namespace

Step reactAndMarch() {
    return Reactions{};
}

Step answerArrivals(March::Kind kind) {
    return Arrivals{kind};
}

Step returnFire(PieceId shooter, PieceId target) {
    return ReturnFire{shooter, target};
}

} // namespace acies::gboh
