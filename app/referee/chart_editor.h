#pragma once

#include "app/referee/referee_rows.h"
#include "model/gboh/charts/charts.h"

namespace acies::referee {

/// The charts of Great Battles of History, for an owner to read and correct. Corrections are kept beside the
/// settings.
class ChartEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(acies::ui::RowModel* charts MEMBER m_chartRows CONSTANT)
    /// The open chart row by row, with its headings.
    Q_PROPERTY(acies::ui::RowModel* cells MEMBER m_cellRows CONSTANT)
    Q_PROPERTY(int columns MEMBER m_columns NOTIFY changed)
    Q_PROPERTY(QString current MEMBER m_current NOTIFY changed)
    Q_PROPERTY(QString note MEMBER m_note NOTIFY changed)
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)

public:
    explicit ChartEditor(QObject* parent);

    /// With the owner's corrections, as a new battle takes them.
    const gboh::Charts& own() const { return m_own; }
    /// Why the owner's file could not be read, and so is neither used nor overwritten; else empty.
    const QString& trouble() const { return m_trouble; }
    /// Why the last correction was not made or not kept; else empty.
    const QString& refusal() const { return m_refusal; }
    /// Shows a battle's own charts, or with null the owner's.
    void follow(const gboh::Charts* battles);
    void retranslate();

    /// Asks the window to show that chart; with no id, the one that was open last.
    Q_INVOKABLE void open(const QString& id);
    /// Empty if the text may stand in the cell.
    static QString whyNot(gboh::ChartCell cell, const QString& text);
    /// An empty text puts the bundled value back.
    Q_INVOKABLE void correct(int cell, const QString& text);

signals:
    void changed();
    void aboutToOpen();
    void corrected(int cell, int value);

private:
    static int valueOf(gboh::ChartCell cell, const QString& text);
    void readOwn();
    void refresh();

    gboh::Charts m_own;
    gboh::Charts m_shown;
    QString m_trouble;
    QString m_current;
    QString m_note;
    QString m_refusal;
    int m_columns = 1;
    ui::Rows<ChartRow>* m_chartRows = new ui::Rows<ChartRow>(this);
    ui::Rows<CellRow>* m_cellRows = new ui::Rows<CellRow>(this);
};

} // namespace acies::referee
