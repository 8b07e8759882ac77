#include "app/editor/rule_templates.h"

#include "app/editor/map_edits.h"
#include "app/editor/references.h"
#include "app/home/file_lock.h"
#include "app/home/folders.h"
#include "app/home/recent.h"
#include "app/text/language.h"
#include "app/text/problem_text.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/files/disk/save_file.h"
#include "model/files/scenario/presets.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"

#include <QCoreApplication>

namespace acies::editor {
namespace {

using text::filled;
using text::fromUtf8;

struct RuleTemplates {
    Q_DECLARE_TR_FUNCTIONS(RuleTemplates)
};

Scenario fitted(Scenario other, const Scenario& scenario) {
    reshape(other, scenario.map.board);
    // An army goes by its id if both battles have that, and else by its place in the file.
    const Words own{scenario.armies[0].id, scenario.armies[1].id};
    const bool crosses = other.armies[0].id == own[1] || other.armies[1].id == own[0];
    for (const int side : {0, 1})
        rename(other, vocabulary::army, other.armies[side].id, own[crosses ? 1 - side : side]);
    if (crosses)
        std::swap(other.armies[0], other.armies[1]);
    for (RuleSetting& rule : other.rules)
        rule.place = {};
    return other;
}

/// The words of that vocabulary in a scenario's rules.
Words namedIn(const Scenario& other, std::string_view vocabulary) {
    Scenario bare{.system = other.system, .unitTypes = other.unitTypes, .rules = other.rules};
    Words named;
    forEachSetting(bare, [&](const Field& field, Value& value) {
        const Settings holder{{"it", value}};
        if (field.vocabulary.starts_with(vocabulary)) {
            named.push_back(holder.text("it"));
            std::ranges::copy(holder.words("it"), std::back_inserter(named));
        }
    });
    return named;
}

/// All the rules of a fitted scenario.
RuleTemplate templateOf(const Scenario& other, const Scenario& scenario, bool bringsAllTypes) {
    RuleTemplate made{.rules = other.rules};
    const Words types = namedIn(other, vocabulary::unit);
    const Words groups = namedIn(other, vocabulary::group);
    std::ranges::copy_if(other.unitTypes, std::back_inserter(made.unitTypes),
                         [&](const OwnUnitType& type) { return bringsAllTypes || holds(types, type.id); });
    for (const int side : {0, 1})
        for (const Group& group : other.armies[side].groups)
            if (holds(groups, group.id) &&
                std::ranges::count(other.rules, house::ruleId.text(), &RuleSetting::kind) > 0)
                made.groups[side].push_back({group.id, group.details.has("name")
                                                           ? Settings{{"name", group.details.text("name")}}
                                                           : Settings()});
    Scenario worded{.system = scenario.system,
                    .map = scenario.map,
                    .zones = scenario.zones,
                    .unitTypes = scenario.unitTypes};
    for (const int side : {0, 1})
        worded.armies[side] = {.id = scenario.armies[side].id,
                               .name = scenario.armies[side].name,
                               .groups = scenario.armies[side].groups};
    made.addTo(worded);
    QStringList sentences;
    for (const OwnUnitType& type : made.rules.empty() ? made.unitTypes : std::vector<OwnUnitType>())
        sentences.append(text::unitTypeSentence(type, worded));
    for (const RuleSetting& rule : made.rules)
        sentences.append(text::ruleSentence(rule, worded));
    made.summary = sentences.join(u' ');
    return made;
}

} // namespace

void RuleTemplate::addTo(Scenario& scenario) const {
    scenario.rules.insert(scenario.rules.end(), rules.begin(), rules.end());
    for (const OwnUnitType& type : unitTypes)
        if (std::ranges::count(scenario.unitTypes, type.id, &OwnUnitType::id) == 0)
            scenario.unitTypes.push_back(type);
    const Words known = wordsOf(field::word("", vocabulary::group), scenario, files::catalogueOf(scenario));
    for (const int side : {0, 1})
        std::ranges::copy_if(groups[side], std::back_inserter(scenario.armies[side].groups),
                             [&known](const Group& group) { return !holds(known, group.id); });
}

std::vector<RuleTemplate> ruleTemplatesFor(const Scenario& scenario) {
    std::vector<RuleTemplate> found;
    const auto add = [&](const QString& key, const QString& title, const QString& topic, const Scenario& other,
                         bool bringsAllTypes) {
        RuleTemplate made = templateOf(other, scenario, bringsAllTypes);
        made.key = key;
        made.title = title;
        made.topic = topic;
        if (!made.rules.empty() || !made.unitTypes.empty())
            found.push_back(std::move(made));
    };
    for (const auto& [prefix, folder, topic] :
         {std::tuple("preset/", home::presetsFolder(), RuleTemplates::tr("House rules")),
          std::tuple("example/", QDir(":/examples/house-rules"),
                     RuleTemplates::tr("Examples made from parts"))})
        for (const QFileInfo& file : folder.entryInfoList({"*.yaml"}, QDir::Files))
            if (const auto preset = files::openScenario(file.filePath()).scenario;
                preset && preset->system == scenario.system)
                add(prefix + file.completeBaseName(), fromUtf8(text::inLanguageInUse(*preset).title), topic,
                    fitted(text::inLanguageInUse(*preset), scenario), true);
    for (const files::Preset& preset :
         files::isGboh(scenario) ? std::vector<files::Preset>() : files::bundledPresets())
        add(fromUtf8(preset.name), fromUtf8(preset.name), RuleTemplates::tr("Ready-made elites and generals"),
            {.rules = preset.rules}, false);
    for (const QString& path : home::knownScenarios()) {
        const auto known = files::openScenario(path).scenario;
        if (!known || known->system != scenario.system)
            continue;
        Scenario other = fitted(*known, scenario);
        const std::vector<RuleSetting> rules = other.rules;
        const QString topic = filled(RuleTemplates::tr("From %1"), {fromUtf8(known->title)});
        for (std::size_t index = 0; index < rules.size(); ++index) {
            other.rules = {rules[index]};
            add(path + u'/' + QString::number(index), text::ruleTitle(rules[index]), topic, other, false);
        }
    }
    return found;
}

QString keepPreset(const Scenario& scenario, const QString& name) {
    Scenario preset{.system = scenario.system,
                    .title = name.simplified().toStdString(),
                    .map = {scenario.map.board},
                    .zones = scenario.zones,
                    .unitTypes = scenario.unitTypes};
    for (const int side : {0, 1})
        preset.armies[side] = {.id = scenario.armies[side].id,
                               .edge = scenario.armies[side].edge,
                               .groups = scenario.armies[side].groups};
    std::ranges::copy_if(scenario.rules, std::back_inserter(preset.rules), &RuleSetting::enabled);
    if (preset.title.empty() || preset.rules.empty())
        return RuleTemplates::tr("A preset needs a name, and a rule that is switched on.");
    const home::FileLock lock = home::FileLock::fresh(home::presetsFolder(), preset.title);
    const QString& path = lock.path();
    const auto problem = files::saveFile(path, files::writeScenario(preset));
    return problem ? text::report(path, *problem)
                   : filled(RuleTemplates::tr("“Add a rule” now offers “%1”."), {name.simplified()});
}

} // namespace acies::editor
