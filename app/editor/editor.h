#pragma once

#include "app/editor/edits.h"
#include "app/editor/paste.h"
#include "app/editor/rule_list.h"
#include "app/window/board_source.h"

namespace acies::editor {

/// The tool in hand, and what the pointer does with it. A whole stroke or drag is one step for undo.
class Editor : public acies::window::BoardSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    /// "select", "erase", "terrain/KIND", "level/N" or "unit/TYPE".
    Q_PROPERTY(QString tool MEMBER m_tool NOTIFY toolChanged)
    /// The army whose pieces are placed.
    Q_PROPERTY(int army MEMBER m_army NOTIFY toolChanged)
    Q_PROPERTY(QStringList armyNames MEMBER m_armyNames NOTIFY described)
    Q_PROPERTY(QString hint READ hint NOTIFY overlayChanged)
    /// The name of the selected piece; empty for none.
    Q_PROPERTY(QString selected MEMBER m_selectedName NOTIFY described)
    Q_PROPERTY(acies::window::RowModel* terrainTools MEMBER m_terrainTools CONSTANT)
    Q_PROPERTY(acies::window::RowModel* unitTools MEMBER m_unitTools CONSTANT)
    Q_PROPERTY(acies::editor::RuleList* ruleList MEMBER m_ruleList CONSTANT)
    /// Of Great Battles of History, which has deployment tables and totals in place of special rules.
    Q_PROPERTY(bool numbered MEMBER m_numbered NOTIFY described)
    Q_PROPERTY(QString totals MEMBER m_totals NOTIFY described)
    Q_PROPERTY(acies::editor::Paste* paste MEMBER m_paste CONSTANT)
    Q_PROPERTY(acies::editor::Form* battleForm MEMBER m_battleForm CONSTANT)
    Q_PROPERTY(acies::editor::Form* pieceForm MEMBER m_pieceForm CONSTANT)

public:
    Editor(Document& document, QObject* parent);

    paint::Overlay overlay() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    QString hint() const;

    Q_INVOKABLE void removeSelected();

signals:
    void toolChanged();
    void described();
    void refused(const QString& why);

private:
    void refresh();
    void listTools();
    void select(std::optional<Spot> spot);
    Spot spotOf(const Pointer& pointer);
    void apply(const Pointer& pointer, bool isFirst);
    std::string newLeaderName() const;

    Document& m_document;
    QString m_tool = QStringLiteral("select");
    int m_army = 0;
    /// The scenario with the stroke so far.
    Scenario m_draft;
    /// The tool of the stroke in hand; empty between strokes.
    QString m_stroke;
    std::optional<Hex> m_hover;
    std::optional<Spot> m_selected;
    QString m_selectedName;
    QStringList m_armyNames;
    window::RowModel* m_terrainTools;
    window::RowModel* m_unitTools;
    bool m_numbered = false;
    QString m_totals;
    Paste* m_paste;
    RuleList* m_ruleList;
    Form* m_battleForm;
    Form* m_pieceForm;
};

} // namespace acies::editor
