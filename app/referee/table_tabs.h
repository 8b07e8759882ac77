#pragma once

#include "app/referee/command_list.h"
#include "app/referee/quick_ruling_form.h"
#include "app/table/tables.h"

#include <QQuickWindow>

namespace acies::referee {

/// A screen for each open table and one for the quick ruling, of which one is showing.
class TableTabs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(acies::ui::RowModel* rows MEMBER m_rows CONSTANT)
    /// An index into `rows`, or -1 for the quick ruling.
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY currentChanged)
    /// Never null: with the quick ruling showing, it is that one's.
    Q_PROPERTY(acies::referee::Referee* referee READ referee NOTIFY currentChanged)
    Q_PROPERTY(acies::referee::QuickRulingForm* quick READ quick CONSTANT)
    Q_PROPERTY(acies::referee::CommandList* commands MEMBER m_commands CONSTANT)
    Q_PROPERTY(acies::referee::ChartEditor* charts MEMBER m_charts CONSTANT)
    /// The open battles that lack a correction which has been made to the charts.
    Q_PROPERTY(int uncorrected READ uncorrected NOTIFY correctionsChanged)

public:
    explicit TableTabs(QObject* parent);

    table::Tables& tables() const { return *m_tables; }
    int current() const { return m_current; }
    void setCurrent(int current);
    /// Null while the quick ruling is showing.
    table::Table* currentTable() const { return m_current < 0 ? nullptr : &m_tables->at(m_current); }
    void show(const table::Table* table) { setCurrent(m_tables->indexOf(table)); }
    Referee* referee() const { return m_current < 0 ? m_quick->referee() : m_referees[m_current]; }
    QuickRulingForm* quick() const { return m_quick; }
    ChartEditor& charts() const { return *m_charts; }
    const gboh::Charts& ownCharts() const { return m_charts->own(); }
    int uncorrected() const;
    Q_INVOKABLE void correctAll();
    void retranslate();

    /// See table::Tables::start(). It has the owner's charts, and is shown.
    table::Table& start(const Scenario& scenario, PlayOptions options, table::Table* place);
    /// The same battle again, with the players' sides swapped.
    Q_INVOKABLE void rematch();
    /// The battle stays saved. One that could not be is closed only when asked twice.
    Q_INVOKABLE void closeTable();
    /// False if one could not be saved. That one is then shown, with the reason.
    bool mayCloseAll();
    /// On another screen than the referee's, and filling it, if there is one.
    Q_INVOKABLE static void showDisplay(QQuickWindow* display);

signals:
    void currentChanged();
    void correctionsChanged();
    void warned(const QString& text);

private:
    void list();
    table::Offer correctionsFor(const Referee& screen) const;
    void showStarted(const table::Table& table);

    table::Tables* m_tables = new table::Tables(this);
    ChartEditor* m_charts = new ChartEditor(this);
    QuickRulingForm* m_quick = new QuickRulingForm(*m_charts, this);
    CommandList* m_commands = new CommandList(this);
    ui::Rows<ui::LabelRow>* m_rows = new ui::Rows<ui::LabelRow>(this);
    /// In the order of the tables.
    QList<Referee*> m_referees;
    int m_current = -1;
    /// By cell, since the window opened.
    std::map<int, int> m_corrections;
};

} // namespace acies::referee
