#include "app/editor/tool_palette.h"

#include "app/editor/tools/paint_tools.h"
#include "app/text/phrases.h"
#include "model/ancients/pieces/own_units.h"
#include "model/files/scenario/systems.h"

namespace acies::editor {

ToolPalette::ToolPalette(MapCanvas& canvas, QObject* parent) : QObject(parent), m_canvas(canvas) {
    connect(&canvas, &MapCanvas::toolChanged, this, &ToolPalette::list);
    connect(&canvas.document(), &Document::changed, this, &ToolPalette::list);
    connect(this, &ToolPalette::searchChanged, this, &ToolPalette::list);
}

void ToolPalette::useFirst() {
    if (const auto* rows = m_terrain->count() > 0 ? m_terrain : m_units; rows->count() > 0)
        m_canvas.useTool(rows->at(0).tool);
}

void ToolPalette::list() {
    const Catalogue& catalogue = files::catalogueOf(m_canvas.draft());
    std::vector<ToolRow> rows;
    // A tool's id names its picture too.
    const auto add = [&](const auto& tool, const QString& picture = {}) {
        if (text::mentions(tool.name(), m_search))
            rows.push_back({tool.id(), picture.isEmpty() ? tool.id() : picture, tool.name()});
    };
    add(TerrainTool(m_canvas, "clear"));
    for (const std::string& kind : catalogue.terrainKinds)
        add(TerrainTool(m_canvas, kind));
    for (const OwnTerrain& own : m_canvas.scene().ownTerrain)
        add(TerrainTool(m_canvas, own.id), TerrainTool(m_canvas, own.like).id());
    for (const char* kind : {"stream", "dirt", "roman"})
        if (m_canvas.isNumbered())
            add(TerrainTool(m_canvas, kind));
    for (int level = 0; level < (m_canvas.isNumbered() ? 5 : 3); ++level)
        add(LevelTool(m_canvas, level));
    m_terrain->set(std::exchange(rows, {}));

    std::vector<UnitTypeName> types = unitTypesOf(m_canvas.draft(), catalogue);
    types.push_back({"leader"});
    for (const UnitTypeName& type : types)
        add(UnitTool(m_canvas, type.id),
            QString::fromStdString("unit/" + ancients::lookWord(m_canvas.draft(), type.id) + '/' +
                                   std::to_string(m_canvas.army())));
    m_units->set(rows);
}

} // namespace acies::editor
