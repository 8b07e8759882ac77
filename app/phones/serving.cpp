#include "app/phones/serving.h"

#include "model/files/disk/open_file.h"
#include "model/files/event/event_file.h"
#include "model/files/scenario/scenario_file.h"

#include <QFileInfo>

namespace acies::phones {

bool Serving::add(const QString& file, Problems& problems) {
    m_files.append(QFileInfo(files::located(file)).absoluteFilePath());
    if (files::isEvent(file)) {
        if (!m_evening.open(file, problems))
            return false;
        if (const QString trouble = m_evening.plan().rounds.empty() ? m_evening.pairNextRound() : QString();
            !trouble.isEmpty())
            emit m_evening.warned(trouble);
        m_host.invite(m_evening);
        return true;
    }
    table::Table* table =
        files::BattleRecord::isOne(file) ? m_tables.resume(m_files.last(), problems) : tableFor(file, problems);
    if (table != nullptr)
        m_host.invite(*table);
    return table != nullptr;
}

table::Table* Serving::tableFor(const QString& file, Problems& problems) {
    const files::ScenarioFile opened = files::openScenario(file);
    problems = opened.problems;
    if (!opened.isPlayable())
        return nullptr;
    // The same command goes on with the same battle, as after a power cut.
    const QString setting =
        "battles/" + settingFor(QStringList{m_files.last(), QString::number(m_files.count(m_files.last())),
                                            files::playIds[indexOf(m_play)], QString::fromUtf8(opened.bytes)}
                                    .join(u'\n'));
    const QString kept = m_isAfresh ? QString() : privateSettings().value(setting).toString();
    Problems ignored;
    table::Table* table =
        kept.isEmpty() || home::FileLock::isTaken(kept) ? nullptr : m_tables.resume(kept, ignored);
    if (table != nullptr &&
        (table->battle().isOver() || table->battle().scenario().title != opened.scenario->title))
        m_tables.close(*std::exchange(table, nullptr));
    if (table == nullptr)
        table = &m_tables.begin(*opened.scenario, m_play, m_charts);
    privateSettings().setValue(setting, table->path());
    return table;
}

QString Serving::listen(const QHostAddress& address, quint16 port) {
    return m_host.listen(address, port, m_files.join(u'\n'));
}

} // namespace acies::phones
