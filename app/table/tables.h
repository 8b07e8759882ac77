#pragma once

#include "app/table/table.h"
#include "model/files/event/event.h"

namespace acies::table {

/// The battles that are open, each at its own table.
class Tables : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    int count() const { return static_cast<int>(m_tables.size()); }
    Table& at(int index) const { return *m_tables.at(index).table; }
    /// -1 for a table that is not among them.
    int indexOf(const Table* table) const;
    /// Null unless that file is open.
    Table* withFile(const QString& path) const;

    /// With no path, one is found at the first answer.
    Table& open(files::BattleRecord record, const QString& path = {});
    /// At `place` if that is a table where nothing has happened, and otherwise at a new one.
    Table& start(const Scenario& scenario, PlayOptions options, const gboh::Charts& charts,
                 Table* place = nullptr);
    /// At a new table, which has a file from the start.
    Table& begin(const Scenario& scenario, files::Play play, const gboh::Charts& charts,
                 files::BattleRecord::Label label = {});
    /// The table at which that file is open, or else a new one for it. Null if it cannot be read.
    Table* resume(const QString& path, Problems& problems);
    /// The same battle again at a new table, with the players' sides swapped.
    Table& rematch(const Table& first, const gboh::Charts& charts);
    /// False, with a warning, for a battle that could not be saved; but only once until it goes on.
    bool mayClose(Table& table);
    void close(const Table& table);

signals:
    void opened(acies::table::Table* table);
    /// The table is gone from the list, and is about to be destroyed.
    void closed(int index);
    void warned(const QString& text);

private:
    struct Open {
        std::unique_ptr<Table> table;
        /// The length of its record when the referee was warned that it is not saved.
        qsizetype warnedAt = 0;
    };
    std::vector<Open> m_tables;
};

} // namespace acies::table
