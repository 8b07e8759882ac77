#include "model/gboh/spqr/shock.h"

#include "model/gboh/combat/declaration.h"
#include "model/gboh/combat/shock.h"
#include "model/gboh/spqr/clash.h"
#include "model/gboh/spqr/collapse.h"
#include "model/gboh/spqr/engaged.h"
#include "model/gboh/spqr/leader_check.h"
#include "model/gboh/spqr/leader_elephant.h"
#include "model/gboh/spqr/pass_through.h"
#include "model/gboh/spqr/pursuit.h"
#include "model/gboh/spqr/roman_command.h"
#include "model/gboh/turn/movement.h"

namespace acies::gboh::spqr {
namespace {

using enum UnitType;
constexpr RuleId shockRule = "F-SHK"_rule;

/// Step 3.
bool owesCheck(const Table& table, PieceId unit) {
    const Shock& shock = table.shock();
    if (holds(shock.attackers, unit))
        return table[unit].moved && std::ranges::any_of(shock.defenders, [&](PieceId target) {
                   return table.hasTo(unit, Aspect::Front, target) && table.stands(target) &&
                          !table.is(target, {SK});
               });
    return std::ranges::any_of(shock.attackers, [&](PieceId charger) {
        const bool shrugsOff = table.is(unit, {PH, HI, LG}) && table.is(charger, {LI}) &&
                               table.aspectOf(unit, charger) == Aspect::Front;
        return table[charger].moved && table.hasTo(charger, Aspect::Front, unit) && !shrugsOff;
    });
}

/// F-DD-3: of a pair, the top phalanx checks first, or the lower one if it is attacked in the rear.
bool checksFirst(const Table& table, PieceId unit) {
    if (!table.isDoubleDepth(unit))
        return true;
    const bool fromRear = holds(table.shock().defenders, unit) &&
                          std::ranges::any_of(table.shock().attackers, [&](PieceId enemy) {
                              return table[enemy].moved && table.aspectOf(unit, enemy) == Aspect::Rear;
                          });
    return unit == (fromRear ? table.stackOf(unit).back() : table.stackOf(unit).front());
}

struct PreShockCheck {
    PieceId unit;

    int modifier(const Table& table, Events* reasons) const {
        const Shock& shock = table.shock();
        const auto isOfKind = [&table](PieceId one, std::string_view kind) {
            return table.is(one, {EL}) && table.counter(one).unitClass == kind;
        };
        const bool isOutmatched =
            isOfKind(unit, "African") &&
            std::ranges::any_of(holds(shock.attackers, unit) ? shock.defenders : shock.attackers,
                                [&](PieceId enemy) { return isOfKind(enemy, "Indian"); });
        const bool meetsSpears = table.is(unit, {EL}) && holds(shock.attackers, unit) &&
                                 std::ranges::any_of(shock.defenders, [&](PieceId enemy) {
                                     return table.is(enemy, heavyFoot) &&
                                            table.hasTo(unit, Aspect::Front, enemy) &&
                                            table.aspectOf(enemy, unit) == Aspect::Front;
                                 });
        Modifiers sum(reasons);
        sum.add(table, meetsSpears ? 1 : 0, shockRule, "gboh.mod.spears"_say);
        const bool defends = holds(shock.defenders, unit);
        const auto pressesOnIt = [&](PieceId enemy) {
            return table.isDoubleDepth(enemy) && table.hasTo(enemy, Aspect::Front, unit);
        };
        sum.add(table, defends && std::ranges::any_of(shock.attackers, pressesOnIt) ? 1 : 0, "F-DD-3"_rule,
                "gboh.mod.against-depth"_say);
        sum.add(table, defends && table.isDoubleDepth(unit) ? -1 : 0, "F-DD-3"_rule, "gboh.mod.depth"_say);
        sum.add(table, isOutmatched ? 1 : 0, "F-EL-6"_rule, "gboh.mod.african"_say);
        sum.add(table, shock.passThrough && holds(shock.defenders, unit) ? 1 : 0, "F-EL-1"_rule,
                "gboh.mod.open-ranks"_say);
        return sum.total();
    }
    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.isUnit(unit))
            return false;
        modifier(table, prompt.reasons);
        return askForDie(table, prompt, unit, Purpose::PreShock,
                         table.event(shockRule, "gboh.ask.pre-shock"_say, unit, checkedTq(table, unit)));
    }
    void take(Game& game, const Answer& answer) const {
        const int roll = game.rolled(answer) + modifier(game, nullptr);
        const int hits = excess(game, unit, roll);
        if (hits == 0)
            return game.say(shockRule, "gboh.passes"_say, unit, roll);
        for (const PieceId partner :
             game.isDoubleDepth(unit) && checksFirst(game, unit) ? game.stackOf(unit) : Pieces())
            if (partner != unit)
                game.then({PreShockCheck{partner}});
        game.hit(unit, hits, shockRule);
    }
};

