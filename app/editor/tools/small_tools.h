// The tools that act on one click or drag.
#pragma once

#include "app/editor/piece_edits.h"
#include "app/editor/tools/tool.h"

#include <QCoreApplication>

namespace acies::editor {

/// It takes no stroke, so the view pans.
class PanTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PanTool)

public:
    using Tool::Tool;

    QString id() const override { return QStringLiteral("pan"); }
    QString hint() const override { return tr("Drag to move the map. The middle button always does."); }
};

/// Changes to the tool that would make what is clicked.
class PickerTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PickerTool)

public:
    using Tool::Tool;

    QString id() const override { return QStringLiteral("picker"); }
    QString hint() const override { return tr("Click a piece or a hex to go on with its like."); }
    bool press(const Pointer& pointer) override;
};

/// Puts down copied pieces, of which one at least has a hex.
class PasteTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PasteTool)

public:
    PasteTool(MapCanvas& canvas, Clippings clippings) : Tool(canvas), m_clippings(std::move(clippings)) {}

    QString id() const override { return QStringLiteral("paste"); }
    QString hint() const override { return tr("Click where the first piece goes."); }
    bool press(const Pointer& pointer) override;
    void decorate(paint::Overlay& overlay) const override;

private:
    Clippings carriedTo(Hex hex) const;

    Clippings m_clippings;
};

/// Fits a traced picture to the grid by two of its hexes.
class AlignTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(AlignTool)

public:
    using Tool::Tool;

    QString id() const override { return QStringLiteral("align"); }
    QString hint() const override;
    bool worksOffBoard() const override { return true; }
    bool press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    QPointF m_pressed;
    /// The first of the two points.
    std::optional<QPointF> m_pin;
};

/// "erase", "picker", "pan", "align", "terrain/KIND", "level/N" or "unit/TYPE". Any other id selects.
std::shared_ptr<Tool> toolNamed(const QString& id, MapCanvas& canvas);

} // namespace acies::editor
