#include "model/gboh/combat/shock.h"

namespace acies::gboh {
namespace {

Pieces withStacks(const Table& table, const Pieces& named) {
    Pieces all;
    for (const PieceId unit : named) {
        Pieces stack = table.isUnit(unit) ? table.stackOf(unit) : Pieces();
        stack.insert(stack.begin(), unit);
        for (const PieceId member : stack)
            if (!holds(all, member))
                all.push_back(member);
    }
    return all;
}

} // namespace

Shock shockBetween(const Table& table, const Pieces& attackers, const Pieces& defenders) {
    Shock shock{withStacks(table, attackers), withStacks(table, defenders)};
    for (const PieceId defender : shock.defenders)
        std::ranges::copy(table.cellsOf(defender), std::back_inserter(shock.held));
    shock.againstRouters =
        std::ranges::none_of(shock.defenders, [&table](PieceId unit) { return table.stands(unit); });
    return shock;
}

Refusal whyNoContact(const Table& table, const Shock& shock) {
    const RuleId rule = table.rules.simple ? "S-SHK-1"_rule : "F-SHK"_rule;
    const Side side = table[shock.attackers.front()].side;
    for (const PieceId unit : shock.attackers)
        if (!table.stands(unit) || table[unit].side != side ||
            (table[unit].has(Mark::Column) && !table.rules.simple))
            return table.event(rule, "gboh.refuse.attacker"_say, unit);
    for (const PieceId unit : shock.attackers)
        if (table[unit].has(Mark::Pursued) && !shock.noPursuit)
            return table.event("F-PUR-1"_rule, "gboh.refuse.pursued"_say, unit);
    for (const PieceId unit : shock.defenders)
        if (!table.isUnit(unit) || table[unit].side == side)
            return table.event(rule, "refuse.not-enemy"_say);
    for (const PieceId unit : shock.attackers)
        if (std::ranges::none_of(shock.defenders,
                                 [&](PieceId target) { return table.hasTo(unit, Aspect::Front, target); }))
            return table.event(rule, "gboh.refuse.not-facing"_say, unit);
    for (const PieceId target : shock.defenders)
        if (std::ranges::none_of(shock.attackers,
                                 [&](PieceId unit) { return table.hasTo(unit, Aspect::Front, target); }))
            return table.event(rule, "gboh.refuse.not-faced"_say, target);
    return std::nullopt;
}

Aspect aspectStruck(const Table& table, const Shock& shock, PieceId attacker) {
    for (const PieceId defender : shock.defenders)
        if (table.hasTo(attacker, Aspect::Front, defender))
            return *table.aspectOf(defender, attacker);
    return Aspect::Front;
}

bool isCharging(const Table& table, const Shock& shock) {
    return std::ranges::any_of(shock.attackers, [&table](PieceId unit) { return table[unit].moved; });
}

std::vector<Advance> advancesOf(const Table& table, PieceId attacker) {
    const auto isFree = [&](Cell cell) {
        return cell && table.isPassable(cell) && table.unitsAt(cell).empty();
    };
    const auto isVacated = [&](Cell cell) { return isFree(cell) && holds(table.shock().held, cell); };
    const Cells own = table.cellsOf(attacker);
    const int facing = table[attacker].facing;
    std::vector<Advance> found;
    for (const Direction way : sidesOf(facing, Aspect::Front))
        if (const Cells to = shifted(table, own, way);
            std::ranges::all_of(to, isFree) && std::ranges::any_of(to, isVacated))
            found.push_back({to, facing});
    const auto filled = [&](const Advance& advance) { return std::ranges::count_if(advance.to, isVacated); };
    if (found.size() == 2 && filled(found[0]) != filled(found[1]))
        found.erase(std::ranges::min_element(found, {}, filled));
    // The owner's choice comes first, and then the named defender's hex.
    std::ranges::stable_sort(found, {}, [&shock = table.shock()](const Advance& advance) {
        return std::pair(!holds(advance.to, shock.slant), !holds(advance.to, shock.held.front()));
    });
    for (const Cell centre : table.cellsTo(attacker, Aspect::Front)) {
        if (own.size() < 2 || !isVacated(centre) ||
            table.board().distance(own[0], centre) + table.board().distance(own[1], centre) > 2)
            continue;
        for (const Cells& to : {Cells{own[0], centre}, Cells{centre, own[1]}})
            found.push_back({to, facingAlong(table, to, facing), true});
    }
    return found;
}

bool DiagonalAdvance::ask(const Table& table, Prompt& prompt) const {
    for (const PieceId unit : beforeShock ? table.shock().freed : table.shock().attackers) {
        if (!table.stands(unit) || (!table[unit].second && table.rules.simple) ||
            (table.shock().pursues && unit == table.shock().pursuer) ||
            (beforeShock && table.inEnemyZone(unit)))
            continue;
        std::vector<Advance> ways = advancesOf(table, unit);
        std::erase_if(ways, [](const Advance& way) { return way.pivots; });
        if (ways.size() < 2)
            continue;
        for (const Advance& way : ways)
            for (const Cell cell : way.to)
                if (!holds(ways[0].to, cell) || !holds(ways[1].to, cell))
                    prompt.offer({.verb = Verb::Advance, .piece = unit, .cell = cell});
        prompt.piece = unit;
        return prompt.choose(table[unit].side,
                             !table[unit].second
                                 ? table.event("F-ADV-1"_rule, "gboh.ask.advance-to"_say, unit)
                                 : table.event(table.rules.simple ? "S-RES-7"_rule : "F-ADV-2"_rule,
                                               "gboh.ask.slant"_say, unit));
    }
    return false;
}

void DiagonalAdvance::take(Game& game, const Answer& answer) {
    game.now.shock.slant = answer.cell;
}

void makeAdvance(Game& game, PieceId attacker, const Advance& advance, RuleId rule) {
    const Pieces stack = game.stackOf(attacker);
    const Cell entered =
        *std::ranges::find_if(advance.to, [&game](Cell cell) { return holds(game.shock().held, cell); });
    game.say(rule,
             advance.pivots                    ? "gboh.pivots"_say
             : game.counter(attacker).twoHexes ? "gboh.advances"_say
                                               : "gboh.advances-may-turn"_say,
             attacker, entered);
    game.move(stack, advance.to);
    for (const PieceId unit : stack) {
        game.change(unit).facing = advance.facing;
        game.note(unit, Deed::Advanced, !advance.pivots);
        if (!advance.pivots)
            game.now.shock.advanced.push_back(unit);
    }
    game.note(stack.front(), Deed::Unanswered, !game.rules.simple);
}

} // namespace acies::gboh
