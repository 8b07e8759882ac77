#include "app/editor/references.h"

#include "model/files/scenario/systems.h"
#include "model/scenario/spelling.h"

namespace acies::editor {
namespace {

void walk(Settings& settings, const Fields& fields, const std::function<void(const Field&, Value&)>& visit) {
    for (Setting setting : std::vector(settings.entries())) {
        const Field* field = findField(fields, setting.key);
        if (field == nullptr)
            continue;
        visit(*field, setting.value);
        if (auto* record = std::get_if<Settings>(&setting.value))
            walk(*record, field->members(), visit);
        if (auto* records = std::get_if<std::vector<Settings>>(&setting.value))
            for (Settings& each : *records)
                walk(each, field->members(), visit);
        settings.set(std::move(setting));
    }
}

} // namespace

void forEachSetting(Scenario& scenario, const std::function<void(const Field&, Value&)>& visit) {
    const Catalogue& catalogue = files::catalogueOf(scenario);
    walk(scenario.settings, catalogue.settingFields, visit);
    for (OwnUnitType& type : scenario.unitTypes)
        walk(type.details, catalogue.unitTypeFields, visit);
    for (RuleSetting& rule : scenario.rules)
        if (const RuleDeclaration* declaration = catalogue.rule(rule.kind))
            walk(rule.parameters, declaration->parameters, visit);
    for (Army& army : scenario.armies) {
        walk(army.council, catalogue.armyFields, visit);
        for (Group& group : army.groups)
            walk(group.details, catalogue.groupFields, visit);
        for (Piece& unit : army.units)
            walk(unit.details, catalogue.unitFields, visit);
        for (Piece& leader : army.leaders)
            walk(leader.details, catalogue.leaderFields, visit);
    }
}

void rename(Scenario& scenario, std::string_view vocabulary, const std::string& before,
            const std::string& after) {
    forEachSetting(scenario, [&](const Field& field, Value& value) {
        if (field.vocabulary != vocabulary)
            return;
        if (auto* words = std::get_if<Words>(&value))
            std::ranges::replace(*words, before, after);
        else if (value == Value(before))
            value = after;
    });
}

std::string unused(const std::string& word, const Words& taken) {
    std::string found = word;
    for (int number = 2;
         std::ranges::any_of(taken, [&found](const std::string& one) { return normal(one) == normal(found); });
         ++number)
        found = word + '-' + std::to_string(number);
    return found;
}

Words idsOf(const std::vector<Settings>& records, const std::string& usual, const Words& before, Words taken) {
    Words ids(records.size());
    for (const bool unchanged : {true, false}) {
        for (std::size_t index = 0; index < records.size(); ++index) {
            const std::string& wanted = records[index].has("id") ? records[index].text("id") : usual;
            if (unchanged == (before.size() == records.size() && before[index] == wanted))
                ids[index] = taken.emplace_back(unused(wanted, taken));
        }
    }
    return ids;
}

} // namespace acies::editor
