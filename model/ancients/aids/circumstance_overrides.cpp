#include "model/ancients/aids/circumstance_overrides.h"

#include "model/ancients/game.h"

namespace acies::ancients {
namespace {

using enum Circumstance;

/// One who has been flipped away comes back before another is borrowed.
PieceId leaderToBorrow(const Table& table, PieceId unit) {
    if (table.leaderAt(table[unit].at))
        return {};
    for (const DisplacedLeader& displaced : table.state.overridden.leaders)
        if (table[displaced.leader].fate == Fate::Waiting && table.helps(displaced.leader, unit))
            return displaced.leader;
    const std::vector<PieceId> all = helpersOf(table, unit, table.board().size());
    return all.empty() ? PieceId() : all.front();
}

/// With a friendly unit if he can be, since alone he would give support as well.
Cell seatBeside(const Table& table, PieceId unit) {
    Cell seat = table[unit].at;
    for (const Cell cell : table.board().neighbours(table[unit].at)) {
        const PieceId there = table.pieceAt(cell);
        if (there && table[there].side == table[unit].side && !table.leaderAt(cell))
            return cell;
        seat = cell && !there ? cell : seat;
    }
    return seat;
}

void borrow(Game& game, PieceId leader, PieceId roller = {}) {
    if (std::ranges::count(game.state.overridden.leaders, leader, &DisplacedLeader::leader) == 0)
        game.now.overridden.leaders.push_back({leader, game[leader].at, game.unitAt(game[leader].at), roller});
}

void giveBack(Game& game, const DisplacedLeader& displaced) {
    const PieceState& leader = game[displaced.leader];
    if (leader.fate == Fate::Eliminated || leader.fate == Fate::Left)
        return;
    const Cell home = game.isUnit(displaced.unit) ? game[displaced.unit].at : displaced.from;
    Cell nearest;
    for (int index = 0; index < game.board().size(); ++index) {
        const Cell cell(index);
        const PieceId there = game.pieceAt(cell);
        const bool hasRoom =
            leader.at == cell || (!game.leaderAt(cell) && (!there || game[there].side == leader.side));
        if (hasRoom && (!nearest || game.board().distance(cell, home) < game.board().distance(nearest, home)))
            nearest = cell;
    }
    if (nearest)
        game.put(displaced.leader, nearest);
}

void overrule(Game& game, PieceId unit, bool on, Mark yes, Mark no) {
    game.now.overridden.any = true;
    game.mark(unit, yes, on);
    game.mark(unit, no, !on);
}

} // namespace

std::vector<Answer> circumstanceOverridesFor(const Table& table, const Prompt& prompt) {
    const bool defends = prompt.purpose == Purpose::Defend;
    const PieceId roller = defends ? prompt.target : prompt.piece;
    const PieceId target = defends ? prompt.piece : prompt.target;
    const Purpose purpose = defends ? Purpose::Attack : prompt.purpose;
    if (table.isStrict() || !isStrike(purpose) || purpose == Purpose::ReRoll || !table.isUnit(roller))
        return {};
    std::vector<Answer> found;
    const auto offer = [&](PieceId unit, Circumstance circumstance, bool matters) {
        if (matters && table.isUnit(unit))
            found.push_back({.verb = Verb::Flip, .piece = unit, .subject = static_cast<int>(circumstance)});
    };
    offer(roller, Moved, purpose == Purpose::Fire || purpose == Purpose::Attack);
    offer(roller, LeaderNear,
          purpose != Purpose::Fire && purpose != Purpose::Pilum &&
              (applies(table, roller, LeaderNear) || leaderToBorrow(table, roller)));
    offer(roller, Outflanked, purpose == Purpose::BattleBack && table.rules.reads.has(Reads::Outflanking));
    offer(target, LeaderAttached,
          table.isUnit(target) && (table.helperOf(target) || leaderToBorrow(table, target)));
    offer(target, Supported, true);
    offer(target, RetreatBlocked, true);
    offer(target, UnitsBehind, table.isUnit(target) && table.is(target, groups::elephants));
    return found;
}

Refusal whyNotOverrideCircumstance(const Table& table, const Prompt& prompt, const Answer& answer) {
    if (holds(circumstanceOverridesFor(table, prompt), answer))
        return std::nullopt;
    return table.event(overrideRule, "refuse.no-flip"_say);
}

void overrideCircumstance(Game& game, const Answer& answer) {
    const PieceId unit = answer.piece;
    const auto circumstance = static_cast<Circumstance>(int{answer.subject});
    const bool on = !applies(game, unit, circumstance);
    game.say(Tone::Override, overrideRule, on ? "override.flip-on"_say : "override.flip-off"_say, unit,
             Term{"circumstance", circumstanceIds[answer.subject]});
    switch (circumstance) {
    case Moved:
        game.change(unit).setMoved(on ? 1 : 0);
        game.change(unit).began = on ? Cell() : game[unit].at;
        return;
    case Outflanked: return overrule(game, unit, on, Mark::Outflanked, Mark::NotOutflanked);
    case Supported: return overrule(game, unit, on, Mark::Supported, Mark::Unsupported);
    case RetreatBlocked:
    case UnitsBehind:
        game.mark(unit, Mark::UnitsBehind, on && circumstance == UnitsBehind);
        return overrule(game, unit, on, Mark::HemmedIn, Mark::RoomToRetreat);
    default: break;
    }
    // The leader is really moved for the while, so that every rule about him works as it is.
    game.now.overridden.any = true;
    if (on) {
        const PieceId leader = leaderToBorrow(game, unit);
        borrow(game, leader, circumstance == LeaderNear ? unit : PieceId());
        return game.put(leader, circumstance == LeaderNear ? seatBeside(game, unit) : game[unit].at);
    }
    for (const PieceId leader : helpersOf(game, unit, circumstance == LeaderNear ? 1 : 0)) {
        borrow(game, leader);
        game.lift(leader, Fate::Waiting);
    }
}

void endOverridesOfRoll(Game& game, PieceId roller) {
    std::vector<DisplacedLeader>& leaders = game.now.overridden.leaders;
    for (const DisplacedLeader& displaced : leaders)
        if (displaced.roller == roller)
            giveBack(game, displaced);
    std::erase_if(leaders, [roller](const DisplacedLeader& displaced) { return displaced.roller == roller; });
}

void endOverridesOfCombat(Game& game) {
    if (!game.state.overridden.any)
        return;
    game.clearMarks({Mark::Supported, Mark::Unsupported, Mark::Outflanked, Mark::NotOutflanked, Mark::HemmedIn,
                     Mark::UnitsBehind, Mark::RoomToRetreat, Mark::Driven});
}

void endCircumstanceOverrides(Game& game) {
    endOverridesOfCombat(game);
    for (const DisplacedLeader& displaced : std::exchange(game.now.overridden, {}).leaders)
        giveBack(game, displaced);
}

} // namespace acies::ancients
