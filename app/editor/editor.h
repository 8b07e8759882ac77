#pragma once

#include "app/editor/paste.h"
#include "app/editor/piece_edits.h"
#include "app/editor/rule_list.h"
#include "app/ui/board_source.h"

namespace acies::editor {

/// The tool in hand, the selection, and the forms beside the map. A whole stroke or drag is one step for undo.
class Editor : public acies::ui::BoardSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    /// "select", "erase", "picker", "pan", "terrain/KIND", "level/N" or "unit/TYPE"; and for a while "paste",
    /// "align" or "field".
    Q_PROPERTY(QString tool MEMBER m_tool NOTIFY toolChanged)
    Q_PROPERTY(Shape shape MEMBER m_shape NOTIFY toolChanged)
    /// The army whose pieces are placed.
    Q_PROPERTY(int army MEMBER m_army NOTIFY toolChanged)
    Q_PROPERTY(Page page MEMBER m_page NOTIFY pageChanged)
    Q_PROPERTY(QStringList armyNames MEMBER m_armyNames NOTIFY described)
    Q_PROPERTY(QString hint READ hint NOTIFY overlayChanged)
    /// What the selected pieces and the selected hex are called; empty for none.
    Q_PROPERTY(QString selected MEMBER m_selectedName NOTIFY described)
    Q_PROPERTY(QString selectedHex MEMBER m_hexName NOTIFY described)
    Q_PROPERTY(bool hasPicture READ hasPicture NOTIFY overlayChanged)
    Q_PROPERTY(acies::ui::RowModel* terrainTools MEMBER m_terrainTools CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* unitTools MEMBER m_unitTools CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* roster MEMBER m_roster CONSTANT)
    Q_PROPERTY(acies::editor::RuleList* ruleList MEMBER m_ruleList CONSTANT)
    /// Of Great Battles of History, which has deployment tables and totals in place of special rules.
    Q_PROPERTY(bool numbered MEMBER m_numbered NOTIFY described)
    Q_PROPERTY(QString totals MEMBER m_totals NOTIFY described)
    Q_PROPERTY(acies::editor::Paste* paste MEMBER m_paste CONSTANT)
    Q_PROPERTY(acies::editor::Form* textsForm MEMBER m_textsForm CONSTANT)
    Q_PROPERTY(acies::editor::Form* armiesForm MEMBER m_armiesForm CONSTANT)
    Q_PROPERTY(acies::editor::Form* mapForm MEMBER m_mapForm CONSTANT)
    Q_PROPERTY(acies::editor::Form* pieceForm MEMBER m_pieceForm CONSTANT)
    Q_PROPERTY(acies::editor::Form* hexForm MEMBER m_hexForm CONSTANT)
    Q_PROPERTY(acies::editor::Form* boxForm MEMBER m_boxForm CONSTANT)

public:
    enum Shape : std::uint8_t { Brush, Line, Fill };
    Q_ENUM(Shape)
    enum Page : std::uint8_t { Rules, Texts, Armies, Map, Roster, Yaml, Box };
    Q_ENUM(Page)

    Editor(Document& document, QObject* parent);

    paint::Overlay overlay() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    QString hint() const;
    void retranslate() {
        m_boxForm->refresh();
        emit overlayChanged();
    }
    const Selection& selection() const { return m_selection; }

    Q_INVOKABLE void selectAll();
    /// Every piece of the selected ones' types and armies.
    Q_INVOKABLE void selectAlike();
    Q_INVOKABLE void selectPiece(int piece, bool adds);
    /// Back to selecting; from there, to nothing selected.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void removeSelected();
    Q_INVOKABLE void copy();
    /// The next click puts down what was copied.
    Q_INVOKABLE void startPasting();
    Q_INVOKABLE void mirrorSelected();
    Q_INVOKABLE void copyToOtherArmy();
    /// For a group that is set up freely or arrives later.
    Q_INVOKABLE void takeOffMap();
    /// The selected counters, or else the rampart or stream under the pointer.
    Q_INVOKABLE void turn();
    /// Goes to its hex, its form, or else its line.
    Q_INVOKABLE void showProblem(int row);

    /// Lays a picture under the grid, to be aligned. A null one takes it away.
    void trace(const QImage& picture);
    Q_INVOKABLE void removePicture() { trace({}); }
    bool hasPicture() const { return !m_underlay.image.isNull(); }

signals:
    void toolChanged();
    void pageChanged();
    void described();
    void refused(const QString& why);
    void pointedToLine(int line);

private:
    void refresh();
    void showDraft(const std::vector<Hex>& changed = {});
    void listTools();
    void select(Selection selection, std::optional<Hex> hex = std::nullopt);
    void setTool(const QString& tool) { setProperty("tool", tool); }
    void commit(bool hasRoom);
    void putDown(const Clippings& clippings);

    int pieceUnder(const Pointer& pointer) const;
    bool pressToSelect(const Pointer& pointer);
    void releaseSelection(const Pointer& pointer);
    void pickTool(const Pointer& pointer);
    void pickWord(const Pointer& pointer);
    void align(Hex hex);
    void apply(const std::vector<Hex>& hexes);
    void applyAt(Hex hex);
    std::string newLeaderName() const;

    Document& m_document;
    QString m_tool = QStringLiteral("select");
    Shape m_shape = Brush;
    int m_army = 0;
    Page m_page = Rules;
    /// The scenario with the stroke so far.
    Scenario m_draft;
    /// The tool of the stroke in hand, or "drag" or "box" while selecting; empty between strokes.
    QString m_stroke;
    Pointer m_pressed;
    /// The hexes that a line has covered so far.
    std::vector<Hex> m_line;
    std::optional<Hex> m_hover;
    Selection m_selection;
    int m_pieceCount = 0;
    bool m_wasSelected = false;
    std::optional<Hex> m_hex;
    Clippings m_clipboard;
    bool m_clipboardIsNumbered = false;
    /// The field that is being picked on the map, and its hexes with the stroke so far.
    Form* m_pickingFor = nullptr;
    QString m_pickingPath;
    Hexes m_picked;
    bool m_pickAdds = true;
    paint::Underlay m_underlay;
    /// The first of the two points by which the picture is aligned.
    std::optional<QPointF> m_pin;

    QString m_selectedName;
    QString m_hexName;
    QStringList m_armyNames;
    ui::RowModel* m_terrainTools;
    ui::RowModel* m_unitTools;
    ui::RowModel* m_roster;
    bool m_numbered = false;
    QString m_totals;
    Paste* m_paste;
    RuleList* m_ruleList;
    Form* m_textsForm;
    Form* m_armiesForm;
    Form* m_mapForm;
    Form* m_pieceForm;
    Form* m_hexForm;
    Form* m_boxForm;
};

} // namespace acies::editor
