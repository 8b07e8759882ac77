#include "model/gboh/spqr/clash.h"

#include "model/gboh/combat/shock.h"
#include "model/gboh/spqr/leader_elephant.h"

namespace acies::gboh::spqr {
namespace {

using enum UnitType;
constexpr RuleId shiftRule = "F-SHIFT"_rule;
constexpr int lastColumn = 13;

int sizeShift(const Table& table, const Shock& shock) {
    UnitTypes types;
    const auto sizeOf = [&](const Pieces& units) {
        int size = 0;
        for (const PieceId unit : units) {
            size += table.counter(unit).size;
            types.set(table.counter(unit).type);
        }
        return size;
    };
    const int attack = sizeOf(shock.attackers);
    int defence = sizeOf(shock.defenders);
    // F-EL-7: a leader's elephant adds its Size, and its type does not count.
    for (const PieceId elephant : mountsWith(table, shock.defenders))
        defence += table.counter(elephant).size;
    if (types.has(SK) || (types.has(EL) && types.size() > 1))
        return 0;
    // The ratio is rounded the attacker's way only in a charge.
    const auto [smaller, larger] = std::minmax(attack, defence);
    const bool roundsUp = isCharging(table, shock) == (attack >= defence);
    return ((larger + (roundsUp ? smaller - 1 : 0)) / smaller - 1) * (attack >= defence ? 1 : -1);
}

int heightShift(const Table& table, const Shock& shock) {
    std::vector<int> levels;
    for (const PieceId unit : shock.attackers)
        for (const Cell cell : table.cellsOf(unit))
            levels.push_back(table.level(cell));
    const auto [lowest, highest] = std::ranges::minmax(levels);
    const auto isHigher = [&](PieceId unit) {
        return std::ranges::any_of(table.cellsOf(unit), [&](Cell cell) { return table.level(cell) > highest; });
    };
    const auto isLower = [&](PieceId unit) {
        return std::ranges::all_of(table.cellsOf(unit), [&](Cell cell) { return table.level(cell) < lowest; });
    };
    if (std::ranges::any_of(shock.defenders, isHigher))
        return std::ranges::all_of(shock.defenders, isHigher) ? -2 : -1;
    return std::ranges::all_of(shock.defenders, isLower) ? 1 : 0;
}

int wallOfPikesShift(const Table& table, const Shock& shock) {
    const PieceId phalanx = shock.defenders.front();
    const auto isPhalanx = [&table](PieceId unit) { return table.is(unit, {PH}); };
    if (!isPhalanx(phalanx) || !table.stands(phalanx) || !isCharging(table, shock) ||
        std::ranges::any_of(shock.attackers, isPhalanx) ||
        aspectStruck(table, shock, shock.attackers.front()) != Aspect::Front)
        return 0;
    const auto isCovered = [&](Cell flank) {
        return std::ranges::any_of(table.pieces(), [&](PieceId unit) {
            return isPhalanx(unit) && table.stands(unit) && table[unit].side == table[phalanx].side &&
                   (holds(table.cellsOf(unit), flank) || table.controls(unit, flank));
        });
    };
    const int covered =
        static_cast<int>(std::ranges::count_if(table.cellsTo(phalanx, Aspect::Flank), isCovered));
    return -covered * (table.is(shock.attackers.front(), {HI}) ? 1 : 2);
}

bool isSuperiorByPosition(const Table& table, const Shock& shock) {
    const PieceId attacker = shock.attackers.front();
    const PieceId defender = shock.defenders.front();
    const Aspect aspect = aspectStruck(table, shock, attacker);
    const auto threatens = [&](PieceId enemy) {
        const auto controlled = [&](Cell cell) { return table.controls(enemy, cell); };
        return table[enemy].side != table[attacker].side && canShock(table, enemy) &&
               std::ranges::any_of(table.cellsOf(attacker), controlled) &&
               table.aspectOf(attacker, enemy) != Aspect::Front;
    };
    const bool exempt = (aspect == Aspect::Flank && table.is(defender, {SK})) ||
                        (table.is(defender, {EL}) && table.is(attacker, cavalry | UnitTypes{EL}));
    return aspect != Aspect::Front && !exempt && std::ranges::none_of(table.pieces(), threatens);
}

Superiority weaponSuperiority(const Table& table, PieceId attacker, PieceId defender) {
    const std::string cell =
        table.charts().cell("superiority", table.chartTypeOf(defender), table.typeOf(attacker));
    const bool hasRunOut = table.counter(defender).missile != Missile::None && !table.hasMissiles(defender);
    const bool outweighs =
        table.counter(attacker).unitClass == "Indian" && table.counter(defender).unitClass == "African";
    if (cell == "AS" || (cell == "e" && outweighs))
        return Superiority::Attacker;
    return cell == "DS" || (cell == "DSm" && !hasRunOut) ? Superiority::Defender : Superiority::None;
}

void addLeader(const Table& table, const Pieces& units, int sign, Modifiers& sum) {
    auto leaders = table.shock().fallen;
    std::erase_if(leaders, [&](const auto& one) { return table[one.first].side != table[units.front()].side; });
    const bool hasFallen = !leaders.empty();
    for (const PieceId leader : hasFallen ? Pieces() : table.leadersWith(units))
        leaders.emplace_back(leader, table.rating(leader, Rating::Charisma));
    if (leaders.empty())
        return;
    const auto [best, charisma] = std::ranges::max(leaders, {}, &std::pair<PieceId, int>::second);
    sum.add(table, sign * (hasFallen ? -charisma - 2 : charisma), "F-SHK"_rule,
            hasFallen ? "gboh.mod.fallen"_say : "gboh.mod.charisma"_say, best);
}

} // namespace

ShockHits hitsOf(const Table& table, const Clash& clash, int row, Events* reasons) {
    const Shock& shock = table.shock();
    const auto printed = [&](const char* chart) {
        return table.charts().number(chart, std::to_string(row), std::to_string(clash.column)).value_or(0);
    };
    const auto explain = [&](RuleId rule, Key key, const auto&... arguments) {
        if (reasons != nullptr)
            reasons->push_back(table.event(rule, key, arguments...));
    };
    ShockHits hits{printed("attacker-hits"), printed("defender-hits")};
    explain("F-CRT"_rule, "gboh.result"_say, row, hits.attacker, hits.defender);
    hits.attacker *= clash.superiority == Superiority::Defender ? 3 : 1;
    if (clash.superiority == Superiority::Attacker)
        hits.defender *= clash.byPosition && table.isDoubleDepth(shock.defenders.front()) ? 3 : 2;
    if (std::ranges::all_of(shock.defenders, [&table](PieceId unit) { return table.is(unit, {SK}); })) {
        hits.attacker = std::min(hits.attacker / 2, 1);
        explain("F-SHK"_rule, "gboh.against-skirmishers"_say);
    }
    if (const PieceId named = shock.defenders.front(); table.is(shock.attackers.front(), {LC}) &&
                                                       table.stands(named) &&
                                                       table.is(named, {PH, HI, LG, MI, BI})) {
        hits.defender /= 2;
        explain("F-SHK"_rule, "gboh.light-horse"_say);
    }
    if (shock.passThrough) {
        hits = {std::max(0, hits.attacker - 1), hits.defender / 2};
        explain("F-EL-1"_rule, "gboh.pass-through-hits"_say);
    }
    return hits;
}

bool canShock(const Table& table, PieceId unit) {
    return table.stands(unit) && !table.is(unit, {SK, SC}) && !table.counter(unit).isMount &&
           !table[unit].has(Mark::Column) &&
           (!table.is(unit, {LI, LC}) || table.counter(unit).missile != Missile::Bow);
}

std::string_view clashHeading(std::string_view type) {
    return type == "RC" ? "HC" : type == "SC" ? "LI" : type;
}

std::optional<int> baseColumn(const Table& table, const Shock& shock) {
    const auto heading = [&table](PieceId unit) { return clashHeading(table.typeOf(unit)); };
    const Aspect aspect = aspectStruck(table, shock, shock.attackers.front());
    return table.charts().number(std::string("clash-") + aspectIds[indexOf(aspect)],
                                 heading(shock.defenders.front()), heading(shock.attackers.front()));
}

Clash clashOf(const Table& table, Events* reasons) {
    const Shock& shock = table.shock();
    const PieceId attacker = shock.attackers.front();
    const PieceId defender = shock.defenders.front();
    const auto isDepleted = [&table](PieceId unit) { return table[unit].has(Mark::Depleted); };
    const auto isSheltered = [&table](PieceId unit) {
        return std::ranges::all_of(table.cellsOf(unit), [&table](Cell cell) {
            return table.terrain(cell) == Terrain::Woods || table.terrain(cell) == Terrain::Marsh;
        });
    };
    Modifiers column(reasons);
    column.add(table, baseColumn(table, shock).value_or(1), "F-CLASH"_rule, "gboh.column"_say, attacker,
               aspectStruck(table, shock, attacker), defender);
    column.add(table, sizeShift(table, shock), shiftRule, "gboh.shift.size"_say);
    column.add(table, std::ranges::all_of(shock.defenders, isSheltered) ? -1 : 0, shiftRule,
               "gboh.shift.terrain"_say);
    column.add(table, heightShift(table, shock), shiftRule, "gboh.shift.height"_say);
    column.add(table, std::ranges::any_of(shock.attackers, isDepleted) ? -1 : 0, shiftRule,
               "gboh.shift.depleted"_say);
    column.add(table, std::ranges::any_of(shock.defenders, isDepleted) ? 1 : 0, shiftRule,
               "gboh.shift.depleted"_say);
    column.add(table, wallOfPikesShift(table, shock), shiftRule, "gboh.shift.pikes"_say);

    Clash clash{.column = std::clamp(column.total(), 1, lastColumn),
                .byPosition = isSuperiorByPosition(table, shock)};
    const bool meetsColumn = table[defender].has(Mark::Column);
    clash.superiority =
        clash.byPosition || meetsColumn ? Superiority::Attacker : weaponSuperiority(table, attacker, defender);
    if (reasons != nullptr && meetsColumn)
        reasons->push_back(table.event("F-MOV-8"_rule, "gboh.superior-column"_say));
    else if (reasons != nullptr && clash.byPosition && table.isDoubleDepth(defender))
        reasons->push_back(table.event("F-DD-4"_rule, "gboh.superior-double-depth"_say));
    else if (reasons != nullptr && clash.superiority != Superiority::None)
        reasons->push_back(table.event(clash.byPosition ? "F-SHK"_rule : "F-SUP"_rule,
                                       clash.byPosition ? "gboh.superior-position"_say
                                       : clash.superiority == Superiority::Attacker
                                           ? "gboh.superior-attacker"_say
                                           : "gboh.superior-defender"_say));
    Modifiers leaders(reasons);
    addLeader(table, shock.attackers, 1, leaders);
    addLeader(table, shock.defenders, -1, leaders);
    clash.modifier = leaders.total();
    return clash;
}

} // namespace acies::gboh::spqr
