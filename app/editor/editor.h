#pragma once

#include "app/editor/paste.h"
#include "app/editor/reshaping.h"
#include "app/editor/rule_list.h"
#include "app/editor/selection_commands.h"
#include "app/editor/tool_palette.h"

namespace acies::editor {

/// The editor's parts, and the pages beside the map, which follow the document and the selection.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(acies::editor::MapCanvas* canvas MEMBER m_canvas CONSTANT)
    Q_PROPERTY(acies::editor::SelectionCommands* commands MEMBER m_commands CONSTANT)
    Q_PROPERTY(acies::editor::ToolPalette* tools MEMBER m_tools CONSTANT)
    Q_PROPERTY(acies::editor::RuleList* ruleList MEMBER m_ruleList CONSTANT)
    Q_PROPERTY(acies::editor::Paste* paste MEMBER m_paste CONSTANT)
    Q_PROPERTY(acies::editor::Reshaping* reshaping MEMBER m_reshaping CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* roster MEMBER m_roster CONSTANT)
    Q_PROPERTY(acies::forms::Form* settingsForm MEMBER m_settingsForm CONSTANT)
    Q_PROPERTY(acies::forms::Form* textsForm MEMBER m_textsForm CONSTANT)
    Q_PROPERTY(acies::forms::Form* translationForm MEMBER m_translationForm CONSTANT)
    /// The code of the language that it is for; empty until one is picked.
    Q_PROPERTY(QString language MEMBER m_language NOTIFY languageChanged)
    Q_PROPERTY(acies::forms::Form* armiesForm MEMBER m_armiesForm CONSTANT)
    Q_PROPERTY(acies::forms::Form* unitTypesForm MEMBER m_unitTypesForm CONSTANT)
    Q_PROPERTY(acies::forms::Form* mapForm MEMBER m_mapForm CONSTANT)
    Q_PROPERTY(acies::forms::Form* pieceForm MEMBER m_pieceForm CONSTANT)
    Q_PROPERTY(acies::forms::Form* hexForm MEMBER m_hexForm CONSTANT)
    Q_PROPERTY(acies::forms::Form* inventoryForm MEMBER m_inventoryForm CONSTANT)
    Q_PROPERTY(Page page MEMBER m_page NOTIFY pageChanged)
    /// The panel is put away, and the map has its room.
    Q_PROPERTY(bool folded MEMBER m_folded NOTIFY pageChanged)
    Q_PROPERTY(QStringList armyNames READ armyNames NOTIFY described)
    /// What the selected pieces and the selected hex are called; empty for none.
    Q_PROPERTY(QString selected READ selectedName NOTIFY described)
    Q_PROPERTY(QString selectedHex READ selectedHexName NOTIFY described)
    /// Of Great Battles of History, which has deployment tables and totals.
    Q_PROPERTY(bool numbered READ isNumbered NOTIFY described)
    Q_PROPERTY(QString totals READ totals NOTIFY described)

public:
    enum Page : std::uint8_t { Rules, Texts, Armies, Map, Roster, Yaml, Palette, Languages, Inventory };
    Q_ENUM(Page)

    Editor(Document& document, QObject* parent);

    MapCanvas& canvas() const { return *m_canvas; }
    SelectionCommands& commands() const { return *m_commands; }
    RuleList& ruleList() const { return *m_ruleList; }
    Reshaping& reshaping() const { return *m_reshaping; }
    const ToolPalette& tools() const { return *m_tools; }
    void retranslate() { m_inventoryForm->refresh(); }

    QStringList armyNames() const;
    QString selectedName() const;
    QString selectedHexName() const;
    bool isNumbered() const { return m_canvas->isNumbered(); }
    QString totals() const;

    /// Goes to its hex, its form, or else its line.
    Q_INVOKABLE void showProblem(int row);

signals:
    void pageChanged();
    void languageChanged();
    void described();
    void refused(const QString& why);
    void pointedToLine(int line);

private:
    void followSelection();
    void letPickOnMap(forms::Form* form);

    Document& m_document;
    Page m_page = Palette;
    bool m_folded = false;
    QString m_language;
    MapCanvas* m_canvas = new MapCanvas(m_document, this);
    SelectionCommands* m_commands = new SelectionCommands(*m_canvas, this);
    ToolPalette* m_tools = new ToolPalette(*m_canvas, this);
    RuleList* m_ruleList = new RuleList(m_document, this);
    Paste* m_paste = new Paste(m_document, this);
    Reshaping* m_reshaping = new Reshaping(m_document, this);
    ui::Rows<PieceRow>* m_roster = new ui::Rows<PieceRow>(this);
    forms::Form* m_settingsForm;
    forms::Form* m_textsForm;
    forms::Form* m_translationForm;
    forms::Form* m_armiesForm;
    forms::Form* m_unitTypesForm;
    forms::Form* m_mapForm;
    forms::Form* m_pieceForm;
    forms::Form* m_hexForm;
    forms::Form* m_inventoryForm;
};

} // namespace acies::editor
