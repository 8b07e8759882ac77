#include "app/table/battle_file.h"

#include "app/home/folders.h"
#include "app/text/phrases.h"
#include "app/text/problem_text.h"
#include "model/files/disk/save_file.h"

namespace acies::table {

BattleFile::BattleFile(const QString& path)
    : m_path(path), m_lock(path.isEmpty() ? home::FileLock() : home::FileLock(path)), m_stamp(stampNow()) {}

BattleFile::Stamp BattleFile::stampNow() const {
    const QFileInfo file(m_path);
    return {file.size(), file.lastModified()};
}

QString BattleFile::save(const files::BattleRecord& record) {
    QStringList news;
    const bool isShared =
        !m_path.isEmpty() && (m_lock.path().isEmpty() || (QFile::exists(m_path) && stampNow() != m_stamp));
    if (m_path.isEmpty() || isShared) {
        m_lock = home::FileLock::fresh(home::battlesFolder(), record.battle().scenario().title);
        const QString before = std::exchange(m_path, m_lock.path());
        m_saved = 0;
        if (isShared)
            news << text::filled(tr("Another program, or another window of Acies, is writing to %1. That file "
                                    "is left as it is, and this battle goes on in %2."),
                                 {QDir::toNativeSeparators(before), QDir::toNativeSeparators(m_path)});
    }
    const auto problem = files::extendFile(m_path, record.bytes(), m_saved);
    m_saved = problem ? 0 : record.bytes().size();
    m_stamp = stampNow();
    if (!std::exchange(m_isBehind, problem.has_value()) && problem)
        news << tr("The battle goes on, but it is not being saved. Use “Save a copy” to keep it.")
             << text::report(QDir::toNativeSeparators(m_path), *problem);
    return news.join(QStringLiteral("\n\n"));
}

} // namespace acies::table
