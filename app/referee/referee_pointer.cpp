// What a click, a tap or a drag on the board stands for, and what the board shows of it.
#include "app/referee/referee.h"
#include "app/text/phrases.h"

namespace acies::referee {

using paint::Light;
using text::filled;

void Referee::setTool(Tool tool) {
    m_tool = tool;
    if (isActive())
        refresh();
}

PieceId Referee::pieceUnder(Cell cell, bool onCaption) const {
    const std::vector<PieceId> pieces = m_view->piecesAt(cell);
    return pieces.empty()                                 ? PieceId()
           : onCaption && m_view->isLeader(pieces.back()) ? pieces.back()
                                                          : pieces.front();
}

bool Referee::press(const Pointer& pointer) {
    if (!isActive() || !pointer.hex || pointer.button != Qt::LeftButton)
        return false;
    m_showsCursor = false;
    m_pressed = m_hover = battle().board().cell(*pointer.hex);
    m_grabbed = pieceUnder(m_pressed, pointer.onCaption);
    // A stroke that starts on a piece of the group drags it; any other gathers what it crosses.
    m_sweeping =
        (m_tool == Gathering || pointer.modifiers.testFlag(Qt::ControlModifier)) && !holds(m_group, m_grabbed);
    if (m_sweeping)
        gather(m_grabbed);
    return m_grabbed || m_sweeping;
}

void Referee::move(const Pointer& pointer) {
    const Cell cell = isActive() && pointer.hex ? battle().board().cell(*pointer.hex) : Cell();
    if (std::exchange(m_hover, cell) == cell)
        return;
    if (const PieceId piece = m_sweeping && cell ? pieceUnder(cell, false) : PieceId();
        piece && !holds(m_group, piece))
        gather(piece);
    emit overlayChanged();
}

void Referee::release(const Pointer& pointer) {
    const Cell from = std::exchange(m_pressed, {});
    const PieceId piece = std::exchange(m_grabbed, {});
    const Cell cell =
        from && pointer.hex && !std::exchange(m_sweeping, false) ? battle().board().cell(*pointer.hex) : Cell();
    m_sweeping = false;
    if (cell && cell == from && (m_tool == Gathering || pointer.modifiers.testFlag(Qt::ControlModifier)))
        gather(piece);
    else if (cell && cell == from)
        click(cell, piece);
    else if (cell && piece)
        drag(piece, from, cell, m_tool == Overruling || pointer.modifiers.testFlag(Qt::ShiftModifier));
    emit overlayChanged();
}

void Referee::gather(PieceId piece) {
    if (!piece)
        return;
    if (const PieceId first = std::exchange(m_selected, {}); first && first != piece && !holds(m_group, first))
        m_group.push_back(first);
    m_selectedCell = {};
    const bool wasIn = holds(m_group, piece);
    for (const PieceId member : m_view->piecesAt(battle().cellOf(piece))) {
        std::erase(m_group, member);
        if (!wasIn)
            m_group.push_back(member);
    }
    refresh();
}

void Referee::click(Cell cell, PieceId piece) {
    m_cursor = cell;
    if (m_placing) {
        Answer placing = *std::exchange(m_placing, std::nullopt);
        placing.cell = cell;
        give({placing});
        return;
    }
    if (m_tool == Sighting && m_selectedCell && cell != m_selectedCell) {
        m_hover = cell;
        return refresh();
    }
    // A click that is not on offer is still put as the answer that it looks like, to be refused with the
    // reason.
    const auto meant =
        m_tool == Sighting || m_tool == Overruling
            ? std::nullopt
            : m_view->meaningOf(battle().prompt().piece ? battle().prompt().piece : m_selected, piece, cell);
    m_refusal.clear();
    m_awaitsCard.reset();
    if (meant && give({*meant}))
        return;
    // A further click on a hex goes on to its next piece.
    const std::vector<PieceId> pieces = m_view->piecesAt(cell);
    if (const auto known = std::ranges::find(pieces, m_selected);
        known != pieces.end() && piece == pieces.front())
        piece = known + 1 == pieces.end() ? pieces.front() : *(known + 1);
    m_selected = piece;
    m_selectedCell = cell;
    m_group.clear();
    refresh();
}

void Referee::drag(PieceId piece, Cell from, Cell to, bool overrules) {
    if (holds(m_group, piece) && (!isStrict() || overrules || m_tool == Gathering))
        return dragGroup(m_group, from, to);
    const std::vector<PieceId> there = m_view->piecesAt(to);
    if (!there.empty() && battle().sideOf(there.front()) != battle().sideOf(piece)) {
        m_selected = piece;
        return click(to, there.front());
    }
    const Prompt& prompt = battle().prompt();
    const auto isMeant = [&](const Answer& option) { return option.piece == piece && option.cell == to; };
    if (const auto meant = std::ranges::find_if(prompt.options, isMeant);
        meant != prompt.options.end() && !overrules) {
        give({*meant});
    } else if (const auto dragged =
                   overrules ? std::nullopt : m_view->meaningOfDrag(piece, from, to, m_selected)) {
        give({*dragged});
    } else if (!isStrict() || overrules) {
        // A stack moves whole, unless one of its units has been singled out.
        std::vector<PieceId> stack = m_view->piecesAt(from);
        const bool singled =
            !m_view->isLeader(piece) && holds(stack, m_selected) && !m_view->isLeader(m_selected);
        std::erase_if(stack, [this](PieceId one) { return m_view->isLeader(one); });
        if (singled || m_view->isLeader(piece))
            stack = {singled ? m_selected : piece};
        m_group = stack.size() > 1 ? stack : std::vector<PieceId>();
        m_selected = stack.front();
        dragGroup(stack, from, to);
    } else {
        const Answer move{.verb = Verb::Move, .piece = piece, .cell = to};
        giveWhole(prompt.piece == piece ? std::vector{move} : std::vector<Answer>{{Verb::Pick, piece}, move});
    }
}

void Referee::dragGroup(std::vector<PieceId> group, Cell from, Cell to) {
    const Hex by{m_view->hex(to).x - m_view->hex(from).x, m_view->hex(to).y - m_view->hex(from).y};
    // A leader rides with his unit, and those in front go first, to make room.
    std::erase_if(group, [this, all = group](PieceId piece) {
        const PieceId top = m_view->piecesAt(battle().cellOf(piece)).front();
        return m_view->isLeader(piece) && !m_view->isLeader(top) && holds(all, top);
    });
    std::ranges::stable_sort(group, {}, [&](PieceId piece) {
        const Hex at = m_view->hex(m_view->anchorOf(piece));
        return -(at.x * by.x + 3 * at.y * by.y);
    });
    std::vector<Answer> puts;
    AnyBattle trial = battle();
    for (const PieceId piece : group) {
        const Hex at = m_view->hex(m_view->anchorOf(piece));
        puts.push_back({.verb = puts.empty() ? Verb::Put : Verb::PutToo,
                        .piece = piece,
                        .cell = battle().board().cell({at.x + by.x, at.y + by.y})});
        // All of them move, or none.
        if (const Refusal refusal = trial.answer(puts.back())) {
            m_refusal =
                puts.back().cell ? m_view->words(*refusal) : tr("Part of the group would leave the board.");
            return refresh();
        }
    }
    m_cursor = to;
    give(puts);
}

QString Referee::hint() const {
    if (!isActive())
        return {};
    if (m_naming)
        return filled(tr("Hex %1_   Enter picks it; Shift+Enter moves the selection there."), {*m_naming});
    if (m_placing)
        return tr("Pick the hex where the piece stands, or press Esc.");
    if (const Cell to = m_showsCursor ? m_cursor : m_hover; m_tool == Sighting)
        return !m_selectedCell || !to || to == m_selectedCell
                   ? tr("Pick a hex, then point at another.")
                   : filled(
                         tr("%1 to %2, %n hex(es). %3", nullptr, battle().board().distance(m_selectedCell, to)),
                         {m_view->name(m_selectedCell), m_view->name(to),
                          m_view->sight(m_selectedCell, to).verdict});
    if (m_tool == Gathering || m_group.size() > 1)
        return m_group.empty() ? tr("Tap pieces or sweep over them, then drag one.")
                               : tr("%n piece(s) will move as one.", nullptr, static_cast<int>(m_group.size()));
    if (m_showsCursor)
        return filled(tr("%1. Space picks it; Shift+Enter moves the selection here."),
                      {m_view->name(m_cursor)});
    if (m_tool == Overruling)
        return tr("Drag any piece anywhere, or select it.");
    return isStrict() ? tr("Shift and drag puts a piece anywhere.")
                      : tr("Drag pieces to where they stand. Type / and a hex to go there.");
}

paint::Overlay Referee::overlay() const {
    paint::Overlay overlay;
    if (!isActive())
        return overlay;
    const Prompt& prompt = battle().prompt();
    const Prompt& shown = ahead().prompt();
    const auto light = [&](Cell cell, Light how) {
        if (cell && std::ranges::count(overlay.lit, m_view->hex(cell), &paint::LitHex::hex) == 0)
            overlay.lit.push_back({m_view->hex(cell), how});
    };
    m_view->decorate(overlay, m_selected, m_briefing->before());
    for (const PieceId piece : m_group)
        light(battle().cellOf(piece), Light::Selected);
    light(m_selectedCell, Light::Selected);
    light(battle().cellOf(shown.piece), Light::Selected);
    light(battle().cellOf(shown.target), Light::Target);
    if (const auto meant = m_tool != Playing || !m_hover || m_sweeping ? std::nullopt
                           : m_grabbed ? m_view->meaningOfDrag(m_grabbed, m_pressed, m_hover, m_selected)
                           : m_selected && m_view->hasLongActions() ? m_view->meaningOf(m_selected, {}, m_hover)
                                                                    : std::nullopt)
        m_view->preview(overlay, *meant);
    for (const Answer& option : m_options) {
        if (option.target && (option.piece == m_selected || option.piece == prompt.piece))
            light(battle().cellOf(option.target), Light::Target);
        else if (option.cell)
            light(option.cell, Light::Option);
        else if (option.verb != Verb::Use && option.verb != Verb::FirstStrike && (isStrict() || !prompt.atRest))
            light(battle().cellOf(option.piece), Light::Option);
    }
    if (const Cell from = battle().cellOf(shown.piece), to = battle().cellOf(shown.target);
        shown.kind == Prompt::Kind::Roll && from && to && from != to &&
        std::string_view(shown.purpose) != "rally")
        overlay.arrows.push_back({{m_view->hex(from), m_view->hex(to)},
                                  std::string_view(shown.purpose) == "fire" ? paint::Arrow::Kind::Fire
                                                                            : paint::Arrow::Kind::Attack});
    for (const Offer& offer : m_offers) {
        const Cell cell = offer.answers.front().cell;
        if (!cell || offer.key.isEmpty())
            continue;
        const auto loss = std::ranges::find(overlay.badges, m_view->hex(cell), &paint::Badge::hex);
        if (loss == overlay.badges.end())
            overlay.badges.push_back({m_view->hex(cell), offer.key});
        else if (offer.answers.front().verb == Verb::Advance)
            // That loss was the enemy's, and must not look like the price of advancing.
            loss->text = offer.key;
        else
            loss->text = offer.key + ": " + loss->text;
    }
    if (const Cell to = m_showsCursor ? m_cursor : m_hover;
        m_tool == Sighting && m_selectedCell && to && to != m_selectedCell) {
        overlay.arrows.push_back({{m_view->hex(m_selectedCell), m_view->hex(to)}, paint::Arrow::Kind::Sight});
        for (const Cell blocker : m_view->sight(m_selectedCell, to).blockers)
            overlay.lit.push_back({m_view->hex(blocker), Light::Problem});
    }
    if (m_hover)
        overlay.lit.push_back({m_view->hex(m_hover), Light::Hover});
    if (m_showsCursor)
        overlay.lit.push_back({m_view->hex(m_cursor), Light::Cursor});
    if (m_grabbed && !m_sweeping && m_hover && m_hover != m_pressed && !m_view->hasLongActions())
        overlay.arrows.push_back({{m_view->hex(m_pressed), m_view->hex(m_hover)}});
    return overlay;
}

} // namespace acies::referee
