#pragma once

#include "app/organiser/phones.h"
#include "app/phones/scoreboard.h"

namespace acies::organiser {

/// The club room: an event's players and battles, its rounds and results, and what is printed for it.
class Organiser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
    Q_PROPERTY(bool active READ isActive NOTIFY planChanged)
    Q_PROPERTY(QString path MEMBER m_path NOTIFY planChanged)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY planChanged)
    /// One to a line.
    Q_PROPERTY(QString players MEMBER m_players NOTIFY planChanged)
    /// An index into files::playIds.
    Q_PROPERTY(int play MEMBER m_play NOTIFY planChanged)
    Q_PROPERTY(bool returnGames MEMBER m_hasReturnGames NOTIFY planChanged)
    /// The battles before this one have had their round.
    Q_PROPERTY(int nextBattle MEMBER m_nextBattle NOTIFY planChanged)
    Q_PROPERTY(acies::ui::RowModel* battles MEMBER m_battles CONSTANT)
    /// The battles that can be added.
    Q_PROPERTY(acies::ui::RowModel* library MEMBER m_library CONSTANT)
    /// The round that is picked; and the latest, for a projector.
    Q_PROPERTY(acies::phones::Scoreboard* board MEMBER m_board CONSTANT)
    Q_PROPERTY(acies::phones::Scoreboard* latest MEMBER m_latest CONSTANT)

public:
    Organiser(referee::TableTabs& tabs, Phones& phones, ui::FileDialogs& dialogs, QObject* parent);

    bool isActive() const { return m_evening.isOpen(); }
    /// Returns false, having done nothing, unless the file is an event.
    bool open(const QString& path);
    /// The event that was open last, or else a new one.
    void show();
    void describe();

    Q_INVOKABLE void newEvent();
    Q_INVOKABLE void setTitle(const QString& title);
    Q_INVOKABLE void setPlayers(const QString& lines);
    Q_INVOKABLE void setPlay(int play);
    Q_INVOKABLE void setReturnGames(bool hasThem);
    Q_INVOKABLE void addBattle(int row);
    Q_INVOKABLE void removeBattle(int row);
    Q_INVOKABLE void pairNextRound();
    Q_INVOKABLE void takeBackRound();
    Q_INVOKABLE void showRound(int round);
    /// For a game of the round that is picked. The outcome is as in GameRow.
    Q_INVOKABLE void setResult(int game, int outcome, int firstScore, int secondScore);
    Q_INVOKABLE void showTable(int game);
    Q_INVOKABLE void printCards();
    Q_INVOKABLE void printStandings();
    Q_INVOKABLE void exportStandings();

signals:
    void planChanged();
    void wentToTable();

private:
    void tell(const QString& trouble);
    void change(const std::function<void(files::ClubEvent&)>& how);
    void describePlan();

    referee::TableTabs& m_tabs;
    Phones& m_phones;
    ui::FileDialogs& m_dialogs;
    print::PrintDialog m_printDialog{m_dialogs.messages()};
    club::Evening m_evening{m_tabs.tables(), m_tabs.ownCharts(), this};
    /// What the properties below were made from.
    std::optional<files::ClubEvent> m_described;
    /// With none, the latest.
    std::optional<int> m_round;
    QString m_path;
    QString m_title;
    QString m_players;
    int m_play = 0;
    bool m_hasReturnGames = true;
    int m_nextBattle = 0;
    QStringList m_libraryFiles;
    ui::Rows<ui::LabelRow>* m_battles = new ui::Rows<ui::LabelRow>(this);
    ui::Rows<ui::LabelRow>* m_library = new ui::Rows<ui::LabelRow>(this);
    phones::Scoreboard* m_board = new phones::Scoreboard(m_evening, this);
    phones::Scoreboard* m_latest = new phones::Scoreboard(m_evening, this);
};

} // namespace acies::organiser
