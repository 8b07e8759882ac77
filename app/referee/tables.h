#pragma once

#include "app/referee/quick_desk.h"

#include <QQuickWindow>

namespace acies::referee {

/// The battles that are open, each at its own table, and the quick ruling beside them.
class Tables : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The studio has one.")
    Q_PROPERTY(acies::ui::RowModel* rows MEMBER m_rows CONSTANT)
    /// An index into `rows`, or -1 for the quick ruling.
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY currentChanged)
    /// Never null: with the quick ruling showing, it is that one's.
    Q_PROPERTY(acies::referee::Referee* referee READ referee NOTIFY currentChanged)
    Q_PROPERTY(acies::referee::QuickDesk* quick READ quick CONSTANT)
    Q_PROPERTY(acies::referee::ChartBook* charts MEMBER m_charts CONSTANT)

public:
    explicit Tables(QObject* parent);

    int current() const { return m_current; }
    void setCurrent(int current);
    Referee* referee() const { return m_current < 0 ? m_quick->referee() : m_referees[m_current]; }
    QuickDesk* quick() const { return m_quick; }
    const gboh::Charts& ownCharts() const { return m_charts->own(); }

    /// Shows the table of the scenario that is being edited. If nothing has happened there yet, it takes up any
    /// changes; returns false if it is under way with another version.
    bool follow(const Scenario& scenario);
    /// Begins that scenario afresh as it is now, to be played as it was before.
    void followAfresh();
    /// Another scenario is being edited now.
    void unfollow();
    void retranslate();
    bool isFollowing(const Scenario& scenario) const {
        return referee() == m_follower && scenario == m_followed;
    }
    /// Shows the table of that file if it is open already.
    bool showOpen(const QString& path);
    /// False for each battle that could not be saved, once until it goes on. That one is then shown, with the
    /// reason.
    bool mayCloseAll();
    void resume(files::BattleRecord record, const QString& path);

    /// Begins the current table's battle afresh; at a new table, unless nothing has happened at this one.
    /// `how` is "free", "strict", "tracked" or a rule set, perhaps with "-strict".
    Q_INVOKABLE void startBattle(const QString& how);
    /// The same battle again, with the players' sides swapped.
    Q_INVOKABLE void rematch();
    /// The battle stays saved. One that could not be is closed only when asked twice.
    Q_INVOKABLE void closeTable();
    /// The result so far, with each side's losses and luck.
    Q_INVOKABLE QString summary() const;

    /// On another screen than the referee's, and filling it, if there is one.
    Q_INVOKABLE static void showDisplay(QQuickWindow* display);

signals:
    void currentChanged();

    void warned(const QString& text);

private:
    /// A table at which nothing has happened is used again.
    Referee* freshTable(bool reuses);
    void start(Referee& referee, const Scenario& scenario, ancients::PlayOptions options);
    void startFollower(Referee& table, ancients::PlayOptions options);
    void list();
    bool mayClose(Referee* table);

    ChartBook* m_charts;
    QuickDesk* m_quick;
    ui::RowModel* m_rows;
    QList<Referee*> m_referees;
    /// How long each unsaved battle's record was when the referee was warned of it.
    QHash<const Referee*, qsizetype> m_warnedOf;
    int m_current = -1;
    /// The table of the scenario that is being edited, that scenario as it began there, and as it is now.
    Referee* m_follower = nullptr;
    Scenario m_followed;
    Scenario m_latest;
    /// The rule set that was picked at that table in place of the scenario's own.
    std::string m_pickedRuleset;
};

} // namespace acies::referee
