#include "app/window/library.h"

#include "app/home/claim.h"
#include "app/home/folders.h"
#include "app/home/recent.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "model/files/battle_record.h"
#include "model/files/open_file.h"
#include "model/files/scenario_file.h"

#include <QDateTime>
#include <QLocale>

namespace acies::window {
namespace {

using text::fromUtf8;

constexpr qsizetype mostBattles = 12;

} // namespace

Library::Library(QObject* parent)
    : QObject(parent),
      m_scenarios(
          new ui::RowModel({{"path", ""}, {"title", ""}, {"date", ""}, {"armies", ""}, {"note", ""}}, this)),
      m_unfinished(new ui::RowModel({{"path", ""}, {"label", ""}}, this)) {}

void Library::refresh() {
    const QStringList bundled = files::bundledBattles();
    ui::RowModel::Rows rows;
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
        rows.append({{"path", path},
                     {"title", scenario.title.empty() ? tr("Untitled") : fromUtf8(scenario.title)},
                     {"date", fromUtf8(scenario.date)},
                     {"armies", text::filled(tr("%1 against %2"), {fromUtf8(scenario.armies[0].title()),
                                                                   fromUtf8(scenario.armies[1].title())})},
                     {"rank", !bundled.contains(path)     ? 0
                              : scenario.system == "gboh" ? 3
                              : rules == 0                ? 1
                                                          : 2},
                     {"note", notes.join(QStringLiteral(" · "))}});
    }
    // After the user's own come the bundled battles of Ancients, with the simplest first.
    std::ranges::stable_sort(rows, {}, [](const QVariantMap& row) { return row.value("rank").toInt(); });
    m_scenarios->setRows(rows);

    rows.clear();
    const auto add = [&](const QFileInfoList& files, const QString& pattern) {
        for (const QFileInfo& file : files)
            // A draft that some window has open needs no recovery.
            if (file.dir() != home::draftsFolder() || !home::Claim::isTaken(file.filePath()))
                rows.append({{"path", file.filePath()},
                             {"label", text::filled(pattern, {(file.completeBaseName() + u' ' +
                                                               files::BattleRecord::labelIn(file.filePath()))
                                                                  .trimmed(),
                                                              QLocale().toString(file.lastModified(),
                                                                                 QLocale::ShortFormat)})}});
    };
    add(home::draftsFolder().entryInfoList({"*.yaml"}, QDir::Files, QDir::Time),
        tr("Recover unsaved changes to %1 (%2)"));
    add(home::battlesFolder().entryInfoList({"*.yaml"}, QDir::Files, QDir::Time).mid(0, mostBattles),
        tr("Resume %1 (%2)"));
    m_unfinished->setRows(rows);
}

} // namespace acies::window
