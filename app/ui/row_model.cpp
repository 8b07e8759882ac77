#include "app/ui/row_model.h"

#include <QHash>

namespace acies::ui {

void RowModel::setRows(const QVariantList& rows, const QStringList& identities, int spare) {
    QHash<QString, qsizetype> places;
    for (const QString& identity : identities)
        places.insert(identity, places.size());
    // Those that stay are left in their new order. One that has moved up past another comes back as a new row.
    qsizetype last = -1;
    for (int row = 0; row < m_rows.size(); ++row) {
        int end = row;
        while (end < m_rows.size() && places.value(m_identities[end], -1) <= last)
            ++end;
        if (end > row) {
            beginRemoveRows({}, row, end - 1);
            m_rows.remove(row, end - row);
            m_identities.remove(row, end - row);
            endRemoveRows();
        }
        last = places.value(m_identities.value(row));
    }
    for (int row = 0; row < rows.size(); ++row) {
        const auto end = static_cast<int>(row < m_rows.size() ? places[m_identities[row]] : rows.size());
        if (end > row) {
            beginInsertRows({}, row, end - 1);
            for (; row < end; ++row) {
                m_rows.insert(row, rows[row]);
                m_identities.insert(row, identities[row]);
            }
            endInsertRows();
        }
        if (row < rows.size() && std::exchange(m_rows[row], rows[row]) != rows[row])
            emit dataChanged(index(row), index(row));
    }
    m_spare = spare;
    emit rowsChanged();
}

void RowModel::setRowsKeepingSpares(QVariantList rows, const QVariant& blank, qsizetype least) {
    const qsizetype used = rows.size();
    rows += m_rows.mid(used);
    while (rows.size() < least)
        rows.append(blank);
    QStringList places;
    while (places.size() < rows.size())
        places.append(QString::number(places.size()));
    setRows(rows, places, static_cast<int>(rows.size() - used));
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    return role == Qt::UserRole ? m_rows.value(index.row()) : QVariant();
}

} // namespace acies::ui
