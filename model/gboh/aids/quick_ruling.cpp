#include "model/gboh/aids/quick_ruling.h"

#include "model/gboh/combat/missiles.h"
#include "model/gboh/pieces/catalogue.h"

namespace acies::gboh {
namespace {

using namespace field;

Fields unitFields(const Scenario& base, const Settings& chosen, bool acts) {
    const std::string& action = chosen.text("action");
    const bool simple = base.ruleset == "simple";
    Fields fields{word("type", "unit", {typeIds.begin(), typeIds.end() - 1},
                       !acts              ? "MI"
                       : action == "fire" ? "SK"
                                          : "HI")};
    const Settings typical =
        typicalDetails(withDefaults(chosen.record(acts ? "by" : "target"), fields).text("type"));
    for (const Rating rating : unitRatings)
        fields.push_back(number(ratingIds[indexOf(rating)], typical.number(ratingIds[indexOf(rating)]),
                                ratingBounds[indexOf(rating)][0], ratingBounds[indexOf(rating)][1]));
    if (action == "rally") {
        fields.push_back(flag("depleted"));
        return fields;
    }
    fields.insert(fields.end(),
                  {number("hits", 0, 0, 8),
                   word("missile", "missile", {"none", "A", "S", "J", "B"},
                        typical.has("missile") ? typical.text("missile").c_str() : "none"),
                   word("terrain", "terrain",
                        {terrainIds.begin(), terrainIds.begin() + indexOf(Terrain::Village)}, "clear"),
                   number("level", 0, 0, highestLevel)});
    if (acts)
        fields.push_back(flag("moved"));
    fields.push_back(flag("with-leader"));
    if (!simple && chosen.record(acts ? "by" : "target").flag("with-leader"))
        fields.insert(fields.end(), {number("charisma", 1, 0, 9), number("initiative", 4, 1, 9)});
    if (simple)
        fields.insert(fields.end(), {flag("reduced-side"), flag("reduced")});
    else
        fields.insert(fields.end(),
                      {flag("depleted"), flag(acts ? "missile-low" : "routed"), flag("missile-none")});
    return fields;
}

void addUnit(Scenario& scenario, int side, const char* id, const Settings& chosen, Hex at,
             std::optional<Hex> second, int facing) {
    Piece unit{.type = chosen.text("type"),
               .id = id,
               .at = std::min(at, second.value_or(at)),
               .details = {{"facing", std::string(facingIds[facing])}},
               .second = second ? std::optional(std::max(at, *second)) : std::nullopt};
    for (const char* key : {"tq", "size", "ma", "hits", "reduced-side"})
        if (chosen.has(key))
            unit.details.set({key, chosen.find(key)->value});
    if (chosen.has("missile") && chosen.text("missile") != "none")
        unit.details.set({"missile", chosen.text("missile")});
    if (chosen.flag("moved"))
        unit.details.set({"moved", 1});
    Words status;
    std::ranges::copy_if(statusIds, std::back_inserter(status),
                         [&chosen](const char* key) { return chosen.flag(key); });
    if (!status.empty())
        unit.details.set({"status", status});
    const std::string& kind = chosen.text("terrain");
    for (const Hex hex : {at, second.value_or(at)})
        scenario.map.set(hex, {.kind = kind == "clear" ? "" : kind, .level = chosen.number("level")});
    scenario.armies[side].units.push_back(unit);
    if (chosen.flag("with-leader"))
        scenario.armies[side].leaders.push_back(
            {.name = side == 0 ? "Leader A" : "Leader B",
             .at = at,
             .details = {{"initiative", chosen.limit("initiative").value_or(4)},
                         {"range", 5},
                         {"charisma", chosen.number("charisma")}}});
}

} // namespace

Fields quickFields(const Scenario& base, const Settings& chosen) {
    Words actions{"shock", "fire"};
    if (base.ruleset != "simple")
        actions.emplace_back("rally");
    Fields fields{
        word("action", "action", actions, "shock"),
        word("army", vocabulary::army, {base.armies[0].id, base.armies[1].id}, base.armies[0].id.c_str())};
    const bool rallies = chosen.text("action") == "rally";
    fields.push_back(rallies ? number("initiative", 4, 0, 9)
                             : word("aspect", "aspect", {aspectIds.begin(), aspectIds.end()}, "front"));
    if (chosen.text("action") == "fire")
        fields.push_back(number("range", 1, 1, longestShot));
    for (const bool acts : {true, false}) {
        Field side = record(acts ? "by" : "target", unitFields(base, chosen, acts));
        side.fallback = Settings();
        if (!rallies || !acts)
            fields.push_back(side);
    }
    return fields;
}

Scenario stage(const Scenario& base, const Settings& chosen) {
    // A ruling ends before any pursuit.
    Scenario scenario{.system = base.system,
                      .ruleset = base.ruleset,
                      .map = {catalogue().usualBoard},
                      .settings = {{"pursuit", false}}};
    const int actor = chosen.text("army") == base.armies[1].id ? 1 : 0;
    for (const int side : {0, 1})
        scenario.armies[side] = {base.armies[side].id, base.armies[side].name,
                                 side == actor ? Edge::Bottom : Edge::Top};
    const Hex middle = *Board(scenario.map.board).parse("2322");
    Settings target = chosen.record("target");
    const int facing = facingToward(Edge::Bottom);
    const std::optional<Hex> second =
        target.text("type") == "PH" ? std::optional(secondHex(middle, facing)) : std::nullopt;
    if (chosen.text("action") == "rally") {
        target.set({"routed", true});
        addUnit(scenario, actor, "target", target, middle, second, facing);
        scenario.armies[actor].leaders.push_back(
            {.id = "by",
             .name = "Leader A",
             .at = middle,
             .details = {{"initiative", chosen.number("initiative")}, {"range", 5}}});
        return scenario;
    }
    addUnit(scenario, 1 - actor, "target", target, middle, second, facing);

    // On the side away from a phalanx's second hex, and with its own second hex clear of the other aspects.
    constexpr std::array<std::pair<Direction, int>, 3> approaches{
        {{Direction::SouthWest, 1}, {Direction::West, 2}, {Direction::NorthWest, 4}}};
    const auto [way, toward] =
        approaches[indexOf(named<Aspect>(aspectIds, chosen.text("aspect")).value_or(Aspect::Front))];
    Hex at = middle;
    for (int step = 0; step < chosen.limit("range").value_or(1); ++step)
        at = neighbour(at, way);
    const bool isPhalanx = chosen.record("by").text("type") == "PH";
    addUnit(scenario, actor, "by", chosen.record("by"), at,
            isPhalanx
                ? std::optional(neighbour(at, way == Direction::West ? Direction::NorthWest : Direction::West))
                : std::nullopt,
            toward);
    return scenario;
}

} // namespace acies::gboh
