#pragma once

#include "app/referee/table_tabs.h"

namespace acies::referee {

/// Starts battles. One table is that of the scenario that is being edited, and takes up the author's changes.
class BattleStarter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")

public:
    BattleStarter(TableTabs& tabs, QObject* parent) : QObject(parent), m_tabs(tabs) {}

    /// Shows the edited scenario's table. If nothing has happened there yet, it takes up any changes; returns
    /// false if it is under way with another version.
    bool showEdited(const Scenario& scenario);
    /// Begins that scenario afresh as it is now, to be played as it was before.
    void restartEdited();
    /// Another scenario is being edited now.
    void forgetEdited();
    /// Whether the table that is showing began with exactly that edited scenario.
    bool isShowing(const Scenario& scenario) const { return isEditedShowing() && scenario == m_started; }

    /// Begins the current table's battle afresh; at a new table, unless nothing has happened at this one.
    /// `how` is "free", "strict", "tracked" or a rule set, perhaps with "-strict".
    Q_INVOKABLE void startBattle(const QString& how);

private:
    bool isEditedShowing() const { return m_table != nullptr && m_table == m_tabs.currentTable(); }
    void startEdited(PlayOptions options, table::Table* place);

    TableTabs& m_tabs;
    /// The edited scenario's table, that scenario as it began there, and as it is now.
    QPointer<table::Table> m_table;
    Scenario m_started;
    Scenario m_latest;
    /// The rule set that was picked at that table in place of the scenario's own.
    std::string m_pickedRuleset;
};

} // namespace acies::referee
