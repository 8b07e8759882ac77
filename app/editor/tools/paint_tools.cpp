#include "app/editor/tools/paint_tools.h"

#include "app/editor/hex_contents.h"
#include "app/editor/map_canvas.h"
#include "app/editor/map_edits.h"
#include "app/text/terms.h"
#include "model/files/scenario/systems.h"

namespace acies::editor {

bool StrokeTool::press(const Pointer& pointer) {
    m_pressed = pointer;
    m_line.clear();
    apply(m_canvas.shape() == MapCanvas::Fill && fills()
              ? regionOf(m_canvas.scene().board, m_canvas.draft().map, *pointer.hex)
              : std::vector{*pointer.hex});
    return true;
}

void StrokeTool::move(std::optional<Hex> from, Hex to) {
    if (m_canvas.shape() == MapCanvas::Line) {
        startAgain();
        apply(lineOf(m_canvas.scene().board, *m_pressed.hex, to));
    } else if (m_canvas.shape() == MapCanvas::Brush || !fills()) {
        // A quick hand skips hexes.
        const std::vector<Hex> crossed = lineOf(m_canvas.scene().board, from.value_or(to), to);
        apply({crossed.begin() + (from ? 1 : 0), crossed.end()});
    }
}

void StrokeTool::release(const Pointer& /*pointer*/) {
    m_canvas.commit();
}

void StrokeTool::startAgain() {
    m_canvas.draft() = m_canvas.document().scenario();
}

void StrokeTool::apply(const std::vector<Hex>& hexes) {
    for (const Hex hex : hexes)
        applyAt(hex);
    // Where the line was has changed too.
    std::vector<Hex> changed =
        std::exchange(m_line, m_canvas.shape() == MapCanvas::Line ? hexes : std::vector<Hex>());
    changed.insert(changed.end(), hexes.begin(), hexes.end());
    m_canvas.showDraft(changed);
    emit m_canvas.overlayChanged();
}

QString TerrainTool::name() const {
    return text::capitalised(groundName(m_canvas.scene(), m_kind));
}

QString TerrainTool::hint() const {
    return text::filled(
        tr("%1. %2"),
        {name(), m_kind == "rampart" || m_kind == "stream"
                     ? tr("Click or drag to paint. R, or another click, turns it.")
                     : tr("Click or drag to paint. A right click removes; Esc goes back to selecting.")});
}

bool TerrainTool::press(const Pointer& pointer) {
    const Ground& ground = m_canvas.draft().map.at(*pointer.hex);
    const bool isThere =
        (m_kind == "rampart" && ground.kind == m_kind) || (m_kind == "stream" && !ground.streams.empty());
    if (!isThere || m_canvas.shape() == MapCanvas::Fill)
        return StrokeTool::press(pointer);
    setPressed(pointer);
    turnGround(m_canvas.draft(), *pointer.hex);
    m_canvas.showDraft({*pointer.hex});
    return true;
}

void TerrainTool::applyAt(Hex hex) {
    paintGround(m_canvas.draft(), hex, m_kind);
}

QString LevelTool::name() const {
    return text::filled(tr("Level %1"), {QString::number(m_level)});
}

QString LevelTool::hint() const {
    return text::filled(
        tr("%1. %2"),
        {name(), tr("Click or drag to paint. A right click removes; Esc goes back to selecting.")});
}

void LevelTool::applyAt(Hex hex) {
    Ground ground = m_canvas.draft().map.at(hex);
    ground.level = m_level;
    m_canvas.draft().map.set(hex, ground);
}

QString UnitTool::name() const {
    return text::capitalised(text::unitName(m_canvas.draft(), m_type));
}

QString UnitTool::hint() const {
    return text::filled(
        tr("%1. %2"),
        {name(), tr("Click or drag to place. A right click removes; Esc goes back to selecting.")});
}

bool UnitTool::press(const Pointer& pointer) {
    m_canvas.select({});
    return StrokeTool::press(pointer);
}

void UnitTool::applyAt(Hex hex) {
    const bool isFirst = hex == pressed().hex;
    if ((isFirst || !isLeader()) &&
        !place(m_canvas.draft(), hex, m_canvas.army(), isLeader() ? "" : m_type,
               isLeader() ? newLeaderName() : "") &&
        isFirst)
        emit m_canvas.refused(tr("There is no room for it there."));
}

void UnitTool::release(const Pointer& pointer) {
    StrokeTool::release(pointer);
    // He will want a name.
    if (const Selection there = piecesAt(m_canvas.draft(), *pressed().hex); isLeader() && !there.empty())
        m_canvas.select({there.back()});
}

void UnitTool::decorate(paint::Overlay& overlay) const {
    const std::optional<Hex> hover = m_canvas.hover();
    if (!hover || m_canvas.isNumbered() || !piecesAt(m_canvas.draft(), *hover).empty())
        return;
    overlay.ghosts.push_back(paint::pieceOf(m_canvas.draft(), m_type, *hover, m_canvas.army()));
}

std::string UnitTool::newLeaderName() const {
    const Words taken =
        wordsOf(field::word("", vocabulary::leader), m_canvas.draft(), files::catalogueOf(m_canvas.draft()));
    for (int number = 1;; ++number)
        if (std::string name = text::filled(tr("Leader %1"), {QString::number(number)}).toStdString();
            !holds(taken, name))
            return name;
}

bool EraseTool::press(const Pointer& pointer) {
    m_takesPieces = m_canvas.pieceUnder(pointer) >= 0;
    if (m_takesPieces)
        m_canvas.select({});
    return StrokeTool::press(pointer);
}

void EraseTool::applyAt(Hex hex) {
    if (!m_takesPieces)
        paintGround(m_canvas.draft(), hex, "clear");
    else if (const int piece = m_canvas.pieceUnder({hex, hex == pressed().hex && pressed().onCaption});
             piece >= 0)
        removePieces(m_canvas.draft(), {piece});
}

} // namespace acies::editor
