#include "model/files/scenario/presets.h"

#include "model/files/disk/open_file.h"
#include "model/files/scenario/places.h"
#include "model/files/scenario/settings_reader.h"

namespace acies::files {
namespace {

std::vector<Preset> readPresets() {
    Problems problems;
    Reading reading(problems);
    const Scenario none;
    const Board board;
    const auto root =
        parseYaml(*readFile(QStringLiteral(":/scenarios/presets/ancients.yaml"), 1, problems), problems);
    std::vector<Preset> presets;
    for (const Node& entry : reading.entries(root->find("presets"))) {
        presets.push_back({entry.key, SettingsReader(reading, none, board).rules(&entry)});
        for (RuleSetting& rule : presets.back().rules) {
            rule.name = entry.key;
            rule.place = {};
            placeAt(rule.parameters, {});
        }
    }
    return presets;
}

} // namespace

const std::vector<Preset>& bundledPresets() {
    static const std::vector<Preset> presets = readPresets();
    return presets;
}

} // namespace acies::files
