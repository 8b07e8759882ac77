#pragma once

#include "app/editor/document.h"
#include "app/editor/piece_edits.h"
#include "app/editor/tools/tool.h"

namespace acies::editor {

/// The map that is being edited: the tool in hand, the stroke so far, and the selection.
class MapCanvas : public acies::ui::BoardSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one.")
    /// See toolNamed().
    Q_PROPERTY(QString tool READ toolId WRITE useTool NOTIFY toolChanged)
    Q_PROPERTY(Shape shape READ shape WRITE paintWith NOTIFY toolChanged)
    /// The tool in hand goes by that shape.
    Q_PROPERTY(bool paints READ paints NOTIFY toolChanged)
    /// The army whose pieces are placed.
    Q_PROPERTY(int army READ army WRITE setArmy NOTIFY toolChanged)
    Q_PROPERTY(QString hint READ hint NOTIFY overlayChanged)
    /// The hex under the pointer, with all that is in it.
    Q_PROPERTY(QString pointedAt READ pointedAt NOTIFY overlayChanged)
    Q_PROPERTY(bool hasPicture READ hasPicture NOTIFY overlayChanged)

public:
    enum Shape : std::uint8_t { Brush, Line, Fill };
    Q_ENUM(Shape)

    MapCanvas(Document& document, QObject* parent);

    paint::Overlay overlay() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

    const Tool& tool() const { return *m_tool; }
    QString toolId() const { return m_tool->id(); }
    QString hint() const { return m_tool->hint(); }
    void use(std::shared_ptr<Tool> tool);
    void useTool(const QString& id);
    void useSelectTool();
    /// Back to selecting; from there, to nothing selected.
    Q_INVOKABLE void cancel();
    Shape shape() const { return m_shape; }
    /// Takes up the palette's last choice again, unless something that paints is in hand.
    void paintWith(Shape shape);
    bool paints() const { return m_tool->paints(); }
    QString pointedAt() const;
    int army() const { return m_army; }
    void setArmy(int army);

    Document& document() const { return m_document; }
    /// The scenario with the stroke so far.
    Scenario& draft() { return m_draft; }
    /// Of Great Battles of History.
    bool isNumbered() const { return scene().board.isNumbered(); }
    /// `changed` is empty, or else nothing has changed far from those hexes.
    void showDraft(const std::vector<Hex>& changed = {});
    /// Makes the draft the scenario; or says that there is no room.
    void commit(bool hasRoom = true);
    /// As new pieces, which are then selected.
    void putDown(const Clippings& clippings);

    std::optional<Hex> hover() const { return m_hover; }
    /// -1 for none.
    int pieceUnder(const Pointer& pointer) const;
    const Selection& selection() const { return m_selection; }
    std::optional<Hex> selectedHex() const { return m_hex; }
    void select(Selection selection, std::optional<Hex> hex = std::nullopt);
    Q_INVOKABLE void selectPiece(int piece, bool adds);

    /// Lays a picture under the grid, to be aligned.
    Problems trace(const QString& picture);
    Q_INVOKABLE void removePicture();
    bool hasPicture() const { return !m_document.tracing().isEmpty(); }
    void movePicture(const QTransform& by);

signals:
    void toolChanged();
    void selectionChanged();
    void refused(const QString& why);

private:
    void followDocument();
    paint::Scene draftScene() const;
    void show(paint::Scene next, const QList<QRectF>& changed);

    Document& m_document;
    Scenario m_draft;
    std::shared_ptr<Tool> m_tool;
    /// The tool of the stroke in hand, which outlives a change of tool; null between strokes.
    std::shared_ptr<Tool> m_stroke;
    Shape m_shape = Brush;
    /// The id of the palette's last choice.
    QString m_paint;
    int m_army = 0;
    std::optional<Hex> m_hover;
    Selection m_selection;
    int m_pieceCount = 0;
    std::optional<Hex> m_hex;
};

} // namespace acies::editor
