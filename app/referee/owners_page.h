#pragma once

#include "app/referee/table_tabs.h"
#include "app/ui/file_dialogs.h"

namespace acies::referee {

/// The cells and points of Simple GBoH that the battle in view can reach, for an owner of the book to fill in.
class OwnersPage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(acies::ui::RowModel* rows MEMBER m_rows CONSTANT)
    /// How many of them are not filled in.
    Q_PROPERTY(int open MEMBER m_open NOTIFY changed)
    /// Whether a battle under Simple is in view, and whether it has just begun with some open.
    Q_PROPERTY(bool applies MEMBER m_applies NOTIFY changed)
    Q_PROPERTY(bool offered MEMBER m_offered NOTIFY changed)
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)

public:
    OwnersPage(TableTabs& tabs, ui::FileDialogs& dialogs, QObject* parent);

    /// Asks the window to show the page.
    Q_INVOKABLE void show();
    /// The battle in view no longer offers it.
    Q_INVOKABLE void dismiss();
    /// Several values, as pasted from a table, fill the chart's cells from that one on.
    Q_INVOKABLE void fill(int cell, const QString& text);
    /// All the owner's answers and corrections, as a file for other players.
    Q_INVOKABLE void share();
    Q_INVOKABLE void load();

signals:
    void changed();
    void aboutToShow();

private:
    const gboh::Battle* battle() const;
    void follow();
    void count();
    void list();
    void loadFrom(const QString& path);

    TableTabs& m_tabs;
    ui::FileDialogs& m_dialogs;
    QMetaObject::Connection m_following;
    QList<QPointer<table::Table>> m_dismissed;
    std::vector<gboh::ChartCell> m_cells;
    ui::Rows<BookRow>* m_rows = new ui::Rows<BookRow>(this);
    int m_open = 0;
    bool m_applies = false;
    bool m_offered = false;
    QString m_refusal;
};

} // namespace acies::referee
