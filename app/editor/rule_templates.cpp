#include "app/editor/rule_templates.h"

#include "app/editor/map_edits.h"
#include "app/editor/references.h"
#include "app/home/file_lock.h"
#include "app/home/folders.h"
#include "app/home/recent.h"
#include "app/text/problem_text.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/files/disk/save_file.h"
#include "model/files/scenario/presets.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_writer.h"

#include <QCoreApplication>

namespace acies::editor {
namespace {

using text::filled;
using text::fromUtf8;

struct RuleTemplates {
    Q_DECLARE_TR_FUNCTIONS(RuleTemplates)
};

std::vector<RuleSetting> fitted(Scenario other, const Scenario& scenario) {
    reshape(other, scenario.map.board);
    // An army goes by its id if both battles have that, and else by its place in the file.
    const Words own{scenario.armies[0].id, scenario.armies[1].id};
    const bool crosses = other.armies[0].id == own[1] || other.armies[1].id == own[0];
    for (const int side : {0, 1})
        rename(other, vocabulary::army, other.armies[side].id, own[crosses ? 1 - side : side]);
    for (RuleSetting& rule : other.rules)
        rule.place = {};
    return other.rules;
}

QString sentencesOf(const std::vector<RuleSetting>& rules, const Scenario& scenario) {
    QStringList sentences;
    for (const RuleSetting& rule : rules)
        sentences.append(text::ruleSentence(rule, scenario));
    return sentences.join(u' ');
}

} // namespace

std::vector<RuleTemplate> ruleTemplatesFor(const Scenario& scenario) {
    std::vector<RuleTemplate> found;
    const auto add = [&](const QString& key, const QString& title, const QString& topic,
                         const std::vector<RuleSetting>& rules) {
        if (!rules.empty())
            found.push_back({key, title, sentencesOf(rules, scenario), topic, rules});
    };
    for (const QFileInfo& file : home::presetsFolder().entryInfoList({"*.yaml"}, QDir::Files))
        if (const auto preset = files::openScenario(file.filePath()).scenario;
            preset && preset->system == scenario.system)
            add("preset/" + file.completeBaseName(), fromUtf8(preset->title), RuleTemplates::tr("House rules"),
                fitted(*preset, scenario));
    for (const files::Preset& preset : files::bundledPresets())
        add(fromUtf8(preset.name), fromUtf8(preset.name), RuleTemplates::tr("Ready-made elites and generals"),
            preset.rules);
    for (const QString& path : home::knownScenarios()) {
        const auto other = files::openScenario(path).scenario;
        if (!other || other->system != scenario.system)
            continue;
        const std::vector<RuleSetting> rules = fitted(*other, scenario);
        const QString topic = filled(RuleTemplates::tr("From %1"), {fromUtf8(other->title)});
        for (std::size_t index = 0; index < rules.size(); ++index)
            add(path + u'/' + QString::number(index), text::ruleTitle(rules[index]), topic, {rules[index]});
    }
    return found;
}

QString keepPreset(const Scenario& scenario, const QString& name) {
    Scenario preset{
        .title = name.simplified().toStdString(), .map = {scenario.map.board}, .zones = scenario.zones};
    for (const int side : {0, 1})
        preset.armies[side] = {.id = scenario.armies[side].id, .edge = scenario.armies[side].edge};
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
