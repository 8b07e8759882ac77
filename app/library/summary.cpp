#include "app/library/summary.h"

#include "app/text/language.h"
#include "app/text/phrases.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/systems.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace acies::library {
namespace {

using text::fromUtf8;

struct SummaryText {
    Q_DECLARE_TR_FUNCTIONS(SummaryText)
};

QString noteOf(const Scenario& scenario, const QString& path) {
    QStringList notes;
    if (!files::bundledBattles().contains(path))
        notes.append(QFileInfo(path).fileName());
    if (!scenario.reconstruction.empty())
        notes.append(SummaryText::tr("Reconstruction"));
    const int rules = static_cast<int>(std::ranges::count(scenario.rules, true, &RuleSetting::enabled));
    notes.append(files::isGboh(scenario) ? SummaryText::tr("SPQR and Simple GBoH")
                 : rules == 0            ? SummaryText::tr("Base rules")
                                         : SummaryText::tr("%n special rule(s)", nullptr, rules));
    return notes.join(QStringLiteral(" · "));
}

} // namespace

int centuryOf(const QString& date) {
    // The era follows the year, as each of our languages abbreviates it.
    static const QRegularExpression before(
        QStringLiteral(R"((\d{1,4})\s*(b\.?\s*c|v\.?\s*(chr|u)|a\.?\s*c|av(ant)?\b))"));
    static const QRegularExpression lastNumber(QStringLiteral(R"((\d{1,4})\D*$)"));
    const QString plain = text::searchable(date);
    const auto of = [](const QRegularExpressionMatch& year) { return (year.captured(1).toInt() + 99) / 100; };
    const QRegularExpressionMatch early = before.match(plain);
    return early.hasMatch() ? -of(early) : of(lastNumber.match(plain));
}

std::optional<Summary> summaryOf(const QString& path) {
    const files::ScenarioFile file = files::openScenario(path);
    if (!file.scenario || file.root.find("armies") == nullptr || file.root.find("action") != nullptr)
        return std::nullopt;
    const Scenario scenario = text::inLanguageInUse(*file.scenario);
    Summary summary{
        .row = {.path = path,
                .title = scenario.title.empty() ? SummaryText::tr("Untitled") : fromUtf8(scenario.title),
                .date = fromUtf8(scenario.date),
                .armies =
                    text::filled(SummaryText::tr("%1 against %2"),
                                 {fromUtf8(scenario.armies[0].title()), fromUtf8(scenario.armies[1].title())}),
                .note = noteOf(scenario, path),
                .leadsOn = scenario.settings.record("campaign").has("army")},
        .isGboh = files::isGboh(scenario),
        .hasRules = !scenario.rules.empty(),
        .century = centuryOf(fromUtf8(file.scenario->date))};
    QStringList words{summary.row.title,  fromUtf8(file.scenario->title), summary.row.date,
                      summary.row.armies, fromUtf8(scenario.author),      QFileInfo(path).fileName()};
    std::ptrdiff_t units = 0;
    for (const Army& army : scenario.armies) {
        units += std::ssize(army.units);
        for (const Piece& leader : army.leaders)
            words.append(fromUtf8(leader.name));
    }
    summary.size = units <= Summary::mostInSmall    ? Summary::Size::Small
                   : units <= Summary::mostInMedium ? Summary::Size::Medium
                                                    : Summary::Size::Large;
    summary.words = text::searchable(words.join(u'\n'));
    return summary;
}

} // namespace acies::library
