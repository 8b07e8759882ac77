#include "app/referee/quick_desk.h"

#include "app/home/folders.h"
#include "app/home/recent.h"
#include "app/text/language.h"
#include "app/text/problem_text.h"
#include "app/text/terms.h"
#include "model/files/systems.h"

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

QuickDesk::QuickDesk(const ChartBook& charts, QObject* parent)
    : QObject(parent),
      m_charts(charts),
      m_sources(new ui::RowModel({{"label", ""}}, this)),
      m_form(formOf({})),
      m_actor(formOf("by")),
      m_target(formOf("target")),
      m_referee(new Referee(this)) {}

editor::Form* QuickDesk::formOf(const std::string& part) {
    const auto read = [this, part] {
        const bool fires = m_chosen.text("action") == "fire";
        editor::Form::Subject subject{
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
    return new editor::Form(
        m_base, read,
        [this](const Settings& chosen) {
            m_chosen = chosen;
            restart();
        },
        this);
}

void QuickDesk::show() {
    ui::RowModel::Rows rows{{{"id", "=ancients"}, {"label", tr("Ancients, base rules")}}};
    for (const std::string& ruleset : gboh::catalogue().rulesets)
        rows.append({{"id", u'=' + fromUtf8(ruleset)}, {"label", text::term("ruleset", ruleset)}});
    // A battle of Great Battles of History has no rules of its own to add.
    for (const QString& path : home::knownScenarios())
        if (const files::ScenarioFile file = files::openScenario(path);
            file.isPlayable() && !file.scenario->rules.empty())
            rows.append(
                {{"id", path},
                 {"label", file.scenario->title.empty()
                               ? path
                               : text::authorsText(*file.scenario, file.scenario->title).simplified()}});
    m_sources->setRows(rows);
    if (m_ruling)
        return;
    m_chosen = settingsOf(home::settings().value("quick/chosen").toMap());
    useSource(home::settings().value("quick/source").toString());
}

void QuickDesk::retranslate() {
    if (!m_ruling)
        return;
    show();
    useSource(m_sourceId);
}

void QuickDesk::pickSource(int row) {
    useSource(m_sources->rows().at(row).value("id").toString());
}

void QuickDesk::useSource(const QString& id) {
    const auto& rows = m_sources->rows();
    auto row = std::ranges::find(rows, id, [](const QVariantMap& one) { return one.value("id").toString(); });
    const files::ScenarioFile file =
        row == rows.end() || id.startsWith(u'=') ? files::ScenarioFile() : files::openScenario(id);
    row = row == rows.end() || (!id.startsWith(u'=') && !file.isPlayable()) ? rows.begin() : row;
    m_sourceId = row->value("id").toString();
    m_sourceName = row->value("label").toString();
    m_basedOn = file.isPlayable() ? id.toStdString() : "";
    if (file.isPlayable()) {
        m_base = *file.scenario;
    } else {
        const bool isAncients = row == rows.begin();
        m_base = {.system = isAncients ? "ancients" : "gboh",
                  .ruleset = isAncients ? "" : m_sourceId.mid(1).toStdString()};
        m_base.armies = {Army{"first", tr("First army").toStdString()},
                         Army{"second", tr("Second army").toStdString(), Edge::Top}};
    }
    m_base.title = tr("Quick ruling").toStdString();
    restart();
}

void QuickDesk::restart() {
    if (m_sourceId.isEmpty())
        return;
    m_ruling.emplace(m_base, m_basedOn, m_chosen, m_charts.own());
    m_chosen = m_ruling->chosen();
    home::settings().setValue("quick/source", m_sourceId);
    home::settings().setValue("quick/chosen", variantOf(m_chosen));
    if (auto opening = m_ruling->opening())
        m_referee->rule(std::move(opening->first), opening->second);
    else
        m_referee->close(text::capitalised(
            text::describe(*std::ranges::find(m_ruling->problems(), Severity::Error, &Problem::severity))));
    for (editor::Form* form : {m_form, m_actor, m_target})
        form->refresh();
    emit changed();
}

} // namespace acies::referee
