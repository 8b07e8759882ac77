#include "app/referee/quick_ruling_form.h"

#include "app/home/folders.h"
#include "app/home/kept_settings.h"
#include "app/home/recent.h"
#include "app/text/language.h"
#include "app/text/problem_text.h"
#include "app/text/terms.h"
#include "model/ancients/pieces/own_units.h"
#include "model/files/disk/save_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"

#include <QCryptographicHash>

namespace acies::referee {
namespace {

using home::settingsOf;
using home::variantOf;
using text::fromUtf8;

constexpr std::array roles{"by", "target"};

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

} // namespace

QuickRulingForm::QuickRulingForm(const ChartEditor& charts, QObject* parent)
    : QObject(parent),
      m_charts(charts),

      m_referee(new Referee(this)) {}

forms::Form* QuickRulingForm::formOf(const std::string& part) {
    const auto read = [this, part] {
        forms::Form::Subject subject{
            {},
            m_ruling ? m_ruling->fields() : Fields(),
            m_chosen,
            {{"blocks", tr("Blocks")},
             {"moved", files::isGboh(m_base) ? tr("Has just moved") : tr("Hexes moved")}}};
        std::erase_if(subject.fields, [&part](const Field& field) {
            return part.empty() ? field.type == Field::Type::Record || field.key == "army" : field.key != part;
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
        m_base.armies = m_counters && !isAncients
                            ? *m_counters
                            : std::array{Army{"first", tr("Attacker").toStdString()},
                                         Army{"second", tr("Defender").toStdString(), Edge::Top}};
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
    if (m_table)
        connect(m_table.get(), &table::Table::changed, this, &QuickRulingForm::rememberPair);
    for (forms::Form* form : {m_form, m_actor, m_target})
        form->refresh();
    listUnits();
    listPairs();
    emit changed();
}

int QuickRulingForm::sideOf(int role, const Settings& chosen) const {
    const int actor = chosen.text("army") == m_base.armies[1].id ? 1 : 0;
    // A leader rallies a unit of his own.
    return role == 0 || chosen.text("action") == "rally" ? actor : 1 - actor;
}

void QuickRulingForm::listUnits() {
    const Settings full = withDefaults(m_chosen, m_ruling->fields());
    m_armies.clear();
    for (const int role : {0, 1}) {
        const Field* record = findField(m_ruling->fields(), roles[role]);
        const int side = sideOf(role, m_chosen);
        const Settings& now = full.record(roles[role]);
        m_armies.append(text::armyName(m_base, Side(side)));
        m_palettes[role] = record == nullptr
                               ? std::vector<PaletteUnit>()
                               : paletteOf(m_base.armies[side], findField(record->members(), "type")->choices,
                                           files::isGboh(m_base));
        const auto likeness = [&now](const PaletteUnit& unit) {
            const auto& entries = unit.choices.entries();
            const auto same = std::ranges::count_if(
                entries, [&now](const Setting& one) { return holds(now.entries(), one); });
            return unit.choices.text("type") == now.text("type") ? 2 * same - std::ssize(entries) : -99;
        };
        const auto chosen = std::ranges::max_element(m_palettes[role], {}, likeness);
        std::vector<UnitRow> rows;
        for (const PaletteUnit& unit : m_palettes[role]) {
            const Settings& own = unit.choices;
            const QString type = fromUtf8(own.text("type"));
            const QString caption = own.has("tq")
                                        ? QStringLiteral("%1·%2").arg(own.number("size")).arg(own.number("tq"))
                                        : fromUtf8(own.text(own.has("tag") ? "tag" : "force"));
            rows.push_back({type,
                            QStringLiteral("unit/%1/%2")
                                .arg(fromUtf8(ancients::lookWord(m_base, own.text("type"))))
                                .arg(side),
                            text::capitalised(text::unitName(m_base, own.text("type"))), caption,
                            unit.isOwn || m_base.armies[side].units.empty(), &unit == &*chosen});
        }
        (role == 0 ? m_actorUnits : m_targetUnits)->set(rows);
    }
    m_side = sideOf(0, m_chosen);
}

void QuickRulingForm::pickUnit(int role, int row) {
    m_chosen.set({roles[role], withUnit(m_chosen.record(roles[role]), m_palettes.at(role).at(row))});
    restart();
}

void QuickRulingForm::swapSides() {
    const Settings full = withDefaults(m_chosen, m_ruling->fields());
    for (int role = 0; role < 2 && full.has("by"); ++role)
        m_chosen.set({roles[role], full.record(roles[1 - role])});
    // With no battle, the armies are only the two roles.
    if (!m_base.armies[0].units.empty() || !m_basedOn.empty())
        m_chosen.set({"army", m_base.armies[1 - sideOf(0, m_chosen)].id});
    restart();
}

QString QuickRulingForm::pairsKey() const {
    return "quick/pairs-" + fromUtf8(m_base.system);
}

void QuickRulingForm::rememberPair() {
    constexpr int most = 6;
    const Settings full = withDefaults(m_chosen, m_ruling->fields());
    if (!full.has("by") || m_table->record().history().entries().size() != 1)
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
                .arg(fromUtf8(ancients::lookWord(m_base, typeOf(role))))
                .arg(sideOf(role, pair));
        };
        rows.push_back(
            {text::capitalised(text::filled(
                 tr("%1 against %2"), {text::unitName(m_base, typeOf(0)), text::unitName(m_base, typeOf(1))})),
             picture(0), picture(1)});
    }
    m_pairs->set(rows);
}

void QuickRulingForm::pickPair(int row) {
    m_chosen = settingsOf(home::settings().value(pairsKey()).toList().value(row).toMap());
    restart();
}

} // namespace acies::referee