/// F-MIS-5
void spendJavelins(Game& game, const Pieces& units) {
    for (const PieceId unit : units) {
        if (!game.isUnit(unit) || game.is(unit, mounted) || game.counter(unit).missile != Missile::Javelin ||
            !game.hasMissiles(unit))
            continue;
        game.mark(unit, Mark::MissileLow, false);
        game.mark(unit, Mark::MissileNone);
        game.say("F-MIS-5"_rule, "gboh.missiles-none"_say, unit);
    }
}

/// An advance costs its hits, but never routs (F-ADV-1).
void wear(Game& game, PieceId unit, int hits, RuleId why) {
    game.hit(unit, std::min(hits, game.tq(unit) - 1 - game[unit].hits), why);
}

/// F-MOV-6, for a phalanx that swings about a half which is in an enemy zone.
struct Wheel {
    PieceId unit;

    bool ask(const Table& table, Prompt& prompt) const {
        return table.stands(unit) && askForDie(table, prompt, unit, Purpose::RoutCheck,
                                               table.event("F-ADV-2"_rule, "gboh.ask.wheel"_say, unit));
    }
    void take(Game& game, const Answer& answer) const {
        wear(game, unit, std::max(1, excess(game, unit, game.rolled(answer))), "F-MOV-6"_rule);
    }
};

struct Advances {
    bool beforeShock = false;

    /// F-ADV-2: the phalanx's half that faces the one enemy left to its front, if it must wheel in about that
    /// half.
    static Cell wheelsAbout(const Table& table, PieceId unit) {
        Cells enemies = table.cellsTo(unit, Aspect::Front);
        std::erase_if(enemies, [&](Cell cell) {
            return table.unitsAt(cell).empty() || table[table.unitsAt(cell).front()].side == table[unit].side;
        });
        const auto vacated = std::ranges::count_if(table.cellsTo(unit, Aspect::Front), [&table](Cell cell) {
            return holds(table.shock().held, cell) && table.unitsAt(cell).empty();
        });
        if (enemies.size() != 1 || vacated != 1)
            return {};
        return std::ranges::min(table.cellsOf(unit), {},
                                [&](Cell half) { return table.board().distance(half, enemies.front()); });
    }

    static void advance(Game& game, PieceId unit) {
        const std::vector<Advance> ways = advancesOf(game, unit);
        const Cell fixed = game.isDoubleDepth(unit) ? Cell() : wheelsAbout(game, unit);
        auto way = std::ranges::find_if(
            ways, [fixed](const Advance& one) { return one.pivots && holds(one.to, fixed); });
        if (way == ways.end())
            way = std::ranges::find(ways, false, &Advance::pivots);
        if (way == ways.end())
            return;
        for (const PieceId member : game.stackOf(unit))
            wear(game, member, terrainHits(game, member, way->to) + (way->pivots ? 1 : 0), "F-TER"_rule);
        makeAdvance(game, unit, *way, way->pivots ? "F-ADV-2"_rule : "F-ADV-1"_rule);
        if (way->pivots && isWheeling(game, unit, fixed))
            game.then({Wheel{unit}});
    }

