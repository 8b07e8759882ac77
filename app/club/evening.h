#pragma once

#include "app/table/tables.h"
#include "model/files/event/event.h"

#include <QPointer>

namespace acies::club {

/// How a battle stands, as the result of a game.
files::GameResult resultOf(const AnyBattle& battle);

/// An event that is being run: its file, which is saved at every change, and the tables of its latest round.
class Evening : public QObject {
    Q_OBJECT

public:
    /// The tables and the charts must outlive it.
    Evening(table::Tables& tables, const gboh::Charts& charts, QObject* parent)
        : QObject(parent), m_tables(tables), m_charts(charts) {}

    /// The event in that file, once its battles are known to be playable.
    static std::optional<files::ClubEvent> check(const QString& path, Problems& problems);
    /// With errors, the event that was open stays so.
    bool open(const QString& path, Problems& problems);
    bool isOpen() const { return !m_path.isEmpty(); }
    const QString& path() const { return m_path; }
    const files::ClubEvent& plan() const { return m_event; }
    /// One of the event's battles; null if it cannot be played.
    const Scenario* scenarioOf(const std::string& battle) const;
    /// For a game of the latest round; null if its table is not open.
    table::Table* tableOf(int game) const;

    // Each of these returns why it did nothing, or else an empty text.
    /// Reads the file first, so that what was typed into it meanwhile is kept.
    QString change(const std::function<void(files::ClubEvent&)>& how);
    QString pairNextRound();
    /// For a round that has no result yet.
    QString takeBackRound();
    /// Those of the latest round, but for the games that have a result and no battle.
    QString openTables();
    QString setResult(int round, int game, const std::optional<files::GameResult>& result);

signals:
    void changed();
    void tableOpened(acies::table::Table* table);
    void warned(const QString& text);

private:
    struct Seated {
        QPointer<table::Table> table;
        std::array<std::string, 2> players;
        /// How its battle had ended when it was last looked at.
        std::optional<files::GameResult> ended;
    };

    table::Table* tableFor(const files::Round& round, int game);
    void follow(int game);
    void closeTables();

    table::Tables& m_tables;
    const gboh::Charts& m_charts;
    QString m_path;
    home::FileLock m_lock;
    files::ClubEvent m_event;
    std::map<int, Seated> m_seated;
    mutable std::map<std::string, std::optional<Scenario>> m_scenarios;
};

} // namespace acies::club
