#pragma once

#include "app/phones/host.h"
#include "app/print/print_dialog.h"
#include "app/referee/table_tabs.h"
#include "app/ui/common_rows.h"
#include "app/ui/file_dialogs.h"

namespace acies::organiser {

struct SeatRow {
    Q_GADGET
    QML_VALUE_TYPE(seatRow)

public:
    ACIES_COLUMN(QString, label)
    ACIES_COLUMN(QString, link)

    bool operator==(const SeatRow&) const = default;
};

/// The window's control of phones: whether it listens and where, and the codes of the table that is showing.
class Phones : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    /// Where it listens; empty while it does not.
    Q_PROPERTY(QString address MEMBER m_address NOTIFY changed)
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)
    Q_PROPERTY(acies::ui::RowModel* networks MEMBER m_networkRows CONSTANT)
    /// The table's name, and its seats once it listens.
    Q_PROPERTY(QString table MEMBER m_table NOTIFY changed)
    Q_PROPERTY(acies::ui::RowModel* seats MEMBER m_seats CONSTANT)
    Q_PROPERTY(bool canDeal MEMBER m_canDeal NOTIFY changed)
    Q_PROPERTY(bool deals MEMBER m_deals NOTIFY changed)

public:
    Phones(referee::TableTabs& tabs, ui::FileDialogs& dialogs, QObject* parent);

    phones::Host& host() { return m_host; }

    /// Asks the window to show the sheet. If it listens, the table in view is invited.
    Q_INVOKABLE void show();
    /// Shows the sheet only until a network has been picked, and then goes on.
    void startThen(std::function<void()> next);
    /// On a row of `networks`. The unfinished battles that were served last are opened again.
    Q_INVOKABLE void start(int network);
    Q_INVOKABLE void stop();
    Q_INVOKABLE void withdraw(int seat);
    Q_INVOKABLE QString linkAt(int seat) const {
        return seat < m_seats->count() ? m_seats->at(seat).link : QString();
    }
    Q_INVOKABLE void setDeals(bool deals);
    Q_INVOKABLE void printCard();

signals:
    void changed();
    void aboutToShow();
    void aboutToHide();
    void started();

private:
    void describe();
    void remember();

    referee::TableTabs& m_tabs;
    print::PrintDialog m_printDialog;
    phones::Host m_host;
    std::vector<QHostAddress> m_networks;
    std::function<void()> m_next;
    QString m_address;
    QString m_refusal;
    QString m_table;
    bool m_canDeal = false;
    bool m_deals = false;
    ui::Rows<ui::LabelRow>* m_networkRows = new ui::Rows<ui::LabelRow>(this);
    ui::Rows<SeatRow>* m_seats = new ui::Rows<SeatRow>(this);
};

} // namespace acies::organiser
