#pragma once

#include "app/print/print_dialog.h"
#include "app/print/print_rows.h"
#include "app/sheets/pack.h"
#include "app/ui/common_rows.h"
#include "app/ui/file_dialogs.h"

namespace acies::print {

/// What is to be printed, and its pages as they will come out.
class PrintPreview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(acies::ui::RowModel* pages MEMBER m_pages CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* parts MEMBER m_partRows CONSTANT)
    /// The battles that a club night can have, each with its number of tables.
    Q_PROPERTY(acies::ui::RowModel* battles MEMBER m_battleRows CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* languages MEMBER m_languageRows CONSTANT)
    Q_PROPERTY(QString language READ languageName NOTIFY changed)
    Q_PROPERTY(bool letter MEMBER m_letter NOTIFY chosen)
    Q_PROPERTY(bool black MEMBER m_black NOTIFY chosen)
    /// A club night, and not the open scenario alone.
    Q_PROPERTY(bool club MEMBER m_club NOTIFY chosen)
    Q_PROPERTY(QString eventName MEMBER m_event NOTIFY chosen)
    Q_PROPERTY(QString date MEMBER m_date NOTIFY chosen)
    Q_PROPERTY(bool twoSided MEMBER m_twoSided NOTIFY chosen)
    /// Shortages, and characters that cannot be printed.
    Q_PROPERTY(QString warning MEMBER m_warning NOTIFY changed)

public:
    PrintPreview(ui::FileDialogs& dialogs, QObject* parent);
    ~PrintPreview() override;

    /// `open` is null if no scenario is open and playable.
    void show(const Scenario* open, const gboh::Charts& charts);
    QString languageName() const;

    Q_INVOKABLE void setPart(int part, bool on);
    Q_INVOKABLE void setTables(int row, int tables);
    Q_INVOKABLE void setLanguage(int row);
    /// Lays the pages out afresh, such as after the inventory has changed.
    Q_INVOKABLE void refresh();
    /// Pages are drawn only when they come into view. `edition` changes with their content, so that QML asks
    /// again.
    Q_INVOKABLE QVariant picture(int page, int edition) const;
    /// Through the system's dialog.
    Q_INVOKABLE void print();
    /// The pages for "pdf"; the open scenario's map alone for "png" or "svg".
    Q_INVOKABLE void exportAs(const QString& suffix);

signals:
    void chosen();
    void changed();

private:
    struct Booked {
        QString path;
        int tables = 0;
    };

    sheets::Order order() const;
    QByteArray exported(const QString& suffix) const;
    void listChoices();
    void warn(const sheets::Order& order);

    ui::FileDialogs& m_dialogs;
    ui::Rows<PageRow>* m_pages = new ui::Rows<PageRow>(this);
    ui::Rows<PartRow>* m_partRows = new ui::Rows<PartRow>(this);
    ui::Rows<BookingRow>* m_battleRows = new ui::Rows<BookingRow>(this);
    ui::Rows<ui::LabelRow>* m_languageRows = new ui::Rows<ui::LabelRow>(this);
    std::optional<Scenario> m_open;
    /// By path or id; the open scenario's is empty.
    std::vector<std::pair<QString, Scenario>> m_battles;
    /// In the order in which they were picked, which is the order of the tables.
    std::vector<Booked> m_tables;
    QString m_event;
    QString m_date;
    bool m_twoSided = true;
    gboh::Charts m_charts;
    sheets::Parts m_parts = sheets::usualParts | sheets::clubParts;
    QString m_language;
    bool m_letter;
    bool m_black = false;
    bool m_club = false;
    sheets::Document m_document;
    int m_edition = 0;
    QString m_warning;
    PrintDialog m_printDialog{m_dialogs.messages()};
};

} // namespace acies::print
