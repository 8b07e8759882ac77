#pragma once

#include "app/lab/bar_row.h"
#include "app/ui/board_source.h"
#include "app/ui/common_rows.h"
#include "model/analysis/lab/study.h"
#include "model/files/battle/battle_record.h"

#include <QTimer>

#include <thread>

namespace acies::lab {

/// Balance runs of the scenario that is being edited. Its board shows where the fighting fell.
class Lab : public acies::ui::BoardSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one.")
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
    Q_PROPERTY(bool numbered MEMBER m_isNumbered NOTIFY changed)
    Q_PROPERTY(QStringList scoreTitles MEMBER m_scoreTitles NOTIFY changed)
    Q_PROPERTY(QString mapKey MEMBER m_mapKey NOTIFY changed)
    /// Whether the run that is shown can be studied further.
    Q_PROPERTY(bool canStudy READ canStudy NOTIFY changed)
    /// What came of the search for a fair version. Each has its changes as a `label`, and its `figures`.
    Q_PROPERTY(QString advice MEMBER m_advice NOTIFY changed)
    Q_PROPERTY(acies::ui::RowModel* versions MEMBER m_versionRows CONSTANT)
    Q_PROPERTY(QString worthsTitle MEMBER m_worthsTitle NOTIFY changed)
    Q_PROPERTY(acies::ui::RowModel* worths MEMBER m_worths CONSTANT)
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
    /// The scenario must outlive the lab.
    Lab(const Scenario& scenario, std::function<bool()> isPlayable, QObject* parent);

    Q_DISABLE_COPY_MOVE(Lab)
    ~Lab() override { cancel(); }

    static QStringList skillNames();
    static QString caveat();
    bool isRunning() const { return m_worker.joinable(); }
    double progress() const { return m_progress->share(); }
    bool canStudy() const {
        return m_shown && !m_stale && !isRunning() && !m_shown->simulation->trial().hasRandomPlayer();
    }
    int games() const { return m_shown ? m_shown->results.games : 0; }
    paint::Overlay overlay() const override;

    /// Takes note of the scenario as it now is.
    Q_INVOKABLE void look();
    /// The players are rows of `skills`.
    Q_INVOKABLE void run(int games, int seed, int first, int second);
    /// The games so far are shown.
    Q_INVOKABLE void cancel() { m_progress->stop.request_stop(); }
    /// Both go on from the run that is shown, with its players and its number of games.
    Q_INVOKABLE void findFairVersion();
    Q_INVOKABLE void weighRules();
    /// A row of `versions`.
    Q_INVOKABLE void apply(int row);
    /// Later runs are compared with the one that is shown.
    Q_INVOKABLE void keep();
    /// Opens a game, counted from 1, at a table of its own, at its start.
    Q_INVOKABLE void openGame(int game);

signals:
    void changed();
    void progressed();
    void refused(const QString& why);
    void wantsEdit(const acies::Scenario& scenario);
    void gameOpened(const acies::files::BattleRecord& record);

private:
    struct Run {
        std::shared_ptr<const analysis::Simulation> simulation;
        analysis::Results results;

        std::optional<std::vector<analysis::FairVersion>> versions;
        std::vector<analysis::RuleWorth> worths;

        const Scenario& scenario() const { return simulation->scenario(); }
        analysis::Study study(analysis::Progress& progress) const;
    };
    /// The job runs off the window's thread, and what it returns is shown.
    void work(const std::function<Run(analysis::Progress&)>& job);
    void show(const Run& run);
    void showStudies(const Run& run);

    const Scenario& m_scenario;
    std::function<bool()> m_isPlayable;
    QString m_obstacle;
    QStringList m_armies{QString(), QString()};
    QString m_verdict;
    QString m_summary;
    QString m_comparison;
    QStringList m_scoreTitles{QString(), QString()};
    QString m_mapKey;
    QString m_advice;
    QString m_worthsTitle;
    bool m_isNumbered = false;
    bool m_stale = false;
    ui::Rows<BarRow>* m_versionRows = new ui::Rows<BarRow>(this);
    ui::Rows<BarRow>* m_worths = new ui::Rows<BarRow>(this);
    ui::Rows<ui::LabelRow>* m_skills = new ui::Rows<ui::LabelRow>(this);
    ui::Rows<BarRow>* m_rates = new ui::Rows<BarRow>(this);
    ui::Rows<BarRow>* m_rules = new ui::Rows<BarRow>(this);
    ui::Rows<BarRow>* m_losses = new ui::Rows<BarRow>(this);
    ui::Rows<BarRow>* m_lengths = new ui::Rows<BarRow>(this);
    ui::Rows<BarRow>* m_firstBanners = new ui::Rows<BarRow>(this);
    ui::Rows<BarRow>* m_secondBanners = new ui::Rows<BarRow>(this);
    std::optional<Run> m_shown;
    std::optional<Run> m_kept;
    QTimer m_ticker;
    std::unique_ptr<analysis::Progress> m_progress = std::make_unique<analysis::Progress>();
    std::jthread m_worker;
};

} // namespace acies::lab
