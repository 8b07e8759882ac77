#include "model/house/survey.h"

#include "model/house/language.h"
#include "model/scenario/where.h"

namespace acies::house {

void eachPart(const Settings& settings, const std::function<void(Part, const Settings&)>& visit) {
    for (const Setting& setting : settings.entries()) {
        eachPart(settings.record(setting.key), visit);
        for (const Settings& entry : settings.records(setting.key)) {
            if (const auto part = partOf(entry); part && setting.key != "clauses" && setting.key != "options")
                visit(*part, entry);
            eachPart(entry, visit);
        }
    }
}

void eachPart(const Scenario& scenario, const std::function<void(Part, const Settings&)>& visit) {
    for (const RuleSetting& rule : scenario.rules)
        if (rule.enabled && rule.kind == ruleId.text())
            eachPart(rule.parameters, visit);
}

bool states(const Scenario& scenario, Part part) {
    bool found = false;
    eachPart(scenario, [&](Part one, const Settings& /*entry*/) { found = found || one == part; });
    return found;
}

bool isBroughtOn(const Scenario& scenario, const Piece& piece) {
    bool found = false;
    if (const std::string& group = piece.details.text("group"); !group.empty())
        eachPart(scenario, [&](Part /*part*/, const Settings& entry) {
            found = found || entry.record("bring-on").text("group") == group;
        });
    return found;
}

Words namesSetBy(const Scenario& scenario, std::initializer_list<Part> parts) {
    Words names;
    eachPart(scenario, [&](Part part, const Settings& entry) {
        const Settings& stated = entry.record(idOf(part));
        const std::string name = stated.has("name")         ? stated.text("name")
                                 : part == Part::SetCounter ? "count"
                                                            : "marker";
        if (holds(parts, part) && !holds(names, name))
            names.push_back(name);
    });
    return names;
}

std::vector<Hexside> hexsidesOf(const Settings& across, const Scenario& scenario, const Board& board) {
    if (across.record("between").empty() || across.record("and").empty())
        return {};
    const Hexes beyond = hexesWhere(across.record("and"), scenario, board);
    std::vector<Hexside> found;
    for (const Hex hex : hexesWhere(across.record("between"), scenario, board))
        for (const Direction side : allDirections)
            if (std::ranges::binary_search(beyond, neighbour(hex, side)))
                found.push_back({hex, side});
    return found;
}

Problems tooManyParts(const Scenario& scenario) {
    std::size_t parts = 0;
    for (const RuleSetting& rule : scenario.rules) {
        if (!rule.enabled || rule.kind != ruleId.text())
            continue;
        parts += rule.parameters.records("clauses").size();
        eachPart(rule.parameters, [&parts](Part /*part*/, const Settings& entry) {
            parts += 1 + entry.record("choose").records("options").size();
        });
        if (parts > mostParts)
            return {{Severity::Error, rule.place, "limit.parts"_say, {mostParts}}};
    }
    return {};
}

} // namespace acies::house
