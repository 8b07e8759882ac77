#include "app/referee/battle_starter.h"

namespace acies::referee {

void BattleStarter::startEdited(PlayOptions options, table::Table* place) {
    m_started = m_latest;
    Scenario played = m_latest;
    if (!m_pickedRuleset.empty())
        played.ruleset = m_pickedRuleset;
    m_table = &m_tabs.start(played, options, place);
}

bool BattleStarter::showEdited(const Scenario& scenario) {
    if (m_table == nullptr || scenario.ruleset != m_latest.ruleset)
        m_pickedRuleset.clear();
    m_latest = scenario;
    if (m_table == nullptr)
        startEdited({Depth::FreeTable}, nullptr);
    else if (m_table->isUntouched() && scenario != m_started)
        restartEdited();
    m_tabs.show(m_table);
    return scenario == m_started;
}

void BattleStarter::restartEdited() {
    startEdited(m_table->battle().options(), m_table);
}

void BattleStarter::forgetEdited() {
    if (const table::Table* table = std::exchange(m_table, nullptr); table != nullptr && table->isUntouched())
        m_tabs.tables().close(*table);
}

void BattleStarter::startBattle(const QString& how) {
    const QString first = how.section(u'-', 0, 0);
    const std::string ruleset = first == u"spqr" || first == u"simple" ? first.toStdString() : std::string();
    const PlayOptions options{how.endsWith(u"strict") || how == u"tracked" ? Depth::Strict : Depth::FreeTable,
                              how == u"tracked"};
    if (isEditedShowing()) {
        m_pickedRuleset = ruleset;
        return startEdited(options, m_table);
    }
    Scenario scenario = m_tabs.referee()->battle().scenario();
    if (!ruleset.empty())
        scenario.ruleset = ruleset;
    m_tabs.start(scenario, options, m_tabs.currentTable());
}

} // namespace acies::referee
