#include "model/gboh/combat/missiles.h"

#include "model/gboh/combat/sight.h"
#include "model/gboh/simple/results.h"
#include "model/gboh/spqr/collapse.h"
#include "model/gboh/spqr/leader_check.h"

namespace acies::gboh {
namespace {

constexpr RuleId missileRule = "F-MIS"_rule;

std::optional<int> tabled(const Table& table, Shooter shooter, int range) {
    const auto [chart, row] = weaponOf(table, shooter);
    return table.charts().number(table.charts().find(table.rules.simple, chart, row, std::to_string(range)));
}

/// Whether the shot has only SPQR's figure to go by (S-MIS).
bool isBorrowed(const Table& table, std::string_view chart, std::string_view row, std::string_view column) {
    return table.rules.simple &&
           table.charts().find(true, chart, row, column) == table.charts().find(false, chart, row, column);
}

/// F-MIS-3: one hex farther, at a lower target.
bool isLongShot(const Table& table, Shooter shooter, PieceId target) {
    const auto [from, to] = lineOfFire(table, shooter.unit, target);
    const int range = table.distance(shooter.unit, target);
    return !tabled(table, shooter, range) && tabled(table, shooter, range - 1) &&
           table.level(to) < table.level(from);
}

/// F-MIS-1: through its front or a flank.
bool isInArc(const Table& table, PieceId shooter, PieceId target) {
    const auto [from, to] = lineOfFire(table, shooter, target);
    return passesThrough(table, shooter, from, to, Aspect::Front) ||
           passesThrough(table, shooter, from, to, Aspect::Flank);
}

bool isOnTheMove(const Table& table, PieceId unit) {
    return table.state.strict ? table.did(unit, Deed::OnTheMove) : table[unit].moved;
}

struct Fire {
    PieceId shooter;
    PieceId target;
    Small countsAs;
    bool isWithdrawing = false;
    bool byScreen = false;

    Shooter weapon() const { return {shooter, byScreen}; }
    Missile missile(const Table& table) const {
        return byScreen ? Missile::Bow : table.counter(shooter).missile;
    }

    int range(const Table& table) const {
        return countsAs > 0 ? int{countsAs} : table.distance(shooter, target);
    }

    /// F-STK-2: the top unit, or the bottom one from the rear.
    PieceId struck(const Table& table) const {
        const auto [from, to] = lineOfFire(table, shooter, target);
        const bool fromRear = passesThrough(table, target, to, from, Aspect::Rear) &&
                              !passesThrough(table, target, to, from, Aspect::Flank);
        return fromRear ? table.stackOf(target).back() : table.stackOf(target).front();
    }

    int modifier(const Table& table, Events* reasons) const {
        const auto [from, to] = lineOfFire(table, shooter, target);
        const PieceId unit = struck(table);
        const bool isLight = missile(table) == Missile::Bow || missile(table) == Missile::Sling;
        const bool atShields = isLight && range(table) == 1 && table.hasTo(unit, Aspect::Front, shooter);
        Modifiers sum(reasons);
        const auto [chart, weaponRow] = weaponOf(table, weapon());
        bool borrows = isBorrowed(table, chart, weaponRow, std::to_string(range(table)));
        const auto add = [&](bool applies, const char* row, Key key) {
            const Charts& charts = table.charts();
            borrows = borrows || (applies && isBorrowed(table, "missile-modifiers", row, "add"));
            if (applies)
                sum.add(
                    table,
                    charts.number(charts.find(table.rules.simple, "missile-modifiers", row, "add")).value_or(0),
                    missileRule, key);
        };
        add(table.terrain(to) == Terrain::Woods, "woods", "gboh.mod.woods"_say);
        add(table.is(unit, heavyFoot) && !atShields, "heavy-foot", "gboh.mod.armour"_say);
        add(table.is(unit, heavyFoot) && atShields, "point-blank", "gboh.mod.shields"_say);
        add(table.is(unit, {UnitType::SK}), "skirmishers", "gboh.mod.skirmishers"_say);
        add(!byScreen && (isWithdrawing || isOnTheMove(table, shooter)) && shootsWorseOnTheMove(table, shooter),
            "moving", "gboh.mod.moving"_say);
        add(!table.rules.simple && table[shooter].has(Mark::Depleted), "depleted", "gboh.mod.depleted"_say);
        if (borrows && reasons != nullptr)
            reasons->push_back(table.event("S-MIS"_rule, "gboh.missiles-borrowed"_say).as(Tone::Caveat));
        return sum.total();
    }

