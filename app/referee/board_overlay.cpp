#include "app/referee/board_overlay.h"

#include "app/referee/drawing.h"
#include "app/table/captions.h"
#include "app/text/phrases.h"

#include <QCoreApplication>

namespace acies::referee {
namespace {

using paint::Light;
using text::filled;
using Tool = Interaction::Tool;

struct BoardHint {
    Q_DECLARE_TR_FUNCTIONS(BoardHint)
};

} // namespace

QString hintOf(const RefereeSeat& seat) {
    if (!seat.isActive())
        return {};
    const Interaction& state = seat.state();
    const auto drawing = Drawing::of(seat.battle(), true);
    if (state.cursor.typed)
        return filled(BoardHint::tr("Hex %1_   Enter picks it; Shift+Enter moves the selection there."),
                      {text::fromUtf8(*state.cursor.typed)});
    if (std::holds_alternative<Interaction::NeedsHex>(state.pending))
        return BoardHint::tr("Pick the hex where the piece stands, or press Esc.");
    if (const Cell to = state.pointedAt(); state.tool == Tool::Sighting)
        return !state.selection.cell || !to || to == state.selection.cell
                   ? BoardHint::tr("Pick a hex, then point at another.")
                   : filled(BoardHint::tr("%1 to %2, %n hex(es). %3", nullptr,
                                          seat.battle().board().distance(state.selection.cell, to)),
                            {drawing->name(state.selection.cell), drawing->name(to),
                             drawing->sight(state.selection.cell, to).verdict});
    if (state.tool == Tool::Gathering || state.selection.group.size() > 1)
        return state.selection.group.empty() ? BoardHint::tr("Tap pieces or sweep over them, then drag one.")
                                             : BoardHint::tr("%n piece(s) will move as one.", nullptr,
                                                             static_cast<int>(state.selection.group.size()));
    if (state.cursor.isShown)
        return filled(BoardHint::tr("%1. Space picks it; Shift+Enter moves the selection here."),
                      {drawing->name(state.cursor.cell)});
    if (const std::vector<PieceId> pieces =
            state.hover ? seat.battle().piecesAt(state.hover) : std::vector<PieceId>();
        !pieces.empty())
        return filled(BoardHint::tr("%1: %2"),
                      {text::capitalised(drawing->name(pieces.front())),
                       table::Captions::of(seat.battle(), true)->portrait(pieces.front()).figures});
    if (state.hover && seat.battle().gboh() != nullptr)
        return filled(BoardHint::tr("Hex %1"), {drawing->name(state.hover)});
    if (state.tool == Tool::Overruling)
        return BoardHint::tr("Drag any piece anywhere, or select it.");
    return seat.battle().isStrict()
               ? BoardHint::tr("Shift and drag puts a piece anywhere.")
               : BoardHint::tr("Drag pieces to where they stand. Type / and a hex to go there.");
}

std::vector<ui::BoardSource::Motion> motionsBetween(const AnyBattle& before, const AnyBattle& after) {
    std::vector<ui::BoardSource::Motion> motions;
    const auto then = table::Captions::of(before, true);
    for (int index = 0; index < std::min(before.pieceCount(), after.pieceCount()); ++index) {
        const PieceId piece(index);
        const Cell from = before.cellOf(piece);
        const Cell to = after.cellOf(piece) ? after.cellOf(piece) : from;
        if (!from || before.isLeader(piece))
            continue;
        if (to != from || !after.cellOf(piece))
            motions.push_back({then->hex(from), then->hex(to), then->portrait(piece).picture});
        // Hits are counted up, and blocks down.
        const int change =
            (after.strengthOf(piece) - before.strengthOf(piece)) * (after.gboh() != nullptr ? -1 : 1);
        if (change != 0 && after.cellOf(piece) && (change > 0 || after.gboh() == nullptr))
            motions.push_back({then->hex(to),
                               then->hex(to),
                               {},
                               (change > 0 ? u'+' : u'−') + QString::number(std::abs(change))});
    }
    return motions;
}

paint::Overlay overlayOf(const RefereeSeat& seat, const OfferList& offers) {
    paint::Overlay overlay;
    if (!seat.isActive())
        return overlay;
    const Interaction& state = seat.state();
    const auto drawing = Drawing::of(seat.battle(), true);
    const auto* press = std::get_if<Interaction::Press>(&state.stroke);
    const bool drags = press != nullptr && press->piece;
    const Prompt& prompt = seat.battle().prompt();
    const Prompt& shown = seat.view().prompt;
    const auto light = [&](Cell cell, Light how) {
        if (cell && std::ranges::count(overlay.lit, drawing->hex(cell), &paint::LitHex::hex) == 0)
            overlay.lit.push_back({drawing->hex(cell), how});
    };
    drawing->decorate(overlay, state.selection.piece, seat.view().before);
    for (const PieceId piece : state.selection.group)
        light(seat.battle().cellOf(piece), Light::Selected);
    light(state.selection.cell, Light::Selected);
    light(seat.battle().cellOf(shown.piece), Light::Selected);
    light(seat.battle().cellOf(shown.target), Light::Target);
    if (const auto meant = state.tool != Tool::Playing || !state.hover ||
                                   std::holds_alternative<Interaction::Sweep>(state.stroke)
                               ? std::nullopt
                           : drags ? seat.gestures().meaningOfDrag(press->piece, press->cell, state.hover,
                                                                   state.selection.piece)
                           : state.selection.piece && seat.battle().hasLongActions()
                               ? seat.gestures().meaningOf(state.selection.piece, {}, state.hover)
                               : std::nullopt)
        drawing->preview(overlay, *meant);
    if (state.considered)
        drawing->preview(overlay, *state.considered);
    if (const PieceId mover =
            prompt.offers(Verb::Move)                                                           ? prompt.piece
            : drags && holds(prompt.options, Answer{Verb::Pick, press->piece}) && prompt.atRest ? press->piece
                                                                                                : PieceId())
        drawing->showReach(overlay, mover);
    for (const Answer& option : offers.options()) {
        if (option.target && (option.piece == state.selection.piece || option.piece == prompt.piece))
            light(seat.battle().cellOf(option.target), Light::Target);
        else if (option.cell)
            light(option.cell, Light::Option);
        else if (option.verb != Verb::Use && option.verb != Verb::FirstStrike &&
                 (seat.battle().isStrict() || !prompt.atRest))
            light(seat.battle().cellOf(option.piece), Light::Option);
    }
    if (const Cell from = seat.battle().cellOf(shown.piece), to = seat.battle().cellOf(shown.target);
        shown.kind == Prompt::Kind::Roll && from && to && from != to && shown.purpose != Purpose::Rally)
        overlay.arrows.push_back(
            {{drawing->hex(from), drawing->hex(to)},
             shown.purpose == Purpose::Fire ? paint::Arrow::Kind::Fire : paint::Arrow::Kind::Attack});
    for (const OfferList::Button& offer : offers.buttons()) {
        const Answer& answer = offer.answers.front();
        const bool isOfPiece =
            holds(std::array{Verb::Order, Verb::Pick, Verb::Restore, Verb::Line}, answer.verb) &&
            (!prompt.atRest || seat.battle().isStrict());
        const Cell cell = answer.cell ? answer.cell : isOfPiece ? seat.battle().cellOf(answer.piece) : Cell();
        const QString key = offer.row.isDefault ? QStringLiteral("⏎") : offer.row.key;
        if (!cell || key.isEmpty() || !seat.hasKeys())
            continue;
        const auto loss = std::ranges::find(overlay.badges, drawing->hex(cell), &paint::Badge::hex);
        if (loss == overlay.badges.end())
            overlay.badges.push_back({drawing->hex(cell), key, false});
        else if (offer.answers.front().verb == Verb::Advance)
            // That loss was the enemy's, and must not look like the price of advancing.
            *loss = {loss->hex, key, false};
        else
            loss->text = key + ": " + loss->text;
    }
    if (const Cell to = state.pointedAt();
        state.tool == Tool::Sighting && state.selection.cell && to && to != state.selection.cell) {
        overlay.arrows.push_back(
            {{drawing->hex(state.selection.cell), drawing->hex(to)}, paint::Arrow::Kind::Sight});
        for (const Cell blocker : drawing->sight(state.selection.cell, to).blockers)
            overlay.lit.push_back({drawing->hex(blocker), Light::Problem});
    }
    if (state.hover)
        overlay.lit.push_back({drawing->hex(state.hover), Light::Hover});
    if (state.cursor.isShown)
        overlay.lit.push_back({drawing->hex(state.cursor.cell), Light::Cursor});
    if (drags && state.hover && state.hover != press->cell && !seat.battle().hasLongActions())
        overlay.arrows.push_back({{drawing->hex(press->cell), drawing->hex(state.hover)}});
    return overlay;
}

} // namespace acies::referee
