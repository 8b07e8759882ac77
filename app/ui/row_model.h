#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace acies::ui {

/// A member of a row, which QML reads by the same name.
#define ACIES_COLUMN(Type, name) Q_PROPERTY(Type name MEMBER name) Type name{};

/// A list for QML. A delegate takes its row whole, as a `modelData` of the row's type, so qmllint checks each
/// name.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lists come from C++.")
    Q_PROPERTY(int count READ count NOTIFY rowsChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    int count() const { return static_cast<int>(m_rows.size()) - m_spare; }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count() + m_spare; }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "modelData"}}; }

signals:
    void rowsChanged();

protected:
    const QVariant& rowAt(int row) const { return m_rows.at(row); }
    /// Rows that stay are updated in place, so views keep focus and scroll. A row is known by its identity, or
    /// with none by its place.
    void setRows(const QVariantList& rows, const QStringList& identities, int spare = 0);

    /// Any further rows stay as they are, but are not counted. Blanks make them up to `least`.
    void setRowsKeepingSpares(QVariantList rows, const QVariant& blank, qsizetype least);

private:
    int m_spare = 0;
    QVariantList m_rows;
    QStringList m_identities;
};

/// A row may have identity(), which must then be unique.
template <class Row>
class Rows : public RowModel {
public:
    using RowModel::RowModel;

    Row at(int row) const { return rowAt(row).template value<Row>(); }
    void set(const std::vector<Row>& rows) {
        QVariantList values;
        QStringList identities;
        for (const Row& row : rows) {
            values.append(QVariant::fromValue(row));
            if constexpr (requires { row.identity(); })
                identities.append(row.identity());
            else
                identities.append(QString::number(identities.size()));
        }
        setRows(values, identities);
    }
};

/// For a list that changes with every answer. Making a delegate takes a good part of a frame, so rows are kept
/// beyond `count`, and the delegate of such a row must hide itself.
template <class Row>
class SteadyRows : public RowModel {
public:
    SteadyRows(int usual, QObject* parent) : RowModel(parent) {
        setRowsKeepingSpares({}, QVariant::fromValue(Row()), usual);
    }

    void set(const std::vector<Row>& rows) {
        QVariantList values;
        for (const Row& row : rows)
            values.append(QVariant::fromValue(row));
        setRowsKeepingSpares(values, {}, 0);
    }
};

} // namespace acies::ui
