#pragma once

#include "app/window/studio.h"
#include "model/analysis/simulation.h"

#include <QTimer>

#include <thread>

namespace acies::window {

/// Balance runs of the scenario that is being edited. Its board shows where the fighting fell.
class Lab : public acies::ui::BoardSource {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(acies::window::Studio* studio MEMBER m_studio NOTIFY changed REQUIRED)
    /// Why the scenario cannot be run; empty if it can. This and the next are read by look().
    Q_PROPERTY(QString obstacle MEMBER m_obstacle NOTIFY changed)
    Q_PROPERTY(QStringList armies MEMBER m_armies NOTIFY changed)
    Q_PROPERTY(acies::ui::RowModel* skills MEMBER m_skills CONSTANT)
    Q_PROPERTY(QStringList skillNames READ skillNames NOTIFY changed)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    /// From 0 to 1.
    Q_PROPERTY(double progress READ progress NOTIFY progressed)

    /// Of the run that is shown; 0 before the first.
    Q_PROPERTY(int games READ games NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString comparison MEMBER m_comparison NOTIFY changed)
    Q_PROPERTY(QString caveat READ caveat NOTIFY changed)
    /// The scenario has changed since that run.
    Q_PROPERTY(bool stale MEMBER m_stale NOTIFY changed)
    /// These have a `label`, a bar's `share` with its `low` and `high`, and `figures`.
    Q_PROPERTY(acies::ui::RowModel* rates MEMBER m_rates CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* rules MEMBER m_rules CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* losses MEMBER m_losses CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* lengths MEMBER m_lengths CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* firstBanners MEMBER m_firstBanners CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* secondBanners MEMBER m_secondBanners CONSTANT)

public:
    explicit Lab(QObject* parent = nullptr);

    static QStringList skillNames();
    static QString caveat();
    bool isRunning() const { return m_worker.joinable(); }
    double progress() const { return static_cast<double>(m_played) / m_wanted; }
    int games() const { return m_shown ? m_shown->results.games : 0; }
    paint::Overlay overlay() const override;

    /// Takes note of the scenario as it now is.
    Q_INVOKABLE void look();
    /// The players are rows of `skills`.
    Q_INVOKABLE void run(int games, int seed, int first, int second);
    /// The games so far are shown.
    Q_INVOKABLE void cancel() { m_worker.request_stop(); }
    /// Later runs are compared with the one that is shown.
    Q_INVOKABLE void keep();
    /// Opens a game, counted from 1, at a table of its own, at its start.
    Q_INVOKABLE void openGame(int game);

signals:
    void changed();
    void progressed();

private:
    struct Run {
        std::shared_ptr<const analysis::Simulation> simulation;
        analysis::Results results;

        const Scenario& scenario() const { return simulation->start().rules().scenario; }
    };
    void show(const Run& run);

    Studio* m_studio = nullptr;
    QString m_obstacle;
    QStringList m_armies{QString(), QString()};
    QString m_verdict;
    QString m_summary;
    QString m_comparison;
    bool m_stale = false;
    ui::RowModel* m_skills;
    ui::RowModel* m_rates;
    ui::RowModel* m_rules;
    ui::RowModel* m_losses;
    ui::RowModel* m_lengths;
    ui::RowModel* m_firstBanners;
    ui::RowModel* m_secondBanners;
    std::optional<Run> m_shown;
    std::optional<Run> m_kept;
    QTimer m_ticker;
    int m_wanted = 1;
    std::atomic<int> m_played = 0;
    std::jthread m_worker;
};

} // namespace acies::window