    bool ask(const Table& table, Prompt& prompt) const {
        if (whyNotFire(table, weapon(), target))
            return false;
        if (!table.isUnit(target)) {
            prompt.explain(table.event("F-LDR-1"_rule, "gboh.shot-at-leader"_say));
        } else if (const auto needed = tabled(table, weapon(), range(table))) {
            prompt.explain(table.event(missile(table) == Missile::Bolt ? "F-ART-4"_rule : missileRule,
                                       "gboh.to-hit"_say, *needed));
            modifier(table, prompt.reasons);
        } else {
            prompt.explain(table.event("F-MIS-3"_rule, "gboh.long-shot"_say));
            if (table.rules.simple)
                prompt.explain(table.event("S-MIS"_rule, "gboh.missiles-borrowed"_say).as(Tone::Caveat));
        }
        prompt.target = target;
        return askForDie(table, prompt, shooter, Purpose::Fire,
                         byScreen ? table.event("F-EL-2"_rule, "gboh.ask.screen-fire"_say, shooter, target)
                                  : table.event(missileRule, "ask.fire"_say, shooter, target));
    }
    void run(Game& game) const { game.tell(*whyNotFire(game, weapon(), target)); }

    void spendMissiles(Game& game, int die) const {
        const Mark low = byScreen ? Mark::ScreenLow : Mark::MissileLow;
        const bool runsOut = game[shooter].has(low) || game.is(shooter, {UnitType::LG});
        const bool runsLow = die >= (missile(game) == Missile::Javelin ? 7 : 9);
        if ((!runsOut && !runsLow) || missile(game) == Missile::Bolt)
            return;
        game.mark(shooter, low, !runsOut);
        game.mark(shooter, byScreen ? Mark::ScreenNone : Mark::MissileNone, runsOut);
        if (byScreen)
            return game.say("F-EL-2"_rule, runsOut ? "gboh.screen-none"_say : "gboh.screen-low"_say, shooter);
        game.say(game.is(shooter, {UnitType::LG}) ? "F-MIS-5"_rule : "F-MIS-4"_rule,
                 runsOut ? "gboh.missiles-none"_say : "gboh.missiles-low"_say, shooter);
    }
    void shootAtLeader(Game& game, int die) const {
        if (die == 0)
            game.then(spqr::leaderChecks(game, {target}));
        else
            game.say(Tone::Miss, missileRule, "gboh.miss"_say, die);
        spendMissiles(game, die);
    }

