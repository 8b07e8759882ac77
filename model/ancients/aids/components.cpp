#include "model/ancients/aids/components.h"

#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/special/rule_kind.h"
#include "model/ancients/table.h"
#include "model/scenario/spelling.h"

namespace acies::ancients {
namespace {

int boardOf(const Board& board, Hex hex) {
    if (board.shape().layout == BoardShape::Layout::Stacked)
        return hex.y < board.rows() / 2 ? 0 : 1;
    return board.shape().layout == BoardShape::Layout::Wide && hex.x > board.width() / 2 ? 1 : 0;
}

bool concerns(const UnitTable& types, const Settings& parameters, const Army& army) {
    const Settings& who = parameters.record("who");
    const std::string& named = parameters.has("army") ? parameters.text("army") : who.text("army");
    const auto isMeant = [&](const Piece& unit) {
        return !who.has("types") ||
               types.allNamed(who.words("types")).has(types[types.named(unit.type).value_or(UnitType::Leader)]);
    };
    return (named.empty() || named == army.id) &&
           (!parameters.has("who") || std::ranges::any_of(army.units, isMeant));
}

} // namespace

std::map<Hex, int> hillTilesOf(const Scenario& scenario) {
    const Board board(scenario.map.board);
    std::array<std::optional<int>, 2> bases;
    for (const Hex hex : board.hexes()) {
        std::optional<int>& base = bases[boardOf(board, hex)];
        base = std::min(base.value_or(scenario.map.at(hex).level), scenario.map.at(hex).level);
    }
    std::map<Hex, int> tiles;
    for (const auto& [hex, ground] : scenario.map.ground)
        if (const int count =
                std::max(ground.hill ? 1 : 0, ground.level - bases[boardOf(board, hex)].value_or(0));
            count > 0)
            tiles[hex] = count;
    return tiles;
}

Components tilesAndBlocksOf(const Scenario& scenario) {
    Components found;
    for (const auto& [hex, count] : hillTilesOf(scenario))
        found.tiles["hill"] += count;
    for (const auto& [hex, ground] : scenario.map.ground)
        if (!ground.kind.empty())
            ++found.tiles[ground.kind];
    for (const std::size_t side : {0U, 1U}) {
        for (const Piece& unit : scenario.armies[side].units)
            found.blocks[side][unit.type] += startBlocks(scenario, unit);
        if (!scenario.armies[side].leaders.empty())
            found.blocks[side]["leader"] = static_cast<int>(scenario.armies[side].leaders.size());
    }
    return found;
}

Components componentsOf(const Scenario& scenario) {
    Components found = tilesAndBlocksOf(scenario);
    const Rules rules(scenario, {Depth::FreeTable});
    const Table table(rules, rules.start);
    found.banners = {rules.goals[0].value_or(0), rules.goals[1].value_or(0)};
    for (int index = 0; index < std::ssize(scenario.rules); ++index) {
        const RuleSetting& rule = scenario.rules[index];
        const Settings parameters = withDefaults(rule.parameters, catalogue().rule(rule.kind)->parameters);
        const std::optional<RuleKind::Uses>& counted = ruleKind(rule.kind)->uses;
        if (!rule.enabled || !counted)
            continue;
        const auto uses = counted->key == nullptr ? 1 : parameters.limit(counted->key);
        const bool isShared = counted->areShared && !parameters.has("army");
        if (uses && isShared)
            found.tallies.push_back({index, {}, *uses});
        for (const Side side : bothSides)
            if (uses && !isShared && concerns(rules.unitTypes, parameters, scenario.armies[side.index()]))
                found.tallies.push_back({index, side, *uses});
    }
    for (const auto& special : rules.specials)
        for (int index = 0; index < table.pieceCount(); ++index)
            if (const PieceId unit(index);
                !scenario.piece(index)->type.empty() && special->carriesPilum(table, unit))
                found.tallies.push_back({special->rule.setting, table[unit].side, 1, unit});
    return found;
}

std::string blockSetOf(const Army& army) {
    if (army.council.has("block-set"))
        return army.council.text("block-set");
    // A new battle's ids say only where the armies sit, so there the name must tell.
    if ((army.id != "north" && army.id != "south") || army.name.empty())
        return army.id;
    static constexpr std::pair<const char*, const char*> stems[]{
        {"carthag", "carthage"}, {"karthag", "carthage"}, {"cartag", "carthage"},
        {"roma", "rome"},        {"rome", "rome"},        {"röm", "rome"}};
    for (const auto& [stem, set] : stems)
        if (('-' + normal(army.name)).find(std::string("-") + stem) != std::string::npos)
            return set;
    return army.name;
}

} // namespace acies::ancients
