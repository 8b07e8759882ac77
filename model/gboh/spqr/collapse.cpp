#include "model/gboh/spqr/collapse.h"

#include "model/gboh/combat/shock.h"
#include "model/gboh/spqr/rout.h"
#include "model/gboh/turn/movement.h"

namespace acies::gboh::spqr {
namespace {

int margin(const Table& table, PieceId unit) {
    return table[unit].hits - table.tq(unit);
}

bool wouldRout(const Table& table, PieceId unit) {
    return table.isUnit(unit) && margin(table, unit) >= 0;
}

Pieces inFileOrder(const Shock& shock) {
    Pieces all = shock.attackers;
    all.insert(all.end(), shock.defenders.begin(), shock.defenders.end());
    std::ranges::sort(all);
    return all;
}

/// A phalanx's saving roll, or at the brink any other unit's TQ check.
struct Save {
    PieceId unit;
    bool atBrink = false;

    bool isPhalanx(const Table& table) const { return table.is(unit, {UnitType::PH}); }
    int modifier(const Table& table, Events* reasons) const {
        Modifiers sum(reasons);
        sum.add(table, std::max(0, margin(table, unit)), "F-COL-1"_rule, "gboh.mod.beyond"_say);
        sum.add(table, holds(table.shock().attackers, unit) ? 3 : 0, "F-COL-1"_rule, "gboh.mod.attacked"_say);
        return sum.total();
    }
    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.stands(unit) || (!atBrink && (!isPhalanx(table) || !wouldRout(table, unit))))
            return false;
        if (isPhalanx(table))
            modifier(table, prompt.reasons);
        return askForDie(table, prompt, unit, isPhalanx(table) ? Purpose::Save : Purpose::Brink,
                         table.event(atBrink ? "F-COL-3"_rule : "F-COL-1"_rule,
                                     isPhalanx(table) ? "gboh.ask.save"_say : "gboh.ask.brink"_say, unit,
                                     table.tq(unit)));
    }
    void take(Game& game, const Answer& answer) const {
        const RuleId rule = atBrink ? "F-COL-3"_rule : "F-COL-1"_rule;
        const bool passes = isPhalanx(game) ? game.rolled(answer) + modifier(game, nullptr) <= game.tq(unit)
                                            : excess(game, unit, game.rolled(answer)) == 0;
        if (!passes) {
            game.mark(unit, Mark::Broken, atBrink);
            if (atBrink && holds(game.shock().defenders, unit))
                game.now.shock.noPursuit = true;
            return game.say(rule, "gboh.fails"_say, unit, game.rolled(answer));
        }
        game.change(unit).hits = std::max(0, game.tq(unit) - (isPhalanx(game) ? 1 : 2));
        game.mark(unit, Mark::Saved);
        game.say(rule, "gboh.stands"_say, Count{game[unit].hits}, unit);
    }
};

struct BreakOne {
    PieceId unit;
    Cell cause;

    void run(Game& game) const {
        if (wouldRout(game, unit))
            game.mark(unit, Mark::Broken);
        game.then({rout(unit, cause)});
    }
};

/// Defenders run first.
struct RoutTheBroken {
    void run(Game& game) const {
        std::vector<Step> routs;
        for (Pieces side : {game.shock().defenders, game.shock().attackers}) {
            std::ranges::sort(side);
            std::ranges::transform(side, std::back_inserter(routs),
                                   [](PieceId unit) { return rout(unit, {}); });
        }
        game.then(routs);
    }
};

/// F-COL-2
void spareOneSide(Game& game) {
    const Shock& shock = game.shock();
    const auto furthest = [&](const Pieces& units, bool advancing) {
        int most = 0;
        for (const PieceId unit : units)
            most = std::max(most, margin(game, unit) +
                                      (advancing ? terrainHits(game, unit, {shock.held.front()}) : 0));
        return most;
    };
    const bool attackersHold = furthest(shock.attackers, true) <= furthest(shock.defenders, false);
    for (const PieceId unit : attackersHold ? shock.attackers : shock.defenders) {
        if (!game.stands(unit))
            continue;
        game.change(unit).hits = game.tq(unit) - 1;
        game.say("F-COL-2"_rule, "gboh.outlasts"_say, Count{game[unit].hits}, unit);
    }
}

struct Break {
    void run(Game& game) const {
        for (const PieceId unit : inFileOrder(game.shock()))
            game.mark(unit, Mark::Broken, wouldRout(game, unit));
        game.then({RoutTheBroken{}});
    }
};

struct Collapse {
    void run(Game& game) const {
        const Pieces all = inFileOrder(game.shock());
        if (std::ranges::all_of(all, [&game](PieceId unit) { return wouldRout(game, unit); }))
            spareOneSide(game);
        std::vector<Step> steps;
        for (const PieceId unit : all)
            if (!game.shock().byPosition || !holds(game.shock().defenders, unit))
                steps.emplace_back(Save{unit});
        steps.emplace_back(Break{});
        game.then(steps);
    }
};

struct BrinkChecks {
    void run(Game& game) const {
        std::vector<Step> steps;
        for (const PieceId unit : inFileOrder(game.shock()))
            if (game.stands(unit) && margin(game, unit) == -1 && game.inEnemyZone(unit) &&
                !game[unit].has(Mark::Saved))
                steps.emplace_back(Save{unit, true});
        steps.emplace_back(RoutTheBroken{});
        game.then(steps);
    }
};

} // namespace

int checkedTq(const Table& table, PieceId unit) {
    return table.tq(table.isDoubleDepth(unit) ? unit : table.stackOf(unit).front());
}

int excess(const Table& table, PieceId unit, int die) {
    const Pieces stack = table.stackOf(unit);
    const Counter& top = table.counter(stack.front());
    const Counter& bottom = table.counter(stack.back());
    const bool mixed = top.unitClass != bottom.unitClass ||
                       (!top.colour.empty() && !bottom.colour.empty() && top.colour != bottom.colour);
    return std::max(0, die + (mixed && !table.isDoubleDepth(unit) ? 1 : 0) - checkedTq(table, unit));
}

Step routIfBroken(PieceId unit) {
    return routIfBrokenBy(unit, {});
}

Step routIfBrokenBy(PieceId unit, Cell cause) {
    return BreakOne{unit, cause};
}

Step collapse() {
    return Collapse{};
}

Step brinkChecks() {
    return BrinkChecks{};
}

} // namespace acies::gboh::spqr
