#pragma once

#include "app/library/library_rows.h"

namespace acies::library {

/// What there is to open: bundled battles, recent files, battles under way and unsaved drafts.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(acies::ui::RowModel* scenarios MEMBER m_scenarios CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* unfinished MEMBER m_unfinished CONSTANT)
    /// At first only the latest battles are listed, since each must be read for its label.
    Q_PROPERTY(int olderBattles MEMBER m_olderBattles NOTIFY refreshed)

public:
    explicit Library(QObject* parent);

    void refresh();
    Q_INVOKABLE void showOlderBattles();

signals:
    void refreshed();

private:
    bool m_showsAll = false;
    int m_olderBattles = 0;
    ui::Rows<BattleRow>* m_scenarios = new ui::Rows<BattleRow>(this);
    ui::Rows<FileRow>* m_unfinished = new ui::Rows<FileRow>(this);
};

} // namespace acies::library
