#include "app/table/tables.h"

#include "app/text/event_text.h"
#include "model/files/scenario/systems.h"

#include <QFileInfo>

namespace acies::table {

int Tables::indexOf(const Table* table) const {
    const auto found = std::ranges::find(m_tables, table, [](const Open& one) { return one.table.get(); });
    return found == m_tables.end() ? -1 : static_cast<int>(found - m_tables.begin());
}

Table* Tables::withFile(const QString& path) const {
    for (const Open& one : m_tables)
        if (!one.table->isUntouched() && QFileInfo(one.table->path()) == QFileInfo(path))
            return one.table.get();
    return nullptr;
}

Table& Tables::open(files::BattleRecord record, const QString& path) {
    Table& made = *m_tables.emplace_back(Open{std::make_unique<Table>(std::move(record), path)}).table;
    connect(&made, &Table::warned, this, &Tables::warned);
    emit opened(&made);
    return made;
}

Table& Tables::start(const Scenario& scenario, PlayOptions options, const gboh::Charts& charts, Table* place) {
    files::BattleRecord record(scenario, options, charts, text::describe);
    if (indexOf(place) < 0 || !place->isUntouched())
        return open(std::move(record));
    place->restart(std::move(record));
    return *place;
}

Table& Tables::begin(const Scenario& scenario, files::Play play, const gboh::Charts& charts,
                     files::BattleRecord::Label label) {
    label.isDealt = play == files::Play::Dealt && !files::isGboh(scenario);
    Table& table =
        start(scenario, {play == files::Play::Free ? Depth::FreeTable : Depth::Strict, label.isDealt}, charts);
    table.setLabel(label);
    table.keep();
    return table;
}

Table* Tables::resume(const QString& path, Problems& problems) {
    if (Table* table = withFile(path))
        return table;
    std::optional<files::BattleRecord> record = files::BattleRecord::open(path, text::describe, problems);
    return record ? &open(*std::move(record), path) : nullptr;
}

Table& Tables::rematch(const Table& first, const gboh::Charts& charts) {
    files::BattleRecord::Label label = first.record().label();
    std::swap(label.players[0], label.players[1]);
    std::swap(label.generals[0], label.generals[1]);
    label.computer = label.computer ? other(label.computer) : Side();
    Table& second = start(first.battle().scenario(), first.battle().options(), charts);
    second.setLabel(label);
    return second;
}

bool Tables::mayClose(Table& table) {
    const qsizetype length = table.record().bytes().size();
    if (table.isSaved() || std::exchange(m_tables.at(indexOf(&table)).warnedAt, length) == length)
        return true;
    emit warned(
        tr("This battle could not be saved. Use “Save a copy” to keep it, or close again to give it up."));
    return false;
}

void Tables::close(const Table& table) {
    const int index = indexOf(&table);
    const Open last = std::move(m_tables.at(index));
    m_tables.erase(m_tables.begin() + index);
    emit closed(index);
}

} // namespace acies::table
