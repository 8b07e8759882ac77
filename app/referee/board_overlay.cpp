#include "app/referee/board_overlay.h"

#include "app/referee/drawing.h"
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
    if (state.tool == Tool::Overruling)
        return BoardHint::tr("Drag any piece anywhere, or select it.");
    return seat.battle().isStrict()
               ? BoardHint::tr("Shift and drag puts a piece anywhere.")
               : BoardHint::tr("Drag pieces to where they stand. Type / and a hex to go there.");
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
        const Cell cell = offer.answers.front().cell;
        if (!cell || offer.row.key.isEmpty())
            continue;
        const auto loss = std::ranges::find(overlay.badges, drawing->hex(cell), &paint::Badge::hex);
        if (loss == overlay.badges.end())
            overlay.badges.push_back({drawing->hex(cell), offer.row.key});
        else if (offer.answers.front().verb == Verb::Advance)
            // That loss was the enemy's, and must not look like the price of advancing.
            loss->text = offer.row.key;
        else
            loss->text = offer.row.key + ": " + loss->text;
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
