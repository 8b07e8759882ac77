#include "app/library/library.h"

#include "app/home/file_lock.h"
#include "app/home/folders.h"
#include "app/home/recent.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "model/files/battle/battle_record.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/scenario_file.h"

#include <QDateTime>
#include <QLocale>

namespace acies::library {
namespace {

using text::fromUtf8;

constexpr qsizetype mostBattles = 12;

} // namespace

Library::Library(QObject* parent) : QObject(parent) {}

void Library::refresh() {
    const QStringList bundled = files::bundledBattles();
    std::vector<BattleRow> rows;
    // After the user's own come the bundled battles of Ancients, with the simplest first.
    std::multimap<int, BattleRow> ranked;
    for (const QString& path : home::knownScenarios()) {
        const files::ScenarioFile file = files::openScenario(path);
        if (!file.scenario)
            continue;
        const Scenario scenario = text::inLanguageInUse(*file.scenario);
        QStringList notes;
        if (!bundled.contains(path))
            notes.append(QFileInfo(path).fileName());
        if (!scenario.reconstruction.empty())
            notes.append(tr("Reconstruction"));
        const int rules = static_cast<int>(std::ranges::count(scenario.rules, true, &RuleSetting::enabled));
        notes.append(scenario.system == "gboh" ? tr("SPQR and Simple GBoH")
                     : rules == 0              ? tr("Base rules")
                                               : tr("%n special rule(s)", nullptr, rules));
        const int rank = !bundled.contains(path) ? 0 : scenario.system == "gboh" ? 3 : rules == 0 ? 1 : 2;
        ranked.emplace(
            rank, BattleRow{.path = path,
                            .title = scenario.title.empty() ? tr("Untitled") : fromUtf8(scenario.title),
                            .date = fromUtf8(scenario.date),
                            .armies = text::filled(tr("%1 against %2"), {fromUtf8(scenario.armies[0].title()),
                                                                         fromUtf8(scenario.armies[1].title())}),

                            .note = notes.join(QStringLiteral(" · ")),
                            .leadsOn = scenario.settings.record("campaign").has("army")});
    }
    for (const auto& [rank, row] : ranked)
        rows.push_back(row);
    m_scenarios->set(rows);

    std::vector<FileRow> unfinished;
    const auto add = [&](const QFileInfoList& files, const QString& pattern) {
        for (const QFileInfo& file : files)
            // A draft that some window has open needs no recovery.
            if (file.dir() != home::draftsFolder() || !home::FileLock::isTaken(file.filePath()))
                unfinished.push_back(
                    {.path = file.filePath(),
                     .label = text::filled(
                         pattern,
                         {(file.completeBaseName() + u' ' + files::BattleRecord::labelIn(file.filePath()))
                              .trimmed(),
                          QLocale().toString(file.lastModified(), QLocale::ShortFormat)})});
    };
    add(home::draftsFolder().entryInfoList({"*.yaml"}, QDir::Files, QDir::Time),
        tr("Recover unsaved changes to %1 (%2)"));
    const QFileInfoList battles = home::battlesFolder().entryInfoList({"*.yaml"}, QDir::Files, QDir::Time);
    const QFileInfoList listed = m_showsAll ? battles : battles.mid(0, mostBattles);
    m_olderBattles = static_cast<int>(battles.size() - listed.size());
    add(listed, tr("Resume %1 (%2)"));
    m_unfinished->set(unfinished);
    emit refreshed();
}

void Library::showOlderBattles() {
    m_showsAll = true;
    refresh();
}

} // namespace acies::library