    void run(Game& game) const {
        Pieces order = beforeShock ? game.shock().freed : game.shock().attackers;
        const PieceId superior =
            game.shock().superiority == Superiority::Attacker ? game.shock().attackers.front() : PieceId();
        std::ranges::stable_sort(order, {}, [&](PieceId unit) {
            return std::tuple(!game.shock().pursues || unit != game.shock().pursuer, unit != superior,
                              -game.tq(unit));
        });
        std::erase_if(order, [&](PieceId unit) {
            return !game.stands(unit) || (beforeShock && game.inEnemyZone(unit)) || ridesOn(game, unit);
        });
        Cells left;
        for (const PieceId unit : order) {
            if (holds(left, game[unit].at))
                continue;
            advance(game, unit);
            // A pursuer does not stop to turn.
            if (game.shock().pursues && unit == game.shock().pursuer)
                game.note(unit, Deed::Advanced, false);
            left.push_back(game[unit].at);
        }
    }
};

/// The order in which spare hits fall (step 10): the named unit, then each stack from the side that is
/// struck.
Pieces sharers(const Table& table, const Pieces& units, bool fromRear) {
    // F-DD-4: a pair's odd hit is always the top phalanx's.
    Pieces order = table.isDoubleDepth(units.front()) ? Pieces() : Pieces{units.front()};
    for (const PieceId unit : units) {
        Pieces stack = table.stackOf(unit);
        if (fromRear && !table.isDoubleDepth(unit))
            std::ranges::reverse(stack);
        std::ranges::copy_if(stack, std::back_inserter(order),
                             [&](PieceId one) { return holds(units, one) && !holds(order, one); });
    }
    return order;
}

/// Step 10 for the defenders. A phalanx's owner may hand their hits out as he pleases.
struct HandOut {
    Small hits;

    bool ask(const Table& table, Prompt& prompt) const {
        const Shock& shock = table.shock();
        const auto isPhalanx = [&table](PieceId unit) { return table.is(unit, {PH}); };
        if (hits == 0 || !isPhalanx(shock.attackers.front()) || shock.defenders.size() < 2 ||
            std::ranges::any_of(shock.defenders, isPhalanx))
            return false;
        prompt.offer({Verb::Done});
        for (const PieceId unit : shock.defenders)
            if (table.isUnit(unit))
                prompt.offer({Verb::Pick, unit});
        prompt.piece = shock.attackers.front();
        prompt.purpose = Purpose::HandOut;
        return prompt.choose(table[prompt.piece].side,
                             table.event(shockRule, "gboh.ask.hand-out"_say, Count{hits}, prompt.piece));
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Done)
            return run(game);
        game.hit(answer.piece, 1, shockRule);
        game.then({HandOut{hits - 1}});
    }
    void run(Game& game) const {
        const Shock& shock = game.shock();
        Pieces defenders = shock.defenders;
        std::erase_if(defenders, [&game](PieceId unit) { return !game.isUnit(unit); });
        if (!defenders.empty())
            game.share(
                sharers(game, defenders, aspectStruck(game, shock, shock.attackers.front()) == Aspect::Rear),
                hits, shockRule);
    }
};

struct Roll {
    bool ask(const Table& table, Prompt& prompt) const {
        if (spqr::whyNotShock(table, table.shock()))
            return false;
        const Clash clash = clashOf(table, prompt.reasons);
        prompt.target = table.shock().defenders.front();
        return askForDie(table, prompt, table.shock().attackers.front(), Purpose::Shock,
                         table.event(shockRule, "gboh.ask.shock-column"_say, clash.column));
    }
    void run(Game& game) const {
        game.now.shock.decided = true;
        game.say(shockRule, "combat.called-off"_say);
    }
    void take(Game& game, const Answer& answer) const {
        Shock& shock = game.now.shock;
        const Clash clash = clashOf(game);
        shock.superiority = clash.superiority;
        shock.byPosition = clash.byPosition;
        const int roll = game.rolled(answer) + clash.modifier;
        if (roll != answer.value)
            game.say(shockRule, "gboh.mod.total"_say, roll - answer.value, roll);
        Events reasons;
        const auto [attacker, defender] = hitsOf(game, clash, rowFor(roll), &reasons);
        for (const Event& reason : reasons)
            game.tell(reason);
        game.share(sharers(game, shock.attackers, false), attacker, shockRule);
        game.then({HandOut{defender}, spillOntoMounts()});
        for (const Pieces& side : {shock.attackers, shock.defenders}) {
            spendJavelins(game, side);
            for (const PieceId unit : side)
                game.mark(unit, Mark::Saved, false);
        }
    }
};

