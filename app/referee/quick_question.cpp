#include "app/referee/quick_question.h"

#include "app/home/folders.h"
#include "app/table/battle_reader.h"
#include "app/text/phrases.h"
#include "app/text/problem_text.h"
#include "app/text/terms.h"
#include "model/ancients/pieces/own_units.h"
#include "model/files/disk/save_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"

#include <QCryptographicHash>

namespace acies::referee {

using text::fromUtf8;

QString keptAsBase(const Scenario& scenario) {
    const QByteArray text = files::writeScenario(scenario);
    const QString path = home::ownFolder("bases").filePath(
        home::fileNameOf(scenario.title) + u'-' +
        QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().left(12) + ".yaml");
    // If it cannot be written, the ruling says that its base cannot be read.
    if (!QFile::exists(path))
        std::ignore = files::saveFile(path, text);
    return path;
}

forms::Form* QuickQuestion::formOf(const std::string& part) {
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
    auto* form = new forms::Form(m_base, read, [this](const Settings& chosen) { choose(chosen); }, false, this);
    // Whether it is shown at all depends on its having rows.
    form->showIn(this, true);
    return form;
}

void QuickQuestion::pose(Scenario base, const QString& basedOn) {
    m_base = std::move(base);
    m_base.title = tr("Quick ruling").toStdString();
    m_basedOn = basedOn.toStdString();
    restart();
}

void QuickQuestion::choose(const Settings& chosen) {
    m_chosen = chosen;
    restart();
}

void QuickQuestion::restart() {
    if (m_base.system.empty())
        return;
    m_ruling.emplace(m_base, m_basedOn, m_chosen, m_charts);
    m_chosen = m_ruling->chosen();
    const auto opening = m_ruling->opening();
    const Refusal refusal = opening ? opening->first.whyNot(opening->second) : std::nullopt;
    m_table = opening && !refusal ? table::Table::forRuling(opening->first, opening->second) : nullptr;
    m_whyNot = m_table   ? QString()
               : refusal ? table::BattleReader(opening->first, false).words(*refusal)
                         : text::capitalised(text::describe(
                               *std::ranges::find(m_ruling->problems(), Severity::Error, &Problem::severity)));
    emit restarted();
    for (forms::Form* form : {m_form, m_actor, m_target})
        form->refresh();
    listUnits();
    emit changed();
}

int QuickQuestion::sideOf(int role, const Settings& chosen) const {
    const int actor = chosen.text("army") == m_base.armies[1].id ? 1 : 0;
    // A leader rallies a unit of his own.
    return role == 0 || chosen.text("action") == "rally" ? actor : 1 - actor;
}

void QuickQuestion::listUnits() {
    const Settings full = inFull();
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

void QuickQuestion::pickUnit(int role, int row) {
    m_chosen.set({roles[role], withUnit(m_chosen.record(roles[role]), m_palettes.at(role).at(row))});
    restart();
}

void QuickQuestion::swapSides() {
    const Settings full = inFull();
    for (int role = 0; role < 2 && full.has("by"); ++role)
        m_chosen.set({roles[role], full.record(roles[1 - role])});
    // With no battle, the armies are only the two roles.
    if (!m_base.armies[0].units.empty() || !m_basedOn.empty())
        m_chosen.set({"army", m_base.armies[1 - sideOf(0, m_chosen)].id});
    restart();
}

} // namespace acies::referee
