#include "app/editor/references.h"
#include "app/editor/subjects.h"
#include "app/text/special_rule_text.h"
#include "model/files/scenario/systems.h"

#include <QCoreApplication>

namespace acies::editor {
namespace {

struct UnitTypeForm {
    Q_DECLARE_TR_FUNCTIONS(UnitTypeForm)
};

} // namespace

Subject unitTypesSubject(const Scenario& scenario) {
    const Fields& declared = files::catalogueOf(scenario).unitTypeFields;
    if (declared.empty())
        return {};
    Subject subject{.labels = {{"types", UnitTypeForm::tr("Unit types and objects of your own")},
                               {"id", UnitTypeForm::tr("Short name")}}};
    Fields fields = declared;
    for (const Field& field : fields)
        subject.labels[field.key] = text::parameterLabel("unit-type", field.key);
    // A new one needs only its likeness.
    fields.insert(fields.begin() + 1, field::text("id"));
    std::vector<Settings> types;
    for (const OwnUnitType& type : scenario.unitTypes)
        types.emplace_back(type.details).set({"id", type.id});
    subject.fields = {field::records("types", fields)};
    subject.values = {{"types", types}};
    return subject;
}

void writeUnitTypes(Scenario& scenario, const Settings& values) {
    const std::vector<Settings>& records = values.records("types");
    const std::vector<OwnUnitType> earlier = std::exchange(scenario.unitTypes, {});
    Words before;
    std::ranges::transform(earlier, std::back_inserter(before), &OwnUnitType::id);
    const Words ids =
        idsOf(records, "own-unit", before,
              wordsOf(field::word("", vocabulary::unitType), scenario, files::catalogueOf(scenario)));
    for (std::size_t index = 0; index < ids.size(); ++index)
        scenario.unitTypes.emplace_back(OwnUnitType{ids[index], records[index]}).details.erase("id");
    const auto follow = [&scenario](const std::string& old, const std::string& now) {
        for (const char* words : {vocabulary::unit, vocabulary::unitType})
            rename(scenario, words, old, now);
        for (Army& army : scenario.armies)
            for (Piece& unit : army.units)
                unit.type = unit.type == old ? now : unit.type;
    };
    // The units of a type that is removed become what it was like.
    for (std::size_t index = 0; index < earlier.size(); ++index)
        if (!holds(ids, before[index]))
            follow(before[index],
                   before.size() == ids.size() ? ids[index] : earlier[index].details.text("like"));
}

} // namespace acies::editor
