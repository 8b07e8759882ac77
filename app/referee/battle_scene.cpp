#include "app/referee/battle_scene.h"

namespace acies::referee {
namespace {

using ancients::Mark;
using paint::Light;

void traceChanges(const ancients::Table& table, const ancients::State& before, paint::Overlay& overlay) {
    for (int index = 0; index < std::ssize(before.pieces); ++index) {
        const ancients::PieceState& then = before.pieces[index];
        const ancients::PieceState& now = table[PieceId(index)];
        if (!then.at)
            continue;
        const Hex from = table.board().hex(then.at);
        if (now.at && now.at != then.at)
            overlay.arrows.push_back(
                {{from, table.board().hex(now.at)},
                 now.moved > then.moved ? paint::Arrow::Kind::Move : paint::Arrow::Kind::Retreat});
        if (const int gained = now.blocks - then.blocks; gained != 0 && !now.isLeader())
            overlay.badges.push_back({now.at ? table.board().hex(now.at) : from,
                                      (gained > 0 ? u'+' : u'−') + QString::number(std::abs(gained))});
    }
}

} // namespace

paint::Scene sceneOf(const ancients::Table& table) {
    paint::Scene scene = paint::groundOf(table.rules.scenario);
    for (int index = 0; index < table.board().size(); ++index)
        if (table.state.hexes[index].razed)
            scene.map.ground[table.board().hex(Cell(index))].kind.clear();
    for (const PieceId id : table.pieces()) {
        const ancients::PieceState& piece = table[id];
        const ancients::Roster& facts = table.rules.facts(id);
        if (!piece.at)
            continue;
        paint::ScenePiece& drawn =
            scene.pieces.emplace_back(paint::ScenePiece{table.board().hex(piece.at),
                                                        piece.side.index(),
                                                        piece.type,
                                                        piece.blocks,
                                                        piece.startBlocks,
                                                        QString::fromStdString(facts.name),
                                                        {},
                                                        QString::fromStdString(facts.tag),
                                                        QString::fromStdString(facts.force)});
        const auto carries = [&](const auto& special) { return special->carriesPilum(table, id); };
        drawn.markers.set(paint::Marker::Pilum, std::ranges::any_of(table.rules.specials, carries));
        drawn.markers.set(paint::Marker::Refuge, piece.has(Mark::Refuge));
        drawn.markers.set(paint::Marker::Battled, piece.has(Mark::Battled));
    }
    return scene;
}

paint::Overlay overlayOf(const ancients::Battle& battle, PieceId selected, const ancients::State& before) {
    const ancients::Table table = battle.table();
    const Prompt& prompt = battle.prompt();
    paint::Overlay overlay;
    const auto light = [&](Cell cell, Light how) {
        if (cell && std::ranges::count(overlay.lit, table.board().hex(cell), &paint::LitHex::hex) == 0)
            overlay.lit.push_back({table.board().hex(cell), how});
    };
    const auto cellOf = [&table](PieceId piece) { return table.onBoard(piece) ? table[piece].at : Cell(); };
    light(cellOf(prompt.piece ? prompt.piece : selected), Light::Selected);
    light(cellOf(prompt.target), Light::Target);
    for (const Answer& option : prompt.options) {
        if (option.target && (option.piece == selected || option.piece == prompt.piece))
            light(cellOf(option.target), Light::Target);
        else if (option.cell && option.verb != Verb::Use)
            light(option.cell, Light::Option);
        else if (option.verb != Verb::Use && option.verb != Verb::FirstStrike &&
                 (table.isStrict() || !prompt.atRest))
            light(cellOf(option.piece), Light::Option);
    }
    if (table.isStrict() && table.turn().phase == ancients::Phase::Orders)
        for (const PieceId piece : table.pieces())
            if (table[piece].has(Mark::Ordered) && table[piece].at)
                overlay.badges.push_back({table.board().hex(table[piece].at), QStringLiteral("✓")});
    if (prompt.kind == Prompt::Kind::Roll && cellOf(prompt.piece) && cellOf(prompt.target))
        overlay.arrows.push_back(
            {{table.board().hex(cellOf(prompt.piece)), table.board().hex(cellOf(prompt.target))},
             std::string_view(prompt.purpose) == "fire" ? paint::Arrow::Kind::Fire
                                                        : paint::Arrow::Kind::Attack});
    traceChanges(table, before, overlay);
    return overlay;
}

} // namespace acies::referee