/// After the pre-shock routs, the units that are still in contact fight on, and the other attackers advance.
struct FightOn {
    void run(Game& game) const {
        Shock& shock = game.now.shock;
        const Shock before = shock;
        keepThoseInContact(game, shock);
        Pieces fighting = shock.attackers;
        fighting.insert(fighting.end(), shock.defenders.begin(), shock.defenders.end());
        for (Pieces spent : {before.attackers, before.defenders}) {
            std::erase_if(spent, [&fighting](PieceId unit) { return holds(fighting, unit); });
            spendJavelins(game, spent);
        }
        if (fighting.empty()) {
            shock = before;
            shock.decided = true;
        }
        std::ranges::copy_if(before.attackers, std::back_inserter(shock.freed),
                             [&fighting](PieceId unit) { return !holds(fighting, unit); });
        game.then({DiagonalAdvance{true}, Advances{true}});
    }
};

/// The steps that follow the pre-shock checks, unless those have decided it.
struct AfterPreShock {
    enum class Stage : std::uint8_t { Leaders, Result, Collapse, Brink, Advance };
    Stage stage = Stage::Leaders;

    /// F-MOV-8
    static void breakColumns(Game& game) {
        for (const PieceId unit : game.shock().defenders) {
            if (!game.stands(unit) || !game[unit].has(Mark::Column))
                continue;
            game.mark(unit, Mark::Column, false);
            game.say("F-MOV-8"_rule, "gboh.leaves-column"_say, unit);
            game.hit(unit, 1, "F-MOV-8"_rule);
        }
    }
    void run(Game& game) const {
        const Shock& shock = game.shock();
        if (stage == Stage::Advance) {
            breakColumns(game);
            game.then({engage()});
        }
        if (shock.decided)
            return;
        Pieces fighting = shock.attackers;
        fighting.insert(fighting.end(), shock.defenders.begin(), shock.defenders.end());
        switch (stage) {
        case Stage::Leaders: return game.then(leaderChecks(game, fighting));
        case Stage::Result: return game.then({Roll{}});
        case Stage::Collapse: return game.then({collapse()});
        case Stage::Brink: return game.then({brinkChecks()});
        case Stage::Advance: return game.then({DiagonalAdvance{}, Advances{}, passThrough()});
        }
    }
};

struct Begin {
    void run(Game& game) const {
        std::vector<Step> steps;
        for (const PieceId unit : game.pieces())
            if ((holds(game.shock().attackers, unit) || holds(game.shock().defenders, unit)) &&
                owesCheck(game, unit) && checksFirst(game, unit))
                steps.emplace_back(PreShockCheck{unit});

        game.then(steps);
    }
};

} // namespace

Refusal whyNotShock(const Table& table, const Shock& shock) {
    if (Refusal refusal = whyNoContact(table, shock))
        return refusal;
    for (const PieceId unit : shock.attackers)
        if (!canShock(table, unit))
            return table.event(shockRule, "gboh.refuse.attacker"_say, unit);
    for (const PieceId unit : shock.attackers)
        for (const PieceId target : shock.defenders)
            if (table.is(unit, cavalry) && table.is(target, {EL}) &&
                table.aspectOf(target, unit) == Aspect::Front)
                return table.event("F-EL-4"_rule, "gboh.refuse.elephant"_say, unit);
    for (const PieceId unit : shock.attackers)
        if (Refusal refusal = whyNotTriariiCharge(table, unit))
            return refusal;
    if (!baseColumn(table, shock))
        return table.event("F-CLASH"_rule, "gboh.refuse.no-cell"_say, shock.attackers.front(),
                           shock.defenders.front());
    return std::nullopt;
}

std::vector<Step> stepsFromResult() {
    using enum AfterPreShock::Stage;
    return {AfterPreShock{Result}, AfterPreShock{Collapse}, AfterPreShock{Brink}, AfterPreShock{Advance}};
}

std::vector<Step> shockSteps(bool withPursuit) {
    std::vector<Step> steps{passThroughChoice(), Begin{}, collapse(), FightOn{},
                            AfterPreShock{AfterPreShock::Stage::Leaders}};
    std::ranges::copy(stepsFromResult(), std::back_inserter(steps));
    if (withPursuit)
        steps.insert(steps.end() - 1, pursuitCheck());
    return steps;
}

} // namespace acies::gboh::spqr
