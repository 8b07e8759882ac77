#pragma once

#include "app/referee/referee.h"

namespace acies::referee {

/// The commands of the table that is showing, to be searched and run.
class CommandList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tables have one.")
    /// Those that pass the filter, with their keys as the user reads them.
    Q_PROPERTY(acies::ui::RowModel* rows MEMBER m_rows CONSTANT)
    /// Those whose key sequences the room must listen for.
    Q_PROPERTY(acies::ui::RowModel* shortcuts MEMBER m_shortcuts CONSTANT)
    /// Each one's label with its keys, by its id.
    Q_PROPERTY(QVariantMap tips MEMBER m_tips NOTIFY changed)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY changed)

public:
    using QObject::QObject;

    void follow(Referee* referee);
    QString filter() const { return m_filter; }
    void setFilter(const QString& filter);
    /// One that has several keys does what its first does.
    Q_INVOKABLE void run(const QString& id);
    Q_INVOKABLE QString idAt(int row) const { return m_rows->at(row).command; }

signals:
    void changed();
    /// For the window to carry out.
    void triggered(const QString& command);

private:
    void list();

    QPointer<Referee> m_referee;
    QString m_filter;
    QVariantMap m_tips;
    ui::Rows<CommandRow>* m_rows = new ui::Rows<CommandRow>(this);
    ui::Rows<CommandRow>* m_shortcuts = new ui::Rows<CommandRow>(this);
};

} // namespace acies::referee
