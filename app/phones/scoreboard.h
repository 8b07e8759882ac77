#pragma once

#include "app/club/evening.h"
#include "app/phones/links.h"
#include "app/ui/row_model.h"

namespace acies::phones {

struct GameRow {
    Q_GADGET
    QML_VALUE_TYPE(gameRow)

public:
    ACIES_COLUMN(QString, table)
    /// Each has two.
    ACIES_COLUMN(QStringList, players)
    ACIES_COLUMN(QStringList, armies)
    ACIES_COLUMN(QStringList, scores)
    ACIES_COLUMN(QString, state)
    /// 0 or 1; 2 for a draw; -1 until there is a result.
    ACIES_COLUMN(int, outcome)
    ACIES_COLUMN(bool, hasTable)

    bool operator==(const GameRow&) const = default;
};

struct StandingRow {
    Q_GADGET
    QML_VALUE_TYPE(standingRow)

public:
    ACIES_COLUMN(QStringList, cells)

    bool operator==(const StandingRow&) const = default;
};

/// An evening in words: one round's tables, and the standings.
class Scoreboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The organiser has one.")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    /// The round and its battle.
    Q_PROPERTY(QString heading MEMBER m_heading NOTIFY changed)
    Q_PROPERTY(QString bye MEMBER m_bye NOTIFY changed)
    /// What pairing does next; empty after the last round.
    Q_PROPERTY(QString next MEMBER m_next NOTIFY changed)
    /// Counted from 0, and -1 before the first.
    Q_PROPERTY(int round MEMBER m_round NOTIFY changed)
    Q_PROPERTY(int rounds MEMBER m_rounds NOTIFY changed)
    /// The latest round has no result yet.
    Q_PROPERTY(bool mayTakeBack MEMBER m_mayTakeBack NOTIFY changed)
    Q_PROPERTY(acies::ui::RowModel* games MEMBER m_games CONSTANT)
    /// The first row has the headings.
    Q_PROPERTY(acies::ui::RowModel* standings MEMBER m_standings CONSTANT)

public:
    Scoreboard(const club::Evening& evening, QObject* parent) : QObject(parent), m_evening(evening) {}

    /// In the language in use. With no round, the latest.
    void describe(std::optional<int> round = std::nullopt);
    int round() const { return m_round; }
    QString titleOf(const std::string& battle) const;
    QByteArray standingsAsCsv() const;
    sheets::Document standingsPages() const;
    /// For the tables that are open.
    sheets::Document tableCards(Links& links) const;
    /// An outcome is as in GameRow.
    static std::optional<files::GameResult> resultFor(int outcome, int firstScore, int secondScore);

signals:
    void changed();

private:
    QList<QStringList> standings() const;
    GameRow rowOf(int game) const;

    const club::Evening& m_evening;
    QString m_title;
    QString m_heading;
    QString m_bye;
    QString m_next;
    int m_round = -1;
    int m_rounds = 0;
    bool m_mayTakeBack = false;
    ui::Rows<GameRow>* m_games = new ui::Rows<GameRow>(this);
    ui::Rows<StandingRow>* m_standings = new ui::Rows<StandingRow>(this);
};

} // namespace acies::phones
