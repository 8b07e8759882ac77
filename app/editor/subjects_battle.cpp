#include "app/editor/references.h"
#include "app/editor/subjects.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_texts.h"
#include "model/files/scenario/systems.h"

#include <QCoreApplication>

namespace acies::editor {
namespace {

constexpr std::array armyKeys{"first-army", "second-army"};

struct BattleForm {
    Q_DECLARE_TR_FUNCTIONS(BattleForm)
};

/// A battle that began as a bundled one must not go on showing that one's title in other languages. An author's
/// own translations are left for the author to mend.
void dropBundledTranslations(Scenario& scenario, const std::string& key) {
    for (const QString& id : scenario.translations.empty() ? QStringList() : files::bundledBattles())
        for (const auto bundled = files::openScenario(id).scenario;
             const auto& [language, theirs] : bundled->translations)
            if (const auto own = scenario.translations.find(language);
                own != scenario.translations.end() && own->second.texts.contains(key) &&
                theirs.texts.contains(key) && own->second.texts.at(key) == theirs.texts.at(key))
                own->second.texts.erase(key);
    std::erase_if(scenario.translations, [](const auto& one) { return one.second == Translation(); });
}

/// The settings that change a ruling, or the others.
Fields settingFieldsOf(const Scenario& scenario, bool ofRules) {
    Fields fields = files::catalogueOf(scenario).settingFields;
    std::erase_if(fields, [ofRules](const Field& one) {
        return holds(Words{"known-hexes", "campaign", "pre-game"}, one.key) == ofRules;
    });
    return fields;
}

void writeGroups(Scenario& scenario, int side, const std::vector<Settings>& records) {
    std::vector<Group>& groups = scenario.armies[side].groups;
    Words before;
    Words taken;
    std::ranges::transform(groups, std::back_inserter(before), &Group::id);
    std::ranges::transform(scenario.armies[1 - side].groups, std::back_inserter(taken), &Group::id);
    const Words ids = idsOf(records, "group", before, taken);
    groups.clear();
    for (std::size_t index = 0; index < ids.size(); ++index)
        groups.emplace_back(Group{ids[index], records[index]}).details.erase("id");
    for (std::size_t index = 0; before.size() == ids.size() && index < ids.size(); ++index)
        rename(scenario, vocabulary::group, before[index], ids[index]);
}

void writeCouncil(Scenario& scenario, int side, Settings council) {
    const std::vector<Settings> before = scenario.armies[side].council.records("formations");
    const std::vector<Settings> after = council.records("formations");
    scenario.armies[side].name = council.text("name");
    for (const char* key : {"name", "id", "edge", "groups", "first"})
        council.erase(key);
    if (const Setting* first = scenario.armies[side].council.find("first"))
        council.set(*first);
    scenario.armies[side].council = council;
    // The enemy may have a formation of the same name.
    const Army enemy = scenario.armies[1 - side];
    for (std::size_t index = 0; before.size() == after.size() && index < before.size(); ++index)
        if (after[index].has("name"))
            rename(scenario, vocabulary::formation, before[index].text("name"), after[index].text("name"));
    scenario.armies[1 - side] = enemy;
}

} // namespace

Subject textsSubject(const Scenario& scenario) {
    const Catalogue& catalogue = files::catalogueOf(scenario);
    Subject subject{.labels = {{"title", BattleForm::tr("Title")},
                               {"date", BattleForm::tr("Date")},
                               {"author", BattleForm::tr("Author")},
                               {"background", BattleForm::tr("Background")},
                               {"victory", BattleForm::tr("Victory, in your own words")},
                               {"notes", BattleForm::tr("Notes")},
                               {"reconstruction", BattleForm::tr("What is reconstructed")},
                               {"based-on", BattleForm::tr("Takes its rules from  (a file, or a bundled id)")},
                               {"ruleset", BattleForm::tr("Starts under")},
                               {"settings", BattleForm::tr("Settings")}}};
    for (const auto& [key, member, isProse] : files::scenarioTexts) {
        subject.fields.push_back(field::text(key));
        subject.values.set({key, scenario.*member});
    }
    subject.fields.push_back(field::text("based-on"));
    subject.values.set({"based-on", scenario.basedOn});
    if (!catalogue.rulesets.empty())
        subject.fields.push_back(
            field::word("ruleset", "ruleset", catalogue.rulesets, catalogue.rulesets.front().c_str()));
    if (!scenario.ruleset.empty())
        subject.values.set({"ruleset", scenario.ruleset});
    if (const Fields others = settingFieldsOf(scenario, false); !others.empty()) {
        subject.fields.push_back(field::record("settings", others));
        subject.values.set({"settings", scenario.settings});
    }
    return subject;
}

void writeTexts(Scenario& scenario, const Settings& values) {
    for (const auto& [key, member, isProse] : files::scenarioTexts)
        if (std::exchange(scenario.*member, values.text(key)) != values.text(key))
            dropBundledTranslations(scenario, key);
    scenario.ruleset = values.text("ruleset");
    if (values.has("settings"))
        scenario.settings = values.record("settings");
}

Subject ruleSettingsSubject(const Scenario& scenario) {
    return {.fields = settingFieldsOf(scenario, true), .values = scenario.settings};
}

void writeRuleSettings(Scenario& scenario, const Settings& values) {
    scenario.settings = values;
}

Subject armiesSubject(const Scenario& scenario) {
    const Catalogue& catalogue = files::catalogueOf(scenario);
    Subject subject{.labels = {{"name", BattleForm::tr("Name")},
                               {"id", BattleForm::tr("Short name")},
                               {"edge", BattleForm::tr("Edge")},
                               {"groups", BattleForm::tr("Groups that set up freely or arrive later")}}};
    Fields group{field::text("id")};
    group.insert(group.end(), catalogue.groupFields.begin(), catalogue.groupFields.end());
    Fields fields{field::text("name"), field::text("id"), field::word("edge", "seat", {"bottom", "top"})};
    fields.insert(fields.end(), catalogue.armyFields.begin(), catalogue.armyFields.end());
    fields.push_back(field::records("groups", group));
    for (const int side : {0, 1}) {
        const Army& army = scenario.armies[side];
        std::vector<Settings> groups;
        for (const Group& one : army.groups)
            groups.emplace_back(one.details).set({"id", one.id});
        Settings council = army.council;
        council.set({"name", army.name});
        council.set({"id", army.id});
        council.set({"edge", std::string(army.edge == Edge::Top ? "top" : "bottom")});
        council.set({"first", side == scenario.firstArmy()});
        council.set({"groups", groups});
        subject.fields.push_back(field::record(armyKeys[side], fields));
        subject.values.set({armyKeys[side], council});
        subject.labels[armyKeys[side]] = QString::fromStdString(army.title());
    }
    return subject;
}

void writeArmies(Scenario& scenario, const Settings& values) {
    const Settings shown = armiesSubject(scenario).values;
    for (const int side : {0, 1}) {
        const Settings& before = shown.record(armyKeys[side]);
        const Settings& after = values.record(armyKeys[side]);
        if (before == after)
            continue;
        writeCouncil(scenario, side, after);
        if (before.records("groups") != after.records("groups"))
            writeGroups(scenario, side, after.records("groups"));
        if (after.has("edge") && before.text("edge") != after.text("edge"))
            std::swap(scenario.armies[0].edge, scenario.armies[1].edge);
        if (before.flag("first") != after.flag("first")) {
            const int first = after.flag("first") ? side : 1 - side;
            scenario.armies[first].council.set({"first", true});
            scenario.armies[1 - first].council.erase("first");
        }
        if (after.has("id") && before.text("id") != after.text("id")) {
            const std::string id = unused(after.text("id"), {scenario.armies[1 - side].id});
            rename(scenario, vocabulary::army, std::exchange(scenario.armies[side].id, id), id);
        }
    }
}

} // namespace acies::editor
