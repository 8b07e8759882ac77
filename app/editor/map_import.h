#pragma once

#include "app/editor/document.h"
#include "app/editor/editor_rows.h"
#include "app/ui/board_source.h"
#include "app/ui/common_rows.h"
#include "model/files/exchange/tmx.h"

namespace acies::editor {

/// A Tiled map on its way in: its tiles, the terrain that each stands for, and the map that this makes.
class MapImport : public acies::ui::BoardSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(acies::ui::RowModel* tiles MEMBER m_tileRows CONSTANT)
    /// What a tile can be matched to.
    Q_PROPERTY(acies::ui::RowModel* kinds MEMBER m_kindRows CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* problems MEMBER m_problemRows CONSTANT)
    /// For Great Battles of History.
    Q_PROPERTY(bool numbered READ isNumbered WRITE setNumbered NOTIFY changed)
    /// A map is waiting for the author.
    Q_PROPERTY(bool pending MEMBER m_pending NOTIFY changed)
    Q_PROPERTY(bool usable READ isUsable NOTIFY changed)
    /// The scenario that is open is of the same system, so that the map can replace its own.
    Q_PROPERTY(bool fitsOpen READ fitsOpen NOTIFY changed)

public:
    MapImport(Document& document, QObject* parent);

    /// False, with the reasons, if the file is no hex map.
    bool begin(const QString& path, Problems& problems);
    bool isNumbered() const;
    void setNumbered(bool numbered);
    bool isUsable() const { return m_imported.scenario.has_value(); }
    bool fitsOpen() const { return m_document.isLoaded() && m_document.scenario().system == m_system; }

    /// By their rows in `tiles` and `kinds`.
    Q_INVOKABLE void match(int tile, int kind);
    Q_INVOKABLE void openAsNew();
    /// One step for undo.
    Q_INVOKABLE void replaceMap();

    paint::Overlay overlay() const override { return {}; }

signals:
    void changed();

    void finished();
    void replacing(const acies::Map& map);

private:
    void useSystem(const std::string& system);
    void refresh();

    Document& m_document;
    bool m_pending = false;
    QString m_title;
    files::TiledMap m_map;
    Problems m_readProblems;
    std::map<files::TiledMap::TileId, QImage> m_pictures;
    std::string m_system;
    files::TileMatches m_matches;
    files::Imported m_imported;
    ui::Rows<TileRow>* m_tileRows = new ui::Rows<TileRow>(this);
    ui::Rows<ui::LabelRow>* m_kindRows = new ui::Rows<ui::LabelRow>(this);
    ui::Rows<ui::ProblemRow>* m_problemRows = new ui::Rows<ui::ProblemRow>(this);
};

} // namespace acies::editor
