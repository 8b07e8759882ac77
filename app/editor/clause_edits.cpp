#include "app/editor/clause_edits.h"

#include "model/files/scenario/systems.h"
#include "model/house/survey.h"

namespace acies::editor {
namespace {

using house::Part;

void changeAlong(Settings& record, const QStringList& path, const std::function<void(Settings&)>& change) {
    if (path.isEmpty())
        return change(record);
    const Setting* found = record.find(path.front().toStdString());
    if (found == nullptr)
        return;
    Setting setting = *found;
    if (auto* inner = std::get_if<Settings>(&setting.value))
        changeAlong(*inner, path.mid(1), change);
    else if (auto* list = std::get_if<std::vector<Settings>>(&setting.value);
             list != nullptr && path.value(1).toInt() < std::ssize(*list))
        changeAlong((*list)[path.value(1).toInt()], path.mid(2), change);
    record.set(std::move(setting));
}

Settings usualSettings(Part part, const Field& declared, const Scenario& scenario) {
    Settings usual;
    if (house::isStanding(part))
        usual.set(part == Part::Faces ? Setting{"hit", Words{"sword"}} : Setting{"by", 1});
    for (const Field& member : declared.members())
        if (const Words words =
                member.required ? wordsOf(member, scenario, files::catalogueOf(scenario)) : Words();
            !words.empty())
            usual.set({member.key, words.front()});
    const Words names = part == Part::Counter     ? house::namesSetBy(scenario, {Part::SetCounter})
                        : part == Part::Marker    ? house::namesSetBy(scenario, {Part::SetMarker})
                        : part == Part::HexMarker ? house::namesSetBy(scenario, {Part::MarkHex})
                                                  : Words();
    if (!names.empty())
        usual.set({"name", names.front()});
    if (part == Part::Turn)
        usual.set({"at-least", 2});
    if (part == Part::Choose)
        usual.set(
            {"options", std::vector<Settings>{{{"label", std::string("A")}}, {{"label", std::string("B")}}}});
    return usual;
}

} // namespace

const Settings* recordAt(const Settings& parameters, const QString& path) {
    const Settings* record = &parameters;
    const QStringList steps = path.split(u'/', Qt::SkipEmptyParts);
    for (qsizetype at = 0; at < steps.size(); ++at) {
        const Setting* found = record->find(steps[at].toStdString());
        if (const auto* list = found == nullptr ? nullptr : std::get_if<std::vector<Settings>>(&found->value))
            record =
                steps.value(++at).toInt() < std::ssize(*list) ? &(*list)[steps.value(at).toInt()] : nullptr;
        else
            record = found == nullptr ? nullptr : std::get_if<Settings>(&found->value);
        if (record == nullptr)
            break;
    }
    return record;
}

void changeRecordAt(Settings& parameters, const QString& path, const std::function<void(Settings&)>& change) {
    changeAlong(parameters, path.split(u'/', Qt::SkipEmptyParts), change);
}

void changeListAt(Settings& parameters, const QString& path,
                  const std::function<void(std::vector<Settings>&)>& change) {
    const std::string key = path.section(u'/', -1).toStdString();
    changeRecordAt(parameters, path.contains(u'/') ? path.section(u'/', 0, -2) : QString(),
                   [&](Settings& holder) {
                       std::vector<Settings> list = holder.records(key);
                       change(list);
                       // `any` is a part even while it is empty.
                       if (list.empty() && !house::partNamed(key))
                           holder.erase(key);
                       else
                           holder.set({key, list});
                   });
}

Settings newPart(const Field& declared, const Scenario& scenario) {
    switch (declared.type) {
    case Field::Type::Record:
        return {{declared.key, usualSettings(*house::partNamed(declared.key), declared, scenario)}};
    case Field::Type::Records: return {{declared.key, std::vector<Settings>()}};
    case Field::Type::Words: return {{declared.key, Words{declared.choices.front()}}};
    default: return {{declared.key, declared.fallback.value_or(std::string("…"))}};
    }
}

void tidyClause(Settings& clause) {
    const std::string when = clause.has("when") ? clause.text("when") : "always";
    for (const std::string key : {"actor", "during", "label", "times", "times-a-turn"})
        if (key.starts_with("times") ? when == "always" : when != "action")
            clause.erase(key);
}

} // namespace acies::editor
