#pragma once

#include "app/home/file_lock.h"
#include "model/files/battle/battle_record.h"

#include <QCoreApplication>
#include <QDateTime>

namespace acies::table {

/// The file that a battle is saved in after each answer. It never writes over anyone else's changes.
class BattleFile {
    Q_DECLARE_TR_FUNCTIONS(BattleFile)

public:
    /// With no path, the first save picks one.
    explicit BattleFile(const QString& path = {});

    /// Empty until there is a file.
    const QString& path() const { return m_path; }
    bool isBehind() const { return m_isBehind; }
    /// Returns what the referee must be told, if anything.
    QString save(const files::BattleRecord& record);

private:
    using Stamp = std::pair<qint64, QDateTime>;
    Stamp stampNow() const;

    QString m_path;
    home::FileLock m_lock;
    /// The file as this last saw it, and how much of the record it then held.
    Stamp m_stamp;
    qsizetype m_saved = 0;
    bool m_isBehind = false;
};

} // namespace acies::table
