#pragma once

#include "app/library/shelf.h"
#include "app/ui/common_rows.h"
#include "app/ui/file_dialogs.h"

namespace acies::library {

/// The scenarios that pass the search and the filters, a screenful at a time.
class BattleSearch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The library has one.")
    Q_PROPERTY(acies::ui::RowModel* rows MEMBER m_rows CONSTANT)
    /// How many more pass than are shown.
    Q_PROPERTY(int more MEMBER m_more NOTIFY listed)
    Q_PROPERTY(QString status MEMBER m_status NOTIFY listed)
    Q_PROPERTY(QString words MEMBER m_words NOTIFY wordsChanged)
    // Each filter has its choices, of which the first is any. `chosen` names the one of each that is picked.
    Q_PROPERTY(acies::ui::RowModel* games MEMBER m_games CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* dates MEMBER m_dates CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* sizes MEMBER m_sizes CONSTANT)
    Q_PROPERTY(QStringList chosen MEMBER m_chosen NOTIFY listed)
    Q_PROPERTY(acies::ui::RowModel* folders MEMBER m_folders CONSTANT)

public:
    BattleSearch(ui::FileDialogs& dialogs, QObject* parent);

    void refresh() { m_shelf.refresh(); }

    Q_INVOKABLE void pickGame(int row);
    Q_INVOKABLE void pickDate(int row);
    Q_INVOKABLE void pickSize(int row);
    Q_INVOKABLE void showMore();
    Q_INVOKABLE void addFolder();
    Q_INVOKABLE void removeFolder(int row);

signals:
    void listed();
    void wordsChanged();

private:
    static constexpr int screenful = 12;

    bool passes(const Summary& summary, const QStringList& wanted) const;
    static QString nameOfCentury(int century);
    void listChoices(const std::vector<const Summary*>& all);
    void listAfresh();
    void list();

    ui::FileDialogs& m_dialogs;
    Shelf m_shelf{this};
    QString m_words;
    std::optional<bool> m_isGboh;
    std::optional<int> m_century;
    std::optional<Summary::Size> m_size;
    std::vector<int> m_centuries;
    int m_shown = screenful;
    int m_more = 0;
    QString m_status;
    QStringList m_chosen{QString(), QString(), QString()};
    ui::Rows<BattleRow>* m_rows = new ui::Rows<BattleRow>(this);
    ui::Rows<ui::LabelRow>* m_games = new ui::Rows<ui::LabelRow>(this);
    ui::Rows<ui::LabelRow>* m_dates = new ui::Rows<ui::LabelRow>(this);
    ui::Rows<ui::LabelRow>* m_sizes = new ui::Rows<ui::LabelRow>(this);
    ui::Rows<FileRow>* m_folders = new ui::Rows<FileRow>(this);
};

} // namespace acies::library
