#include "app/editor/tools/select_tool.h"

#include "app/editor/map_canvas.h"
#include "app/editor/map_edits.h"

namespace acies::editor {

bool SelectTool::press(const Pointer& pointer) {
    const int piece = m_canvas.pieceUnder(pointer);
    const bool adds = pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    const Selection there = piecesAt(m_canvas.draft(), *pointer.hex);
    // A further click on a stack goes on to its next piece, so any of them counts as the one that is pressed.
    m_wasSelected = holds(m_canvas.selection(), piece) ||
                    (piece >= 0 && piece == there.front() && m_canvas.selection().size() == 1 &&
                     holds(there, m_canvas.selection().front()) &&
                     !m_canvas.draft().piece(m_canvas.selection().front())->type.empty());
    m_stroke = piece < 0 || adds ? Stroke::Box : Stroke::Drag;
    m_pressed = pointer;
    m_reached = *pointer.hex;
    if (!adds && !m_wasSelected)
        m_canvas.select(piece < 0 ? Selection() : Selection{piece}, pointer.hex);
    return true;
}

void SelectTool::release(const Pointer& pointer) {
    const Stroke stroke = std::exchange(m_stroke, Stroke::None);
    // A key may have dropped the selection in the middle of its drag.
    if (stroke == Stroke::Drag && m_canvas.selection().empty())
        return;
    const Hex from = *m_pressed.hex;
    const Selection there = piecesAt(m_canvas.draft(), from);
    if (pointer.hex == from && stroke == Stroke::Box && !there.empty()) {
        m_canvas.selectPiece(m_canvas.pieceUnder(m_pressed), true);
    } else if (pointer.hex == from && stroke == Stroke::Drag && m_wasSelected) {
        const auto known = m_canvas.selection().size() == 1
                               ? std::ranges::upper_bound(there, m_canvas.selection().front())
                               : there.end();
        m_canvas.select({known == there.end() ? m_canvas.pieceUnder(m_pressed) : *known}, from);
    } else if (pointer.hex != from && stroke == Stroke::Box) {
        Selection found = m_canvas.selection();
        for (const Hex hex : boxOf(m_canvas.scene().board, from, m_reached))
            std::ranges::copy(piecesAt(m_canvas.draft(), hex), std::back_inserter(found));
        m_canvas.select(found);
    } else if (pointer.hex && pointer.hex != from) {
        // A stack goes as one, unless one of its units has been singled out.
        const bool isWhole = m_canvas.isNumbered() && !m_wasSelected &&
                             !m_canvas.draft().piece(m_canvas.selection().front())->type.empty();
        const Selection moving = withLeaders(m_canvas.draft(), isWhole ? there : m_canvas.selection());
        Clippings moved = copyOf(m_canvas.draft(), moving);
        shift(moved, from, *pointer.hex);
        const bool hasRoom = replace(m_canvas.draft(), moving, moved);
        if (hasRoom && m_canvas.selectedHex())
            m_canvas.select(m_canvas.selection(), pointer.hex);
        m_canvas.commit(hasRoom);
    }
}

void SelectTool::decorate(paint::Overlay& overlay) const {
    if (m_stroke == Stroke::None || m_reached == m_pressed.hex)
        return;
    if (m_stroke == Stroke::Box) {
        for (const Hex hex : boxOf(m_canvas.scene().board, *m_pressed.hex, m_reached))
            overlay.lit.push_back({hex, paint::Light::Hover});
    } else if (m_canvas.hover()) {
        Clippings carried = copyOf(m_canvas.draft(), m_canvas.selection());
        shift(carried, *m_pressed.hex, m_reached);
        for (const Clipping& one : carried)
            if (one.piece.at)
                overlay.lit.push_back({*one.piece.at, paint::Light::Option});
    }
}

} // namespace acies::editor