    void take(Game& game, const Answer& answer) const {
        const int die = answer.value;
        if (!game.isUnit(target))
            return shootAtLeader(game, die);
        const PieceId unit = struck(game);
        const auto needed = tabled(game, weapon(), range(game));
        if (needed ? game.rolled(answer) + modifier(game, nullptr) <= *needed : game.rolled(answer) <= 0)
            game.hit(unit, game.is(unit, {UnitType::EL}) && !game.is(shooter, {UnitType::EL}) ? 2 : 1,
                     missileRule);
        else
            game.say(Tone::Miss, missileRule, "gboh.miss"_say, die);
        if (game.tracksAmmunition())
            spendMissiles(game, die);
        // F-HD: all the shots are simultaneous, so no one routs until they are over.
        if (game.state.march.kind != March::Kind::Dart)
            game.then({game.rules.simple ? simple::routIfBroken(unit, game[shooter].at)
                                         : spqr::routIfBrokenBy(unit, game[shooter].at)});
        if (die == 0 && !game.rules.simple)
            game.then(spqr::leaderChecks(game, {unit}));
    }
};

} // namespace

bool hasScreen(const Table& table, PieceId unit) {
    return !table.rules.simple && table.is(unit, {UnitType::EL}) && !table.counter(unit).isMount;
}

bool isArmed(const Table& table, Shooter shooter) {
    return shooter.isScreen ? hasScreen(table, shooter.unit) && !table[shooter.unit].has(Mark::ScreenNone)
                            : table.hasMissiles(shooter.unit);
}

std::pair<const char*, std::string> weaponOf(const Table& table, Shooter shooter) {
    const Missile missile = table.counter(shooter.unit).missile;
    if (shooter.isScreen)
        return {"missiles", "elephant-screen"};
    if (missile == Missile::Bolt)
        return {"artillery", "scorpion"};
    const char* name = missile == Missile::Bow ? "bow" : missile == Missile::Sling ? "sling" : "javelin";
    return {"missiles", std::string(table.is(shooter.unit, mounted) ? "mounted-" : "foot-") + name};
}

int rangeOf(const Table& table, PieceId unit) {
    int range = table.hasMissiles(unit) ? longestShot : 0;
    while (range > 0 && !tabled(table, unit, range))
        --range;
    return range;
}

bool isWithinReach(const Table& table, Shooter shooter, PieceId target) {
    const int range = table.distance(shooter.unit, target);
    return range <= longestShot && (tabled(table, shooter, range) || isLongShot(table, shooter, target)) &&
           isInArc(table, shooter.unit, target) && canSee(table, shooter.unit, target);
}

bool isTarget(const Table& table, PieceId piece) {
    return table.isUnit(piece) ? table.topAt(table[piece].at) == piece
                               : table.onMap(piece) && !table.rules.simple && !table.topAt(table[piece].at);
}

Refusal whyNotFire(const Table& table, Shooter weapon, PieceId target) {
    const PieceId shooter = weapon.unit;
    if (!table.stands(shooter) || !isArmed(table, weapon))
        return table.event(missileRule, "gboh.refuse.no-missiles"_say, shooter);
    if (table[shooter].has(Mark::Column) && !table.rules.simple)
        return table.event("F-MOV-8"_rule, "gboh.refuse.no-missiles"_say, shooter);

    if ((!table.isUnit(target) && !isTarget(table, target)) || table[target].side == table[shooter].side)
        return table.event(missileRule, "refuse.not-enemy"_say);
    if (table[shooter].has(Mark::Limbered))
        return table.event("F-ART-2"_rule, "gboh.refuse.limbered"_say, shooter);
    for (const PieceId unit : {shooter, target})
        if (table.isEngaged(unit))
            return table.event("F-ENG-2"_rule, "gboh.refuse.engaged"_say, unit);
    if (Refusal refusal = table.forbids(house::Act::Fire, shooter, target))
        return refusal;
    if (table.rules.simple && table.is(shooter, {UnitType::LG}))
        return table.event("S-MIS-1"_rule, "gboh.refuse.pila"_say);
    if (table.stackOf(shooter).front() != shooter)
        return table.event("F-STK-2"_rule, "gboh.refuse.underneath"_say, shooter);
    if (isOnTheMove(table, shooter) && table.isLightArchers(shooter))
        return table.event("F-MIS-1"_rule, "gboh.refuse.archers-moved"_say);
    if (!tabled(table, weapon, table.distance(shooter, target)) && !isLongShot(table, weapon, target))
        return table.event(missileRule, "gboh.refuse.range"_say, Count{table.distance(shooter, target)},
                           shooter);
    if (!isInArc(table, shooter, target))
        return table.event("F-MIS-1"_rule, "gboh.refuse.behind"_say, shooter);
    if (!canSee(table, shooter, target))
        return table.event("F-MIS-2"_rule, "gboh.refuse.no-sight"_say, target);
    return std::nullopt;
}

bool shootsWorseOnTheMove(const Table& table, PieceId unit) {
    return table.counter(unit).missile != Missile::Javelin || table.is(unit, mounted);
}

Step fire(Shooter shooter, PieceId target, int range) {
    return Fire{shooter.unit, target, range, false, shooter.isScreen};
}

Step fireWhileWithdrawing(PieceId shooter, PieceId target) {
    return Fire{shooter, target, 2, true};
}

} // namespace acies::gboh
