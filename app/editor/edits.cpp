#include "app/editor/edits.h"

#include "model/ancients/catalogue.h"

namespace acies::editor {
namespace {

void rename(Settings& settings, const Fields& fields, const std::string& before, const std::string& after) {
    for (Setting setting : std::vector(settings.entries())) {
        const Field& field = *findField(fields, setting.key);
        if (auto* words = std::get_if<Words>(&setting.value);
            words != nullptr && field.vocabulary == vocabulary::leader)
            std::ranges::replace(*words, before, after);
        if (auto* record = std::get_if<Settings>(&setting.value))
            rename(*record, field.fields, before, after);
        if (auto* records = std::get_if<std::vector<Settings>>(&setting.value))
            for (Settings& each : *records)
                rename(each, field.fields, before, after);
        settings.set(std::move(setting));
    }
}

} // namespace

Piece* pieceAt(Scenario& scenario, Spot spot) {
    for (Army& army : scenario.armies)
        for (Piece& piece : spot.leader ? army.leaders : army.units)
            if (piece.at == spot.hex)
                return &piece;
    return nullptr;
}

std::optional<int> armyAt(const Scenario& scenario, Hex hex) {
    for (const int army : {0, 1})
        for (const auto* pieces : {&scenario.armies[army].units, &scenario.armies[army].leaders})
            if (std::ranges::count(*pieces, hex, &Piece::at) > 0)
                return army;
    return std::nullopt;
}

void paintGround(Scenario& scenario, Hex hex, const std::string& kind) {
    Ground ground = scenario.map.at(hex);
    if (kind == "clear")
        ground = {.level = ground.level};
    else if (kind == "hill")
        ground.hill = true;
    else if (ground.kind != kind)
        ground = {ground.hill, kind, ground.level};
    scenario.map.set(hex, ground);
}

void turnRampart(Scenario& scenario, Hex hex) {
    Ground ground = scenario.map.at(hex);
    const Directions sides = protectedSides(Board(scenario.map.board), hex, ground);
    for (const Direction direction : allDirections)
        ground.sides.set(allDirections[(indexOf(direction) + 1) % allDirections.size()], sides.has(direction));
    scenario.map.set(hex, ground);
}

bool place(Scenario& scenario, Spot spot, int army, const std::string& type, const std::string& leaderName) {
    if (armyAt(scenario, spot.hex).value_or(army) != army)
        return false;
    if (Piece* there = pieceAt(scenario, spot)) {
        if (there->type != type) {
            there->type = type;
            there->details.erase("blocks");
            there->details.erase("start-blocks");
        }
        return true;
    }
    (spot.leader ? scenario.armies[army].leaders : scenario.armies[army].units)
        .push_back({.type = type, .name = spot.leader ? leaderName : "", .at = spot.hex});
    return true;
}

bool movePiece(Scenario& scenario, Spot from, Hex to) {
    Piece* unit = from.leader ? nullptr : pieceAt(scenario, from);
    Piece* leader = pieceAt(scenario, {from.hex, true});
    const auto army = armyAt(scenario, from.hex);
    if (!army || armyAt(scenario, to).value_or(*army) != army ||
        (unit != nullptr && pieceAt(scenario, {to}) != nullptr) ||
        (leader != nullptr && pieceAt(scenario, {to, true}) != nullptr))
        return false;
    for (Piece* piece : {unit, leader})
        if (piece != nullptr)
            piece->at = to;
    return true;
}

void removePiece(Scenario& scenario, Spot spot) {
    for (Army& army : scenario.armies)
        std::erase_if(spot.leader ? army.leaders : army.units,
                      [spot](const Piece& piece) { return piece.at == spot.hex; });
}

void renameLeader(Scenario& scenario, Piece& leader, const std::string& name) {
    for (RuleSetting& rule : scenario.rules)
        if (const RuleDeclaration* declaration = ancients::catalogue().rule(rule.kind))
            rename(rule.parameters, declaration->parameters, leader.name, name);
    leader.name = name;
}

} // namespace acies::editor
