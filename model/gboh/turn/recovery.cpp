#include "model/gboh/turn/recovery.h"

#include "model/gboh/combat/missiles.h"
#include "model/gboh/spqr/roman_command.h"
#include "model/gboh/turn/harassment.h"
#include "model/gboh/turn/leader_range.h"

namespace acies::gboh {
namespace {

using enum UnitType;

RuleId recoveryRuleOf(const Table& table) {
    return table.rules.simple ? "S-RES-8"_rule : "F-REC-1"_rule;
}

} // namespace

Refusal whyNoRest(const Table& table, PieceId unit, RuleId rule) {
    if (std::ranges::any_of(table.cellsOf(unit),
                            [&table](Cell cell) { return table.terrain(cell) != Terrain::Clear; }))
        return table.event(rule, "gboh.refuse.not-clear"_say, unit);
    if (const PieceId enemy = table.enemyBeside(unit))
        return table.event(rule, "gboh.refuse.unsafe"_say, unit, enemy);
    return std::nullopt;
}

PieceId shooterAt(const Table& table, PieceId unit, bool harassing) {
    const auto reaches = [&](Shooter shooter) {
        return isArmed(table, shooter) && isWithinReach(table, shooter, unit);
    };
    for (const PieceId enemy : table.pieces())
        if (table[enemy].side != table[unit].side && table.stands(enemy) &&
            !(harassing && table.isEngaged(enemy)) &&
            (reaches(enemy) || reaches({enemy, true}) ||
             (harassing && table.hasMissiles(enemy) && !whyNoHarassment(table, enemy, unit))))
            return enemy;
    return {};
}

Refusal whyNotRecover(const Table& table, PieceId unit) {
    const RuleId rule = recoveryRuleOf(table);
    if (!table.rules.recovery)
        return table.event(rule, "gboh.refuse.no-recovery"_say);
    if (!table.stands(unit) || table[unit].hits == 0 || table[unit].has(Mark::Rallied))
        return table.event(rule, "gboh.refuse.recover"_say);
    if (Refusal refusal = whyNoRest(table, unit, rule))
        return refusal;
    const auto commands = [&](PieceId leader) {
        return table.is(leader, {Leader}) && table[leader].side == table[unit].side &&
               spqr::mayCommand(table, leader, unit) && isInRange(table, leader, unit);
    };
    if (std::ranges::none_of(table.pieces(), commands))
        return table.event("F-ORD-3"_rule, "gboh.refuse.no-commander"_say, unit);
    return std::nullopt;
}

int recover(Game& game, PieceId unit, int most) {
    const PieceId enemy = shooterAt(game, unit, true);
    const int hits = std::min<int>(enemy ? 1 : most, game[unit].hits);
    game.change(unit).hits -= hits;
    game.say(Tone::Heading, recoveryRuleOf(game), "gboh.recovers"_say, Count{hits}, unit, game[unit].hits);
    if (enemy)
        game.say(recoveryRuleOf(game), "gboh.recovers-under-fire"_say, enemy);
    if (game.rules.simple)
        game.caution(Point::RecoveryAlike, recoveryRuleOf(game), "gboh.recovery-borrowed"_say);
    return hits;
}

} // namespace acies::gboh
