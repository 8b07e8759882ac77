#pragma once

#include "app/editor/editor_rows.h"
#include "app/editor/map_canvas.h"

namespace acies::editor {

/// The terrain and the units that the open scenario's game has, as tools to pick.
class ToolPalette : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one.")
    Q_PROPERTY(acies::ui::RowModel* terrain MEMBER m_terrain CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* units MEMBER m_units CONSTANT)
    /// Only what has all these words in its name is listed.
    Q_PROPERTY(QString search MEMBER m_search NOTIFY searchChanged)

public:
    ToolPalette(MapCanvas& canvas, QObject* parent);

    const ui::Rows<ToolRow>& terrain() const { return *m_terrain; }
    const ui::Rows<ToolRow>& units() const { return *m_units; }

    /// Takes up the first that is listed.
    Q_INVOKABLE void useFirst();

signals:
    void searchChanged();

private:
    void list();

    MapCanvas& m_canvas;
    QString m_search;
    ui::Rows<ToolRow>* m_terrain = new ui::Rows<ToolRow>(this);
    ui::Rows<ToolRow>* m_units = new ui::Rows<ToolRow>(this);
};

} // namespace acies::editor
