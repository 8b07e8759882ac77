#pragma once

#include "app/editor/document.h"
#include "app/ui/board_source.h"

namespace acies::editor {

/// A scene that is only looked at.
class MapPreview : public acies::ui::BoardSource {
    Q_OBJECT
    QML_ANONYMOUS

public:
    using BoardSource::BoardSource;

    void show(const Scenario& scenario, paint::Overlay overlay = {});
    paint::Overlay overlay() const override { return m_overlay; }

private:
    paint::Overlay m_overlay;
};

/// Another shape for the board, with what would fall off it, until the author has anchored the old map and
/// agreed.
class Reshaping : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one.")
    Q_PROPERTY(bool pending MEMBER m_pending NOTIFY changed)
    /// One of nine places, in reading order; or -1, where each hex keeps its name.
    Q_PROPERTY(int anchor READ anchor WRITE setAnchor NOTIFY changed)
    /// Empty if nothing falls off.
    Q_PROPERTY(QString losses MEMBER m_losses NOTIFY changed)
    Q_PROPERTY(acies::ui::BoardSource* before READ before CONSTANT)
    Q_PROPERTY(acies::ui::BoardSource* after READ after CONSTANT)

public:
    Reshaping(Document& document, QObject* parent) : QObject(parent), m_document(document) {}

    /// Both take effect at once if every hex stays as it is, or the map is bare.
    void propose(const BoardShape& shape) { begin({shape}, false); }
    /// With other ground as well.
    void proposeMap(const acies::Map& map) { begin(map, true); }
    /// One step for undo.
    Q_INVOKABLE void apply();

    int anchor() const { return m_anchor; }
    void setAnchor(int anchor);
    ui::BoardSource* before() const { return m_before; }
    ui::BoardSource* after() const { return m_after; }

signals:
    void changed();

private:
    void begin(Map map, bool bringsGround);

    Document& m_document;
    Map m_map;
    bool m_bringsGround = false;
    Scenario m_result;
    bool m_pending = false;
    int m_anchor = -1;
    QString m_losses;
    MapPreview* m_before = new MapPreview(this);
    MapPreview* m_after = new MapPreview(this);
};

} // namespace acies::editor
