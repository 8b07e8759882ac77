#pragma once

#include "app/library/battle_search.h"

namespace acies::library {

/// What there is to open: scenarios, battles under way and unsaved drafts.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(acies::library::BattleSearch* search MEMBER m_search CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* unfinished MEMBER m_unfinished CONSTANT)
    /// At first only the latest battles are listed, since each must be read for its label.
    Q_PROPERTY(int olderBattles MEMBER m_olderBattles NOTIFY refreshed)

public:
    Library(ui::FileDialogs& dialogs, QObject* parent);

    void refresh();
    Q_INVOKABLE void showOlderBattles();

signals:
    void refreshed();

private:
    bool m_showsAll = false;
    int m_olderBattles = 0;
    BattleSearch* m_search;
    ui::Rows<FileRow>* m_unfinished = new ui::Rows<FileRow>(this);
};

} // namespace acies::library
