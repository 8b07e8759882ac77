#include "model/gboh/simple/shock.h"

#include "model/gboh/combat/shock.h"
#include "model/gboh/simple/results.h"

namespace acies::gboh::simple {
namespace {

using enum UnitType;
constexpr int mostEitherWay = 3;

/// S-SHK-7
bool isFrontal(const Table& table, const Shock& shock, PieceId attacker) {
    const auto threatens = [&](PieceId enemy) {
        return table.stands(enemy) && table[enemy].side != table[attacker].side &&
               table.hasTo(enemy, Aspect::Front, attacker) && table.aspectOf(attacker, enemy) != Aspect::Front;
    };
    return aspectStruck(table, shock, attacker) == Aspect::Front ||
           std::ranges::any_of(table.pieces(), threatens);
}

std::optional<int> weapons(const Table& table, const Shock& shock) {
    const PieceId attacker = shock.attackers.front();
    return table.charts().number(isFrontal(table, shock, attacker) ? "weapons-front" : "weapons-flank",
                                 table.chartTypeOf(shock.defenders.front()), table.typeOf(attacker));
}

/// S-DRM-3
int sizeModifier(const Table& table, const Shock& shock) {
    UnitTypes types;
    for (const Pieces& side : {shock.attackers, shock.defenders})
        for (const PieceId unit : side)
            types.set(table.counter(unit).type);
    const auto sizeOf = [&](const Pieces& units) {
        int size = 0;
        for (const PieceId unit : units)
            size += types.size() == 1 || !table.is(unit, {SK, EL, CH}) ? table.counter(unit).size : 0;
        return size;
    };
    const int attack = sizeOf(shock.attackers);
    const int defence = sizeOf(shock.defenders);
    const auto [smaller, larger] = std::minmax(attack, defence);
    return (smaller == 0            ? 0
            : larger >= 2 * smaller ? 2
            : larger >= smaller + 2 ? 1
                                    : 0) *
           (attack > defence ? 1 : -1);
}

int hitsOf(const Table& table, const Pieces& units) {
    int hits = 0;
    for (const PieceId unit : units)
        hits += table[unit].hits;
    return hits;
}

/// S-DRM-6: one who is stacked with them, or a hero within two hexes who is himself in a shock this turn.
PieceId leaderFor(const Table& table, const Pieces& units) {
    if (const Pieces stacked = table.leadersWith(units); !stacked.empty())
        return stacked.front();
    for (const PieceId hero : table.pieces())
        if (table.counter(hero).heroic && table[hero].has(Mark::Fought) &&
            table[hero].side == table[units.front()].side &&
            std::ranges::any_of(units, [&](PieceId unit) { return table.distance(hero, unit) <= 2; }))
            return hero;
    return {};
}

/// S-DRM-9: of the rows that apply, the one that is best for the defender.
void addTerrain(const Table& table, Modifiers& sum, Events* reasons) {
    const Cell from = table[table.shock().attackers.front()].at;
    std::vector<const char*> rows;
    for (const PieceId defender : table.shock().defenders) {
        for (const Cell cell : table.cellsOf(defender)) {
            const int climb = table.level(cell) - table.level(from);
            if (table.terrain(cell) != Terrain::Clear)
                rows.push_back(terrainIds[indexOf(table.terrain(cell))]);
            if (climb != 0)
                rows.push_back(climb > 1 ? "up-more" : climb > 0 ? "up" : "down");
            if (table.crossesStream(from, cell))
                rows.push_back("stream");
        }
    }
    std::optional<int> best;
    bool unknown = false;
    for (const char* row : rows) {
        const auto modifier = table.charts().number("simple-terrain", row, "shock");
        unknown = unknown || !modifier;
        best = modifier && (!best || modifier < best) ? modifier : best;
    }
    sum.add(table, best.value_or(0), "S-DRM-9"_rule, "gboh.mod.terrain"_say);
    if (unknown && reasons != nullptr)
        reasons->push_back(table.event("S-DRM-9"_rule, "gboh.terrain-unknown"_say).as(Tone::Caveat));
}

/// What the result does to each stack of one side, unless its hits have done more already.
void addEffects(const Table& table, const Pieces& units, const Pieces& enemies, std::string_view effect,
                std::map<PieceId, Step>& steps) {
    for (const PieceId unit : units) {
        const Pieces stack = table.stackOf(unit);
        if (stack.front() != unit)
            continue;
        const auto touches = [&](PieceId enemy) { return table.distance(enemy, unit) == 1; };
        const Cells enemy = table.cellsOf(*std::ranges::find_if(enemies, touches));
        const Cell from = std::ranges::min(enemy, {}, [&](Cell cell) { return table.distance(unit, cell); });
        const auto sound = std::ranges::find_if(stack, [&table](PieceId one) { return !table.isBroken(one); });
        const bool flips = std::ranges::any_of(stack, [&table](PieceId one) {
            return table.isBroken(one) && table.counter(one).hasReducedSide && !table[one].has(Mark::Reduced);
        });
        if (effect == "routs") {
            steps.emplace(unit, rout(unit, from));
            continue;
        }
        struct Both {
            PieceId unit;
            PieceId sound;
            Cell from;
            /// To a rout check; -1 for a plain retreat.
            Small addition;

            void run(Game& game) const {
                if (sound)
                    game.then({addition < 0 ? retreat(sound, from) : routCheck(sound, from, addition)});
                game.then({routIfBroken(unit, from)});
            }
        };
        const bool fallsBack = effect != "-" && sound != stack.end() && !flips;
        steps.emplace(unit, Both{unit, fallsBack ? *sound : PieceId(), from,
                                 effect == "retreats"  ? -1
                                 : effect == "check+2" ? 2
                                                       : 0});
    }
}

/// S-RES-7
struct Advances {
    void run(Game& game) const {
        Cells entered;
        for (const PieceId unit : game.shock().attackers) {
            if (!game.isUnit(unit) || holds(entered, game[unit].at))
                continue;
            if (const std::vector<Advance> ways = advancesOf(game, unit); !ways.empty())
                makeAdvance(game, unit, ways.front(), "S-RES-7"_rule);
            entered.push_back(game[unit].at);
        }
        const auto isHorse = [&game](PieceId unit) { return game.isUnit(unit) && game.is(unit, cavalry); };
        if (std::ranges::any_of(game.shock().attackers, isHorse) &&
            std::ranges::none_of(game.shock().defenders, [&game](PieceId unit) { return game.isUnit(unit); }))
            game.say(Tone::Caveat, "S-PUR-1"_rule, "gboh.pursuit-unknown"_say);
    }
};

struct Roll {
    bool ask(const Table& table, Prompt& prompt) const {
        if (simple::whyNotShock(table, table.shock()))
            return false;
        const int modifier = shockModifier(table, prompt.reasons);
        prompt.target = table.shock().defenders.front();
        return askForDie(table, prompt, table.shock().attackers.front(), Purpose::Shock,
                         table.event("S-DRM"_rule, "gboh.ask.shock-modifier"_say, modifier));
    }
    void run(Game& game) const { game.say("S-SHK-1"_rule, "combat.called-off"_say); }
    void take(Game& game, const Answer& answer) const {
        const Shock& shock = game.shock();
        const int roll = game.rolled(answer) + shockModifier(game);
        const std::string row = std::to_string(rowFor(roll));
        const Charts& charts = game.charts();
        const int attacker = charts.number("results", row, "attacker-hits").value_or(0);
        const int defender = charts.number("results", row, "defender-hits").value_or(0);
        if (roll != answer.value)
            game.say("S-DRM"_rule, "gboh.mod.total"_say, roll - answer.value, roll);
        game.say("S-CRT"_rule, "gboh.result"_say, roll, attacker, defender);
        if (shock.attackers.size() + shock.defenders.size() > 2)
            game.tell(game.recalled(Point::HitsShared, game.event("S-RES-3"_rule, "gboh.sharing"_say)));
        game.share(shock.attackers, attacker, "S-CRT"_rule);
        game.share(shock.defenders, defender, "S-CRT"_rule);
        std::map<PieceId, Step> inFileOrder;
        addEffects(game, shock.attackers, shock.defenders, charts.cell("results", row, "attacker"),
                   inFileOrder);
        addEffects(game, shock.defenders, shock.attackers, charts.cell("results", row, "defender"),
                   inFileOrder);
        std::vector<Step> steps;
        steps.reserve(inFileOrder.size() + 1);
        for (const auto& [unit, step] : inFileOrder)
            steps.push_back(step);
        steps.emplace_back(DiagonalAdvance{});
        steps.emplace_back(Advances{});
        game.then(steps);
    }
};

} // namespace

Refusal whyNotShock(const Table& table, const Shock& shock) {
    if (Refusal refusal = whyNoContact(table, shock))
        return refusal;
    const auto frontal = [&](PieceId unit) { return isFrontal(table, shock, unit); };
    if (frontal(shock.attackers.front()) && !std::ranges::all_of(shock.attackers, frontal))
        return table.event("S-SHK-5"_rule, "gboh.refuse.name-the-flank"_say);
    if (!weapons(table, shock))
        return table.event("S-WPN"_rule, "gboh.refuse.no-cell"_say, shock.attackers.front(),
                           shock.defenders.front());
    return std::nullopt;
}

int shockModifier(const Table& table, Events* reasons) {
    const Shock& shock = table.shock();
    const PieceId attacker = shock.attackers.front();
    const PieceId defender = shock.defenders.front();
    const bool frontal = isFrontal(table, shock, attacker);
    const auto limited = [](int amount) { return std::clamp(amount, -mostEitherWay, mostEitherWay); };
    const auto throwsPila = [&table](PieceId unit) { return table[unit].moved && table.is(unit, {LG}); };
    const bool meetsPikes =
        frontal && table.is(defender, {PH}) && table[attacker].moved && !table.is(attacker, heavyFoot);
    Modifiers sum(reasons);
    sum.add(table, weapons(table, shock).value_or(0), "S-DRM-1"_rule, "gboh.mod.weapons"_say, attacker,
            frontal ? Aspect::Front : aspectStruck(table, shock, attacker), defender);
    sum.add(table,
            limited(table.tq(table.stackOf(attacker).front()) - table.tq(table.stackOf(defender).front())),
            "S-DRM-2"_rule, "gboh.mod.quality"_say);
    sum.add(table, sizeModifier(table, shock), "S-DRM-3"_rule, "gboh.mod.size"_say);
    sum.add(table, limited(hitsOf(table, shock.defenders) - hitsOf(table, shock.attackers)), "S-DRM-4"_rule,
            "gboh.mod.hits"_say);
    sum.add(table, isCharging(table, shock) ? 1 : 0, "S-DRM-5"_rule, "gboh.mod.charge"_say);
    for (const auto& [units, sign] : {std::pair(&shock.attackers, 1), std::pair(&shock.defenders, -1)})
        if (const PieceId leader = leaderFor(table, *units))
            sum.add(table, sign, "S-DRM-6"_rule, "gboh.mod.leader"_say, leader);
    sum.add(table, std::ranges::any_of(shock.attackers, throwsPila) ? 1 : 0, "S-DRM-7"_rule,
            "gboh.mod.pila"_say);
    sum.add(table, meetsPikes ? -1 : 0, "S-DRM-8"_rule, "gboh.mod.pikes"_say);
    addTerrain(table, sum, reasons);
    return sum.total();
}

Step shock() {
    return Roll{};
}

} // namespace acies::gboh::simple
