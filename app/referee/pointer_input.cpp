#include "app/referee/pointer_input.h"

namespace acies::referee {

Cell PointerInput::cellUnder(const Pointer& pointer) const {
    return m_seat.isActive() && pointer.hex ? m_seat.battle().board().cell(*pointer.hex) : Cell();
}

bool PointerInput::gathers(const Pointer& pointer) const {
    return m_seat.state().tool == Interaction::Tool::Gathering ||
           pointer.modifiers.testFlag(Qt::ControlModifier);
}

bool PointerInput::press(const Pointer& pointer) {
    Interaction& state = m_seat.state();
    const Cell cell = cellUnder(pointer);
    if (!cell || pointer.button != Qt::LeftButton)
        return false;
    state.cursor.isShown = false;
    state.hover = cell;
    const PieceId piece = m_board.pieceUnder(cell, pointer.onCaption);
    // A stroke that starts on a piece of the group drags it; any other gathers what it crosses.
    if (!gathers(pointer) || holds(state.selection.group, piece)) {
        state.stroke = Interaction::Press{cell, piece};
        return static_cast<bool>(piece);
    }
    state.stroke = Interaction::Sweep{};
    m_board.gather(piece);
    return true;
}

void PointerInput::move(const Pointer& pointer) {
    Interaction& state = m_seat.state();
    const Cell cell = cellUnder(pointer);
    if (std::exchange(state.hover, cell) == cell)
        return;
    if (cell && std::holds_alternative<Interaction::Sweep>(state.stroke))
        if (const PieceId piece = m_board.pieceUnder(cell); !holds(state.selection.group, piece))
            m_board.gather(piece);
    emit m_seat.moved();
}

void PointerInput::release(const Pointer& pointer) {
    const Interaction::Stroke stroke = std::exchange(m_seat.state().stroke, {});
    const auto* press = std::get_if<Interaction::Press>(&stroke);
    const Cell cell = press != nullptr ? cellUnder(pointer) : Cell();
    if (cell && cell == press->cell && gathers(pointer))
        m_board.gather(press->piece);
    else if (cell && cell == press->cell)
        m_board.click(cell, press->piece);
    else if (cell && press->piece)
        m_board.drag(press->piece, press->cell, cell,
                     m_seat.state().tool == Interaction::Tool::Overruling ||
                         pointer.modifiers.testFlag(Qt::ShiftModifier));
    emit m_seat.moved();
}

} // namespace acies::referee
