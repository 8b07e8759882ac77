#include "app/editor/box.h"

#include "app/text/terms.h"
#include "app/window/folders.h"
#include "model/ancients/catalogue.h"
#include "model/files/systems.h"

#include <QCoreApplication>

namespace acies::editor {
namespace {

using text::filled;
using text::fromUtf8;

constexpr int most = 9999;

struct Box {
    Q_DECLARE_TR_FUNCTIONS(Box)
};

Fields boxFields() {
    // The totals are the base game's. Its figures by kind are left to the owner.
    Fields fields{field::number("tiles", 45, 0, most), field::number("blocks", 345, 0, most)};
    for (const std::string& kind : ancients::catalogue().terrainKinds)
        fields.push_back(field::number(kind.c_str(), std::nullopt, 0, most));
    for (const UnitTypeName& type : ancients::catalogue().unitTypes)
        fields.push_back(field::number(type.id.c_str(), std::nullopt, 0, most));
    return fields;
}

Settings stated() {
    const QSettings kept = window::settings();
    Settings values;
    for (const Field& field : boxFields())
        if (const QVariant value = kept.value("box/" + fromUtf8(field.key)); value.isValid())
            values.set({field.key, value.toInt()});
    return values;
}

} // namespace

Form::Subject boxSubject() {
    Form::Subject subject{
        {}, boxFields(), stated(), {{"tiles", Box::tr("All tiles")}, {"blocks", Box::tr("All blocks")}}};
    for (const std::string& kind : ancients::catalogue().terrainKinds)
        subject.labels[kind] = filled(Box::tr("Tiles: %1"), {text::term("terrain", kind)});
    for (const UnitTypeName& type : ancients::catalogue().unitTypes)
        subject.labels[type.id] = filled(Box::tr("Blocks for one army: %1"), {text::term("unit", type.id)});
    return subject;
}

void writeBox(const Settings& values) {
    QSettings kept = window::settings();
    kept.remove("box");
    for (const Setting& setting : values.entries())
        kept.setValue("box/" + fromUtf8(setting.key), values.number(setting.key));
}

QStringList shortagesOf(const Scenario& scenario) {
    if (files::isGboh(scenario))
        return {};
    std::map<std::string, int> needs;
    for (const auto& [hex, ground] : scenario.map.ground) {
        needs["tiles"] += (ground.hill ? 1 : 0) + (ground.kind.empty() ? 0 : 1);
        needs["hill"] += ground.hill ? 1 : 0;
        ++needs[ground.kind];
    }
    for (const Army& army : scenario.armies) {
        std::map<std::string, int> own;
        for (const Piece& unit : army.units) {
            needs[unit.type] = std::max(needs[unit.type], own[unit.type] += ancients::startBlocks(unit));
            needs["blocks"] += ancients::startBlocks(unit);
        }
        needs["blocks"] += static_cast<int>(army.leaders.size());
    }
    const Form::Subject box = boxSubject();
    const Settings held = withDefaults(box.values, box.fields);
    QStringList lines;
    for (const auto& [key, count] : needs)
        if (held.has(key) && count > held.number(key))
            lines.append(
                filled(Box::tr("%1. This battle needs %2, and your box holds %3."),
                       {box.labels.at(key), QString::number(count), QString::number(held.number(key))}));
    return lines;
}

} // namespace acies::editor
