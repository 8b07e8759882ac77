#include "app/referee/quick_ruling_form.h"

#include "app/home/folders.h"
#include "app/home/recent.h"
#include "app/text/language.h"
#include "app/text/problem_text.h"
#include "app/text/terms.h"
#include "model/files/disk/save_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"

#include <QCryptographicHash>

namespace acies::referee {
namespace {

using text::fromUtf8;

QVariantMap variantOf(const Settings& settings) {
    QVariantMap map;
    for (const auto& [key, value, place] : settings.entries()) {
        QVariant& entry = map[fromUtf8(key)];
        QVariantList records;
        for (const Settings& record : settings.records(key))
            records.append(variantOf(record));
        entry = std::holds_alternative<bool>(value)          ? QVariant(settings.flag(key))
                : std::holds_alternative<int>(value)         ? QVariant(settings.number(key))
                : std::holds_alternative<std::string>(value) ? QVariant(fromUtf8(settings.text(key)))
                : std::holds_alternative<Settings>(value)    ? QVariant(variantOf(settings.record(key)))
                                                             : QVariant(records);
    }
    return map;
}

/// A ruling names its base by a file. A battle that is in none as it stands is kept in one, where a ruling that
/// is saved can go on finding it.
QString fileOf(const Scenario& scenario) {
    const QByteArray text = files::writeScenario(scenario);
    for (const QString& path : home::knownScenarios())
        if (const auto known = files::openScenario(path).scenario;
            known && files::writeScenario(*known) == text)
            return path;
    const QString path = home::ownFolder("bases").filePath(
        home::fileNameOf(scenario.title) + u'-' +
        QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().left(12) + ".yaml");
    // If it cannot be written, the source that is shown says which rules are in use.
    std::ignore = files::saveFile(path, text);
    return path;
}

Settings settingsOf(const QVariantMap& map) {
    Settings settings;
    for (const auto& [name, entry] : map.asKeyValueRange()) {
        const std::string key = name.toStdString();
        std::vector<Settings> records;
        for (const QVariant& record :
             entry.typeId() == QMetaType::QVariantList ? entry.toList() : QVariantList())
            records.push_back(settingsOf(record.toMap()));
        switch (entry.typeId()) {
        case QMetaType::Bool: settings.set({key, entry.toBool()}); break;
        case QMetaType::Int: settings.set({key, entry.toInt()}); break;
        case QMetaType::QString: settings.set({key, entry.toString().toStdString()}); break;
        case QMetaType::QVariantMap: settings.set({key, settingsOf(entry.toMap())}); break;
        default:
            if (!records.empty())
                settings.set({key, records});
        }
    }
    return settings;
}

} // namespace

QuickRulingForm::QuickRulingForm(const ChartEditor& charts, QObject* parent)
    : QObject(parent),
      m_charts(charts),

      m_referee(new Referee(this)) {}

forms::Form* QuickRulingForm::formOf(const std::string& part) {
    const auto read = [this, part] {
        const bool fires = m_chosen.text("action") == "fire";
        forms::Form::Subject subject{
            {},
            m_ruling ? m_ruling->fields() : Fields(),
            m_chosen,
            {{"by", fires ? tr("Shooter") : tr("Attacker")},
             {"target", tr("Target")},
             {"army", tr("Army that acts")},
             {"blocks", tr("Blocks")},
             {"moved", files::isGboh(m_base) ? tr("Has just moved") : tr("Hexes moved")}}};
        std::erase_if(subject.fields, [&part](const Field& field) {
            return part.empty() ? field.type == Field::Type::Record : field.key != part;
        });
        return subject;
    };
    auto* form = new forms::Form(
        m_base, read,
        [this](const Settings& chosen) {
            m_chosen = chosen;
            restart();
        },
        false, this);
    // Whether it is shown at all depends on its having rows.
    form->showIn(this, true);
    return form;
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
    if (m_ruling)
        return;
    m_chosen = settingsOf(home::settings().value("quick/chosen").toMap());
    useSource(home::settings().value("quick/source").toString());
}

void QuickRulingForm::useBattle(const Scenario& scenario) {
    const bool isNumbered = files::isGboh(scenario);
    if (!isNumbered)
        m_inView = fileOf(scenario);
    show();
    useSource(isNumbered ? u'=' + fromUtf8(scenario.ruleset.empty() ? gboh::catalogue().rulesets.front()
                                                                    : scenario.ruleset)
                         : m_inView);
}

void QuickRulingForm::retranslate() {
    if (!m_ruling)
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
    m_basedOn = file.isPlayable() ? id.toStdString() : "";
    if (file.isPlayable()) {
        m_base = *file.scenario;
    } else {
        const bool isAncients = row == 0;
        m_base = {.system = isAncients ? "ancients" : "gboh",
                  .ruleset = isAncients ? "" : m_sourceId.mid(1).toStdString()};
        m_base.armies = {Army{"first", tr("First army").toStdString()},
                         Army{"second", tr("Second army").toStdString(), Edge::Top}};
    }
    m_base.title = tr("Quick ruling").toStdString();
    restart();
}

void QuickRulingForm::restart() {
    if (m_sourceId.isEmpty())
        return;
    m_ruling.emplace(m_base, m_basedOn, m_chosen, m_charts.own());
    m_chosen = m_ruling->chosen();
    home::settings().setValue("quick/source", m_sourceId);
    home::settings().setValue("quick/chosen", variantOf(m_chosen));
    const auto opening = m_ruling->opening();
    const Refusal refusal = opening ? opening->first.whyNot(opening->second) : std::nullopt;
    m_table = opening && !refusal ? table::Table::forRuling(opening->first, opening->second) : nullptr;
    m_referee->seat().sitAt(m_table.get(),
                            m_table   ? QString()
                            : refusal ? table::BattleReader(opening->first, false).words(*refusal)
                                      : text::capitalised(text::describe(*std::ranges::find(
                                            m_ruling->problems(), Severity::Error, &Problem::severity))));
    for (forms::Form* form : {m_form, m_actor, m_target})
        form->refresh();
    emit changed();
}

} // namespace acies::referee
