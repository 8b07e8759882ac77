#pragma once

#include "app/referee/table_tabs.h"
#include "app/ui/file_dialogs.h"

namespace acies::referee {

/// Opens saved battles, and writes what comes of the one that is showing: copies, reports, rulings and
/// scenarios.
class BattleFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")

public:
    /// What it must know of the scenarios that are being edited.
    struct Edited {
        std::function<bool(const QString& path)> isOpen;
        /// A scenario as the text for that path, with its author's comments if the battle began from it.
        std::function<QByteArray(const QString& path, const Scenario&, Problems& lost)> textOf;
    };

    BattleFiles(TableTabs& tabs, ui::FileDialogs& dialogs, Edited edited, QObject* parent)
        : QObject(parent), m_tabs(tabs), m_dialogs(dialogs), m_edited(std::move(edited)) {}

    /// Returns false, having done nothing, unless the file is a saved battle.
    bool open(const QString& path);
    Q_INVOKABLE void saveBattleAs();
    /// A copy of the battle's scenario, with the ratings and ground that the referee has corrected.
    Q_INVOKABLE void saveCorrections();
    Q_INVOKABLE void saveRuling();
    /// The result so far, with each side's losses and luck.
    Q_INVOKABLE QString summary() const;
    /// "pdf" or "md".
    Q_INVOKABLE void exportReport(const QString& suffix);
    /// The way on to the campaign's screen; empty unless the battle is over and part of a campaign.
    Q_INVOKABLE QString campaignOffer() const;

signals:
    void opened();

private:
    const Referee& referee() const { return *m_tabs.referee(); }

    /// Asks where to write, which is never over a scenario that is open.
    void saveCopy(const QString& caption, const QString& ending,
                  const std::function<QByteArray(const QString& path)>& bytes);

    TableTabs& m_tabs;
    ui::FileDialogs& m_dialogs;
    Edited m_edited;
};

} // namespace acies::referee
