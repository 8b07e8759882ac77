#include "model/ancients/aids/overrides.h"

#include "model/ancients/aids/circumstance_overrides.h"
#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/special/house_actor.h"
#include "model/ancients/turn/deck.h"
#include "model/ancients/turn/sequence.h"
#include "model/house/counts.h"

namespace acies::ancients {
namespace {

Refusal outside(const Table& table, int value, int most) {
    if (value >= 0 && value <= most)
        return std::nullopt;
    return table.event(overrideRule, "refuse.range"_say, most);
}

/// For a piece of that side and type, which may bring a leader along.
Refusal whyNoRoom(const Table& table, Cell cell, Side side, UnitType type, bool bringsLeader) {
    if (!cell)
        return table.event("board.grid"_rule, "refuse.no-such-thing"_say);
    const PieceId there = table.pieceAt(cell);
    const bool isLeader = type == UnitType::Leader;
    if (table.rules.unitTypes[type].traits.has(Trait::Object)
            ? static_cast<bool>(table.objectAt(cell))
            : (there && table[there].side != side) || (!isLeader && table.unitAt(cell)) ||
                  ((isLeader || bringsLeader) && table.leaderAt(cell)))
        return table.event("board.stack"_rule, "refuse.occupied"_say, cell);
    return std::nullopt;
}

void put(Game& game, PieceId piece, Cell cell) {
    game.sayPut(piece, cell);
    if (game[piece].blocks == 0)
        game.change(piece).blocks = game[piece].startBlocks;
    if (!game.isStrict() && game.isUnit(piece))
        game.change(piece).draggedFrom = dragOrigin(game[piece].draggedFrom, game[piece].at, cell);
    game.move(piece, cell);
    if (game[piece].moved == 0)
        game.change(piece).began = cell;
}

void setBlocks(Game& game, PieceId piece, int blocks) {
    game.say(Tone::Override, overrideRule, "override.blocks"_say, Count{blocks}, piece);
    PieceState& changed = game.change(piece);
    changed.blocks = blocks;
    changed.startBlocks = std::max<int>(changed.startBlocks, blocks);
    if (blocks == 0)
        game.eliminate(piece);
}

/// An action that is half done is finished as it began; the turn then goes on with no orders to enter.
void dropToFreeTable(Game& game) {
    game.say(Tone::Override, overrideRule, "override.free-table"_say);
    const auto plays = game.turn().plays;
    discardPlayed(game);
    game.now.turn.plays = plays;
    game.now.isStrict = false;

    for (const PieceId piece : game.pieces())
        if (const Roster& facts = game.rules.facts(piece);
            game.turn().phase == Phase::SetUp && game[piece].fate == Fate::Waiting && !facts.arrives &&
            !whyNoRoom(game, facts.at, game[piece].side, game[piece].type, false))
            game.put(piece, facts.at);
}

void reopen(Game& game) {
    game.now.over = false;
    game.now.winner = {};
    game.needsJudging();
}

} // namespace

Refusal whyNotOverride(const Table& table, const Prompt& prompt, const Answer& answer) {
    const Event unreal = table.event(overrideRule, "refuse.no-such-thing"_say);
    if (answer.verb == Verb::Flip)
        return whyNotOverrideCircumstance(table, prompt, answer);
    if (answer.verb == Verb::FreeTable)
        return table.isStrict() ? Refusal() : table.event(overrideRule, "refuse.not-now"_say);
    if (answer.verb == Verb::SetCount)
        return house::whyNotSetCount(table.rules.house, answer);
    if (answer.verb > Verb::PutToo)
        return unreal;
    const bool puts = answer.verb == Verb::Put || answer.verb == Verb::PutToo;
    const bool namesSide =
        answer.verb == Verb::Add || answer.verb == Verb::SetBanners || answer.verb == Verb::SetTurn;
    if (namesSide ? !answer.side : answer.verb != Verb::SetDice && !answer.piece)
        return unreal;
    if (!namesSide && answer.verb != Verb::SetDice && !puts && !table.onBoard(answer.piece))
        return table.event(overrideRule, "refuse.off-board"_say, answer.piece);
    switch (answer.verb) {
    case Verb::SetBlocks: return outside(table, answer.value, table[answer.piece].isLeader() ? 1 : mostBlocks);
    case Verb::SetStatus:
    case Verb::ClearStatus: return outside(table, answer.value, static_cast<int>(statuses.size()) - 1);
    case Verb::SetMoved: return outside(table, answer.value, mostMoved);
    case Verb::Put:
    case Verb::PutToo: {
        const PieceState& piece = table[answer.piece];
        return whyNoRoom(table, answer.cell, piece.side, piece.type,
                         static_cast<bool>(table.leaderAt(piece.at)));
    }
    case Verb::Add: {
        if (answer.value < 0 || answer.value >= std::ssize(table.rules.unitTypes) ||
            table.pieceCount() >= mostPieces)
            return unreal;
        return whyNoRoom(table, answer.cell, answer.side, static_cast<UnitType>(int{answer.value}), false);
    }
    case Verb::SetBanners: return outside(table, answer.value, mostBanners);
    case Verb::SetDice:
        if (prompt.kind != Prompt::Kind::Roll)
            return table.event(overrideRule, "refuse.no-roll"_say);
        return outside(table, answer.value, mostDice);
    default: return std::nullopt;
    }
}

void applyOverride(Game& game, const Answer& answer) {
    const PieceId piece = answer.piece;
    const int value = answer.value;
    switch (answer.verb) {
    case Verb::SetBlocks: return setBlocks(game, piece, value);
    case Verb::SetStatus:
    case Verb::ClearStatus:
        game.mark(piece, statuses[value], answer.verb == Verb::SetStatus);
        return game.sayStatus(piece, markIds[value], answer.verb == Verb::SetStatus);
    case Verb::SetMoved:
        game.change(piece).setMoved(value);
        game.mark(piece, Mark::MoveJudged, false);
        game.change(piece).began = value == 0 ? game[piece].at : Cell();
        return game.say(Tone::Override, overrideRule, "override.moved"_say, Count{value}, piece);
    case Verb::Flip: return overrideCircumstance(game, answer);
    case Verb::SetCount: {
        HouseActor actor(game);
        return house::setCount(actor, answer);
    }
    case Verb::FreeTable: return dropToFreeTable(game);
    case Verb::Put:
    case Verb::PutToo: return put(game, piece, answer.cell);
    case Verb::Add: {
        const auto type = static_cast<UnitType>(value);
        const int blocks = game.rules.unitTypes[type].blocks;
        game.now.pieces.push_back({.side = answer.side,
                                   .type = type,
                                   .blocks = blocks,
                                   .startBlocks = blocks,
                                   .isObject = game.rules.unitTypes[type].traits.has(Trait::Object)});
        game.now.reindex(game.rules);
        return put(game, PieceId(game.pieceCount() - 1), answer.cell);
    }
    case Verb::Remove:
        game.say(Tone::Override, overrideRule, "override.remove"_say, piece);
        return game.lift(piece, Fate::Left);
    case Verb::SetBanners:
        game.change(answer.side).banners = value;
        game.say(Tone::Override, overrideRule, "override.banners"_say, Count{value}, answer.side);
        return reopen(game);
    case Verb::SetDice:
        game.now.dice = value;
        return game.say(Tone::Override, overrideRule, "override.dice"_say, Count{value});
    case Verb::SetTurn:
        game.say(Tone::Override, overrideRule, "override.turn"_say, answer.side);
        reopen(game);
        return giveTurnTo(game, answer.side);
    default: return;
    }
}

} // namespace acies::ancients
