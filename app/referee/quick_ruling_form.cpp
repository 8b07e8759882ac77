#include "app/referee/quick_ruling_form.h"

#include "app/home/folders.h"
#include "app/home/kept_settings.h"
#include "app/home/recent.h"
#include "app/text/language.h"
#include "app/text/terms.h"
#include "model/ancients/pieces/own_units.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"

namespace acies::referee {
namespace {

using home::settingsOf;
using home::variantOf;
using text::fromUtf8;

/// The library's file, if it holds the battle as it stands.
QString fileOf(const Scenario& scenario) {
    const QByteArray text = files::writeScenario(scenario);
    for (const QString& path : home::knownScenarios())
        if (const auto known = files::openScenario(path).scenario;
            known && files::writeScenario(*known) == text)
            return path;
    return keptAsBase(scenario);
}

} // namespace

QuickRulingForm::QuickRulingForm(const ChartEditor& charts, QObject* parent)
    : QuickQuestion(charts.own(), parent), m_referee(new Referee(this)) {
    connect(this, &QuickQuestion::restarted, this, &QuickRulingForm::sit);
}

void QuickRulingForm::show() {
    std::vector<ui::LabelRow> rows;
    m_sourceIds.clear();
    const auto add = [&](const QString& id, const QString& label) {
        m_sourceIds.append(id);
        rows.push_back({label});
    };
    add(QStringLiteral("=ancients"), tr("Ancients, base rules"));
    for (const std::string& ruleset : gboh::catalogue().rulesets)
        add(u'=' + fromUtf8(ruleset), text::term("ruleset", ruleset));
    // A battle of Great Battles of History has no rules of its own to add.
    QStringList paths = home::knownScenarios();
    if (!m_inView.isEmpty() && !paths.contains(m_inView))
        paths.prepend(m_inView);
    for (const QString& path : paths)
        if (const files::ScenarioFile file = files::openScenario(path);
            file.isPlayable() && (path == m_inView || !file.scenario->rules.empty()))
            add(path, file.scenario->title.empty()
                          ? path
                          : text::authorsText(*file.scenario, file.scenario->title).simplified());
    m_sources->set(rows);
    if (isPosed())
        return;
    choose(settingsOf(home::settings().value("quick/chosen").toMap()));
    useSource(home::settings().value("quick/source").toString());
}

void QuickRulingForm::useBattle(const Scenario& scenario) {
    const bool isNumbered = files::isGboh(scenario);
    if (isNumbered)
        m_counters = text::inLanguageInUse(scenario).armies;
    else
        m_inView = fileOf(scenario);
    show();
    useSource(isNumbered ? u'=' + fromUtf8(scenario.ruleset.empty() ? gboh::catalogue().rulesets.front()
                                                                    : scenario.ruleset)
                         : m_inView);
}

void QuickRulingForm::retranslate() {
    if (!isPosed())
        return;
    show();
    useSource(m_sourceId);
}

void QuickRulingForm::pickSource(int row) {
    useSource(m_sourceIds.at(row));
}

void QuickRulingForm::useSource(const QString& id) {
    const bool isKnown = m_sourceIds.contains(id);
    const files::ScenarioFile file =
        !isKnown || id.startsWith(u'=') ? files::ScenarioFile() : files::openScenario(id);
    const int row =
        isKnown && (id.startsWith(u'=') || file.isPlayable()) ? static_cast<int>(m_sourceIds.indexOf(id)) : 0;
    m_sourceId = m_sourceIds[row];
    m_sourceName = m_sources->at(row).label;
    if (file.isPlayable())
        return pose(*file.scenario, id);
    const bool isAncients = row == 0;
    Scenario bare{.system = isAncients ? "ancients" : "gboh",
                  .ruleset = isAncients ? "" : m_sourceId.mid(1).toStdString()};
    bare.armies = m_counters && !isAncients
                      ? *m_counters
                      : std::array{Army{"first", tr("Attacker").toStdString()},
                                   Army{"second", tr("Defender").toStdString(), Edge::Top}};
    pose(bare, {});
}

void QuickRulingForm::sit() {
    home::settings().setValue("quick/source", m_sourceId);
    home::settings().setValue("quick/chosen", variantOf(chosen()));
    m_referee->seat().sitAt(table(), whyNot());
    if (table() != nullptr)
        connect(table(), &table::Table::changed, this, &QuickRulingForm::rememberPair);
    listPairs();
}

QString QuickRulingForm::pairsKey() const {
    return "quick/pairs-" + fromUtf8(base().system);
}

void QuickRulingForm::rememberPair() {
    constexpr int most = 6;
    const Settings full = inFull();
    if (!full.has("by") || table()->record().history().entries().size() != 1)
        return;
    QVariantList pairs = home::settings().value(pairsKey()).toList();
    pairs.removeIf([&full](const QVariant& kept) {
        const Settings other = settingsOf(kept.toMap());
        return std::ranges::all_of(roles, [&](const char* role) {
            return other.record(role).text("type") == full.record(role).text("type");
        });
    });
    pairs.prepend(variantOf(full));
    home::settings().setValue(pairsKey(), pairs.mid(0, most));
    listPairs();
}

void QuickRulingForm::listPairs() {
    std::vector<PairRow> rows;
    for (const QVariantList pairs = home::settings().value(pairsKey()).toList(); const QVariant& kept : pairs) {
        const Settings pair = settingsOf(kept.toMap());
        const auto typeOf = [&pair](int role) { return pair.record(roles[role]).text("type"); };
        const auto picture = [&](int role) {
            return QStringLiteral("unit/%1/%2")
                .arg(fromUtf8(ancients::lookWord(base(), typeOf(role))))
                .arg(sideOf(role, pair));
        };
        rows.push_back(
            {text::capitalised(text::filled(
                 tr("%1 against %2"), {text::unitName(base(), typeOf(0)), text::unitName(base(), typeOf(1))})),
             picture(0), picture(1)});
    }
    m_pairs->set(rows);
}

void QuickRulingForm::pickPair(int row) {
    choose(settingsOf(home::settings().value(pairsKey()).toList().value(row).toMap()));
}

} // namespace acies::referee
