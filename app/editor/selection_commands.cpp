#include "app/editor/selection_commands.h"

#include "app/editor/map_edits.h"
#include "app/editor/tools/small_tools.h"
#include "model/gboh/pieces/catalogue.h"

#include <numeric>

namespace acies::editor {

void SelectionCommands::selectAll() {
    Selection all(pieceCount(m_canvas.draft()));
    std::iota(all.begin(), all.end(), 0);
    m_canvas.select(all);
}

void SelectionCommands::selectAlike() {
    const Clippings chosen = copyOf(m_canvas.draft(), m_canvas.selection());
    Selection found;
    for (int index = 0; const Piece* piece = m_canvas.draft().piece(index); ++index)
        if (std::ranges::any_of(chosen, [&](const Clipping& one) {
                return one.piece.type == piece->type && one.army == armyOf(m_canvas.draft(), index);
            }))
            found.push_back(index);
    m_canvas.select(found);
}

void SelectionCommands::removeSelected() {
    removePieces(m_canvas.draft(), m_canvas.selection());
    m_canvas.commit();
}

void SelectionCommands::copy() {
    if (m_canvas.selection().empty())
        return;
    m_clipboard = copyOf(m_canvas.draft(), m_canvas.selection());
    m_clipboardIsNumbered = m_canvas.isNumbered();
}

void SelectionCommands::startPasting() {
    if (m_clipboard.empty() || m_clipboardIsNumbered != m_canvas.isNumbered())
        emit m_canvas.refused(tr("First copy some pieces of this game."));
    else if (std::ranges::none_of(m_clipboard, [](const Clipping& one) { return one.piece.at.has_value(); }))
        m_canvas.putDown(m_clipboard);
    else
        m_canvas.use(std::make_shared<PasteTool>(m_canvas, m_clipboard));
}

void SelectionCommands::mirrorSelected() {
    const Selection moving = withLeaders(m_canvas.draft(), m_canvas.selection());
    Clippings copies = copyOf(m_canvas.draft(), moving);
    mirror(copies, m_canvas.draft(), false);
    m_canvas.select(m_canvas.selection());
    m_canvas.commit(replace(m_canvas.draft(), moving, copies));
}

void SelectionCommands::copyToOtherArmy() {
    Clippings copies = copyOf(m_canvas.draft(), m_canvas.selection());
    mirror(copies, m_canvas.draft(), true);
    m_canvas.putDown(copies);
}

void SelectionCommands::takeOffMap() {
    for (const int index : m_canvas.selection())
        m_canvas.draft().piece(index)->at = m_canvas.draft().piece(index)->second = std::nullopt;
    m_canvas.commit();
}

void SelectionCommands::turn() {
    Clippings turning = m_canvas.isNumbered() ? copyOf(m_canvas.draft(), m_canvas.selection()) : Clippings();
    if (const auto hex = m_canvas.hover() ? m_canvas.hover() : m_canvas.selectedHex(); hex && turning.empty())
        turnGround(m_canvas.draft(), *hex);
    for (auto& [army, piece] : turning) {
        if (piece.type.empty())
            continue;
        piece.details.set(
            {"facing",
             std::string(gboh::facingIds[(gboh::facingOf(piece, m_canvas.draft().armies[army]) + 1) % 6])});
        if (piece.second)
            stand(piece, m_canvas.draft().armies[army], piece.at);
    }
    m_canvas.commit(turning.empty() || replace(m_canvas.draft(), m_canvas.selection(), turning));
}

} // namespace acies::editor
