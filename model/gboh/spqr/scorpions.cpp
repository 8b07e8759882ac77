#include "model/gboh/spqr/scorpions.h"

#include "model/gboh/combat/missiles.h"

namespace acies::gboh::spqr {
namespace {

constexpr RuleId modeRule = "F-ART-2"_rule;
constexpr RuleId volleyRule = "F-ART-3"_rule;
constexpr int mostVolleys = 2;

} // namespace

Refusal whyNotTrundle(const Table& table, PieceId unit) {
    if (!table.is(unit, {UnitType::SC}) || table.rules.simple)
        return std::nullopt;
    if (!table[unit].has(Mark::Limbered))
        return table.event(modeRule, "gboh.refuse.emplaced"_say, unit);
    return table.did(unit, Deed::ChangedMode) ? table.event(modeRule, "gboh.refuse.one-thing"_say) : Refusal();
}

Refusal whyNotChangeMode(const Table& table, PieceId unit) {
    if (!table.stands(unit) || !table.is(unit, {UnitType::SC}) || table.rules.simple)
        return table.event(modeRule, "refuse.not-now"_say);
    const bool isBusy =
        table.did(unit, Deed::ChangedMode) || table.did(unit, Deed::Moved) || table.did(unit, Deed::Fired);
    return isBusy ? table.event(modeRule, "gboh.refuse.one-thing"_say) : Refusal();
}

void changeMode(Game& game, PieceId unit) {
    game.mark(unit, Mark::Limbered, !game[unit].has(Mark::Limbered));
    game.note(unit, Deed::ChangedMode);
    game.say(Tone::Heading, modeRule,
             game[unit].has(Mark::Limbered) ? "gboh.limbers"_say : "gboh.unlimbers"_say, unit);
}

bool isVolley(const Table& table, const Answer& answer) {
    return answer.verb == Verb::Fire && !table.rules.simple && table.isUnit(answer.piece) &&
           table.is(answer.piece, {UnitType::SC});
}

Refusal whyNoVolley(const Table& table, PieceId unit, PieceId target) {
    if (!target)
        return table.event(volleyRule, "refuse.not-enemy"_say);
    const Progress& progress = table.progress(unit);
    if (table.did(unit, Deed::ChangedMode) || progress.recovered > 0)
        return table.event(modeRule, "gboh.refuse.one-thing"_say);
    if (table[unit].side == table.state.side ? table.did(unit, Deed::Fired) || progress.phases >= mostVolleys
                                             : progress.shots >= mostVolleys)
        return table.event(volleyRule, "gboh.refuse.volleys"_say, unit);
    return whyNotFire(table, unit, target);
}

void volley(Game& game, PieceId unit, PieceId target) {
    const bool isOwnPhase = game[unit].side == game.state.side;
    (isOwnPhase ? game.progressOf(unit).phases : game.progressOf(unit).shots) += 1;
    game.note(unit, Deed::Fired, isOwnPhase);
    game.say(Tone::Heading, volleyRule, "fire.declared"_say, unit, target);
    game.then({fire(unit, target)});
}

} // namespace acies::gboh::spqr
