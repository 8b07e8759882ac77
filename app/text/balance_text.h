// A balance run in words, for the command and for the lab.
#pragma once

#include "model/analysis/lab/intervals.h"
#include "model/analysis/lab/study.h"

#include <QStringList>

namespace acies::text {

struct Rate {
    QString label;
    int count = 0;
    analysis::Interval share;

    /// Such as "52.0% (48.9 to 55.1)".
    QString figures() const;
};

QString skillName(analysis::Skill skill);
/// Who played how many games, and how long they were.
QString runSummary(const analysis::Simulation& simulation, const analysis::Results& results);
/// What the games were played to.
QString victoryConditions(const Scenario& scenario);
/// Each army's wins, then draws and unfinished games.
std::vector<Rate> ratesOf(const analysis::Simulation& simulation, const analysis::Results& results);
/// For each special rule that is on and that the engine enforces.
std::vector<Rate> ruleRatesOf(const Scenario& scenario, const analysis::Results& results);
/// Whether the battle is fair, as far as the games can tell.
QString balanceVerdict(const Scenario& scenario, const analysis::Results& results);
/// How the first army's wins differ from those of an earlier version.
QString comparisonVerdict(const Scenario& scenario, const analysis::Results& earlier,
                          const analysis::Results& results);
/// How much of the map no piece stood on.
QString unusedGround(const analysis::Results& results);
/// In place of fair versions, if a study has found none.
QString whyNoFairVersion(const analysis::Results& results);
/// The first army's share of the games that are won.
QString shareInVersion(const analysis::FairVersion& version);
QString ruleWorthsHeading(const Scenario& scenario);
/// Such as "+4.0 points (1.1 to 6.9)".
QString pointsOf(const analysis::Interval& change);
QString computerCaveat();

/// In place of both, for a run with a random player.
QString noVerdict();

} // namespace acies::text
