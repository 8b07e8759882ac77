#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace acies::ui {

/// A list for QML whose rows are replaced all at once. Rows are updated in place, so views keep focus and
/// scroll.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lists come from C++.")
    Q_PROPERTY(int count READ count NOTIFY rowsChanged)

public:
    using Rows = QList<QVariantMap>;

    /// `blank` names the roles, and gives each the value that it has in a row that leaves it out.
    RowModel(QVariantMap blank, QObject* parent) : QAbstractListModel(parent), m_blank(std::move(blank)) {}

    int count() const { return static_cast<int>(m_rows.size()); }
    const Rows& rows() const { return m_rows; }
    void setRows(const Rows& rows);

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void rowsChanged();

private:
    QVariantMap m_blank;
    Rows m_rows;
};

} // namespace acies::ui
