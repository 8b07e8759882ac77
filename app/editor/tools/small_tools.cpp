#include "app/editor/tools/small_tools.h"

#include "app/editor/map_canvas.h"
#include "app/editor/tools/paint_tools.h"
#include "app/editor/tools/select_tool.h"
#include "app/paint/hex_layout.h"

namespace acies::editor {

bool PickerTool::press(const Pointer& pointer) {
    const Scenario& draft = m_canvas.draft();
    if (const int piece = m_canvas.pieceUnder(pointer); piece >= 0) {
        const std::string& type = draft.piece(piece)->type;
        m_canvas.setArmy(armyOf(draft, piece));
        m_canvas.use(std::make_shared<UnitTool>(m_canvas, type.empty() ? "leader" : type));
        return true;
    }
    const Ground& ground = draft.map.at(*pointer.hex);
    const std::string kind = !ground.kind.empty()        ? ground.kind
                             : ground.hill               ? "hill"
                             : ground.road != Road::None ? roadIds[indexOf(ground.road)]
                             : !ground.streams.empty()   ? "stream"
                                                         : "clear";
    if (kind == "clear" && ground.level > 0)
        m_canvas.use(std::make_shared<LevelTool>(m_canvas, ground.level));
    else
        m_canvas.use(std::make_shared<TerrainTool>(m_canvas, kind));
    return true;
}

Clippings PasteTool::carriedTo(Hex hex) const {
    Clippings copies = m_clippings;
    shift(copies,
          *std::ranges::find_if(copies, [](const Clipping& one) { return one.piece.at.has_value(); })->piece.at,
          hex);
    return copies;
}

bool PasteTool::press(const Pointer& pointer) {
    m_canvas.putDown(carriedTo(*pointer.hex));
    return true;
}

void PasteTool::decorate(paint::Overlay& overlay) const {
    for (const Clipping& one : m_canvas.hover() ? carriedTo(*m_canvas.hover()) : Clippings())
        if (one.piece.at)
            overlay.lit.push_back({*one.piece.at, paint::Light::Option});
}

QString AlignTool::hint() const {
    return m_pin ? tr("Now drag from the middle of another hex in the picture, far from the first, to its hex "
                      "on the grid.")
                 : tr("Drag from the middle of a hex in the picture to that hex on the grid.");
}

bool AlignTool::press(const Pointer& pointer) {
    m_pressed = pointer.point;
    return true;
}

void AlignTool::release(const Pointer& pointer) {
    if (!pointer.hex)
        return;
    const QPointF to = paint::centreOf(*pointer.hex);
    if (!m_pin) {
        m_pin = to;
        return m_canvas.movePicture(QTransform::fromTranslate(to.x() - m_pressed.x(), to.y() - m_pressed.y()));
    }
    const QLineF before(*m_pin, m_pressed);
    const QLineF after(*m_pin, to);
    if (std::min(before.length(), after.length()) < paint::hexRadius)
        return emit m_canvas.refused(tr("Take a second hex well away from the first."));
    const qreal factor = after.length() / before.length();
    m_canvas.movePicture(QTransform::fromTranslate(m_pin->x(), m_pin->y())
                             .rotate(-before.angleTo(after))
                             .scale(factor, factor)
                             .translate(-m_pin->x(), -m_pin->y()));
    m_canvas.useSelectTool();
}

std::shared_ptr<Tool> toolNamed(const QString& id, MapCanvas& canvas) {
    const QString word = id.section(u'/', 1);
    const std::shared_ptr<Tool> tools[]{std::make_shared<EraseTool>(canvas),
                                        std::make_shared<PickerTool>(canvas),
                                        std::make_shared<PanTool>(canvas),
                                        std::make_shared<AlignTool>(canvas),
                                        std::make_shared<TerrainTool>(canvas, word.toStdString()),
                                        std::make_shared<LevelTool>(canvas, word.toInt()),
                                        std::make_shared<UnitTool>(canvas, word.toStdString())};
    const auto* const found = std::ranges::find(tools, id, &Tool::id);
    return found == std::end(tools) ? std::make_shared<SelectTool>(canvas) : *found;
}

} // namespace acies::editor
