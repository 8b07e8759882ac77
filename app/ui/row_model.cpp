#include "app/ui/row_model.h"

namespace acies::ui {

void RowModel::setRows(const Rows& rows) {
    const int wanted = static_cast<int>(rows.size());
    if (wanted < count()) {
        beginRemoveRows({}, wanted, count() - 1);
        m_rows.resize(wanted);
        endRemoveRows();
    }
    for (int row = 0; row < count(); ++row)
        if (std::exchange(m_rows[row], rows[row]) != rows[row])
            emit dataChanged(index(row), index(row));
    if (wanted > count()) {
        beginInsertRows({}, count(), wanted - 1);
        m_rows = rows;
        endInsertRows();
    }
    emit rowsChanged();
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (role < Qt::UserRole || role >= Qt::UserRole + m_blank.size())
        return {};
    const auto entry = std::next(m_blank.begin(), role - Qt::UserRole);
    return m_rows.value(index.row()).value(entry.key(), entry.value());
}

QHash<int, QByteArray> RowModel::roleNames() const {
    QHash<int, QByteArray> names;
    for (const QString& key : m_blank.keys())
        names.insert(Qt::UserRole + static_cast<int>(names.size()), key.toUtf8());
    return names;
}

} // namespace acies::ui
