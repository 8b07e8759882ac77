#include "model/scenario/rule_order.h"

namespace acies {
namespace {

/// Orders special rules by what they say, so that their order in the file changes nothing.
std::string sortKey(const Settings& settings) {
    std::string key;
    for (const Setting& setting : settings.entries()) {
        key += setting.key + '=' + settings.text(setting.key) + std::to_string(settings.number(setting.key));
        key += settings.flag(setting.key) ? "+" : "";
        for (const std::string& word : settings.words(setting.key))
            key += word + ',';
        for (const Hex hex : settings.hexes(setting.key))
            key += std::to_string(hex.x) + ':' + std::to_string(hex.y) + ',';
        key += sortKey(settings.record(setting.key));
        for (const Settings& record : settings.records(setting.key))
            key += sortKey(record);
        key += ';';
    }
    return key;
}

} // namespace

std::vector<std::pair<int, std::string>> rulesOfKind(const Scenario& scenario, std::string_view kind,
                                                     bool evenIfOff) {
    std::multimap<std::string, std::pair<int, std::string>> sorted;
    for (int index = 0; index < std::ssize(scenario.rules); ++index)
        if (const RuleSetting& rule = scenario.rules[index]; rule.kind == kind && (rule.enabled || evenIfOff))
            sorted.emplace(
                sortKey(rule.parameters),
                std::pair(index, rule.kind + (sorted.empty() ? "" : '-' + std::to_string(sorted.size() + 1))));
    std::vector<std::pair<int, std::string>> found;
    found.reserve(sorted.size());
    for (const auto& [key, rule] : sorted)
        found.push_back(rule);
    return found;
}

} // namespace acies
