#include "model/ancients/circumstances.h"

#include "model/ancients/combat/retreat.h"

namespace acies::ancients {
namespace {

using enum Circumstance;
constexpr RuleId rule = "override"_rule;

/// The leaders who help the unit from within that many hexes, the nearest first.
std::vector<PieceId> helpersOf(const Table& table, PieceId unit, int hexes) {
    std::vector<PieceId> found;
    for (const PieceId leader : table.pieces())
        if (table.onBoard(leader) && table[leader].isLeader() && table.helps(leader, unit) &&
            table.distance(leader, unit) <= hexes)
            found.push_back(leader);
    std::ranges::stable_sort(found, {}, [&](PieceId leader) { return table.distance(leader, unit); });
    return found;
}

/// One who has been flipped away comes back before another is borrowed.
PieceId leaderToBorrow(const Table& table, PieceId unit) {
    if (table.leaderAt(table[unit].at))
        return {};
    for (const Loan& loan : table.state.flips.loans)
        if (table[loan.leader].fate == Fate::Waiting && table.helps(loan.leader, unit))
            return loan.leader;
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

void borrow(Game& game, PieceId leader) {
    if (std::ranges::count(game.state.flips.loans, leader, &Loan::leader) == 0)
        game.now.flips.loans.push_back({leader, game[leader].at, game.unitAt(game[leader].at)});
}

void overrule(Game& game, PieceId unit, bool on, Mark yes, Mark no) {
    game.now.flips.any = true;
    game.mark(unit, yes, on);
    game.mark(unit, no, !on);
}

} // namespace

bool isSupported(const Table& table, PieceId unit) {
    int friends = 0;
    for (const Cell cell : table.board().neighbours(table[unit].at))
        if (const PieceId piece = table.pieceAt(cell); piece && table[piece].side == table[unit].side)
            friends += !table[piece].isLeader() || table.helps(piece, unit) ? 1 : 0;
    return table[unit].has(Mark::Supported) || (friends >= 2 && !table[unit].has(Mark::Unsupported));
}

bool isOutflanked(const Table& table, PieceId unit) {
    const PieceState& piece = table[unit];
    const auto isThreatened = [&](Cell cell) {
        const PieceId there = table.unitAt(cell);
        return cell &&
               ((there && table[there].side != piece.side) || table.besideUnitOf(other(piece.side), cell));
    };
    return piece.has(Mark::Outflanked) ||
           (!piece.has(Mark::NotOutflanked) &&
            std::ranges::all_of(table.board().neighbours(piece.at), isThreatened));
}

bool applies(const Table& table, PieceId unit, Circumstance circumstance) {
    switch (circumstance) {
    case Moved: return table[unit].moved > 0;
    case LeaderNear: return !helpersOf(table, unit, 1).empty();
    case Outflanked: return isOutflanked(table, unit);
    case LeaderAttached: return static_cast<bool>(table.helperOf(unit));
    case Supported: return isSupported(table, unit);
    case RetreatBlocked: break;
    }
    return !table[unit].has(Mark::RoomToRetreat) && !canRetreat(table, unit, hexesPerFlag(table, unit));
}

std::vector<Answer> flipsFor(const Table& table, const Prompt& prompt) {
    const bool defends = !prompt.options.empty() && prompt.options.front().verb == Verb::Stand;
    const PieceId roller = defends ? prompt.target : prompt.piece;
    const PieceId target = defends ? prompt.piece : prompt.target;
    const std::string_view purpose = defends                             ? "attack"
                                     : prompt.kind == Prompt::Kind::Roll ? prompt.purpose
                                                                         : "";
    if (table.isStrict() || !holds(strikeIds, purpose) || !table.isUnit(roller))
        return {};
    std::vector<Answer> found;
    const auto offer = [&](PieceId unit, Circumstance circumstance, bool matters) {
        if (matters && table.isUnit(unit))
            found.push_back({.verb = Verb::Flip, .piece = unit, .subject = static_cast<int>(circumstance)});
    };
    const auto outflanks = [](const auto& special) { return special->rule.id == "outflanking"_rule; };
    offer(roller, Moved, purpose == "fire" || purpose == "attack");
    offer(roller, LeaderNear,
          purpose != "fire" && purpose != "pilum" &&
              (applies(table, roller, LeaderNear) || leaderToBorrow(table, roller)));
    offer(roller, Outflanked, purpose == "battle-back" && std::ranges::any_of(table.rules.specials, outflanks));
    offer(target, LeaderAttached,
          table.isUnit(target) && (table.helperOf(target) || leaderToBorrow(table, target)));
    offer(target, Supported, true);
    offer(target, RetreatBlocked, true);

    return found;
}

Refusal whyNotFlip(const Table& table, const Prompt& prompt, const Answer& answer) {
    if (holds(flipsFor(table, prompt), answer))
        return std::nullopt;
    return table.event(rule, "refuse.no-flip"_say);
}

void flip(Game& game, const Answer& answer) {
    const PieceId unit = answer.piece;
    const auto circumstance = static_cast<Circumstance>(int{answer.subject});
    const bool on = !applies(game, unit, circumstance);
    game.say(Tone::Override, rule, on ? "override.flip-on"_say : "override.flip-off"_say, unit,
             Term{"circumstance", circumstanceIds[answer.subject]});
    switch (circumstance) {
    case Moved:
        game.change(unit).moved = on ? 1 : 0;
        game.change(unit).began = on ? Cell() : game[unit].at;
        return;
    case Outflanked: return overrule(game, unit, on, Mark::Outflanked, Mark::NotOutflanked);
    case Supported: return overrule(game, unit, on, Mark::Supported, Mark::Unsupported);
    case RetreatBlocked: return overrule(game, unit, on, Mark::HemmedIn, Mark::RoomToRetreat);
    default: break;
    }
    // The leader is really moved for the while, so that every rule about him works as it is.
    game.now.flips.any = true;
    if (on) {
        const PieceId leader = leaderToBorrow(game, unit);
        borrow(game, leader);
        return game.put(leader, circumstance == LeaderNear ? seatBeside(game, unit) : game[unit].at);
    }
    for (const PieceId leader : helpersOf(game, unit, circumstance == LeaderNear ? 1 : 0)) {
        borrow(game, leader);
        game.lift(leader, Fate::Waiting);
    }
}

void endFlips(Game& game) {
    for (PieceState& piece : game.now.pieces)
        piece.marks =
            piece.marks.without({Mark::Supported, Mark::Unsupported, Mark::Outflanked, Mark::NotOutflanked,
                                 Mark::HemmedIn, Mark::RoomToRetreat, Mark::Driven});
    for (const Loan& loan : std::exchange(game.now.flips, {}).loans) {
        const PieceState& leader = game[loan.leader];
        if (leader.fate == Fate::Eliminated || leader.fate == Fate::Left)
            continue;
        const Cell home = game.isUnit(loan.unit) ? game[loan.unit].at : loan.from;
        Cell nearest;
        for (int index = 0; index < game.board().size(); ++index) {
            const Cell cell(index);
            const PieceId there = game.pieceAt(cell);
            const bool hasRoom =
                leader.at == cell || (!game.leaderAt(cell) && (!there || game[there].side == leader.side));
            if (hasRoom &&
                (!nearest || game.board().distance(cell, home) < game.board().distance(nearest, home)))
                nearest = cell;
        }
        if (nearest)
            game.put(loan.leader, nearest);
    }
}

} // namespace acies::ancients
