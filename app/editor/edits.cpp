#include "app/editor/edits.h"

#include "model/ancients/catalogue.h"
#include "model/files/systems.h"
#include "model/gboh/catalogue.h"

namespace acies::editor {
namespace {

bool covers(const Piece& piece, Hex hex) {
    return piece.at == hex || piece.second == hex;
}

void rename(Settings& settings, const Fields& fields, const std::string& before, const std::string& after) {
    for (Setting setting : std::vector(settings.entries())) {
        const Field& field = *findField(fields, setting.key);
        if (auto* words = std::get_if<Words>(&setting.value);
            words != nullptr && field.vocabulary == vocabulary::leader)
            std::ranges::replace(*words, before, after);
        if (field.vocabulary == vocabulary::leader && setting.value == Value(before))
            setting.value = after;
        if (auto* record = std::get_if<Settings>(&setting.value))
            rename(*record, field.fields, before, after);
        if (auto* records = std::get_if<std::vector<Settings>>(&setting.value))
            for (Settings& each : *records)
                rename(each, field.fields, before, after);
        settings.set(std::move(setting));
    }
}

/// A counter never replaces another, whose ratings would be lost.
bool placeCounter(Scenario& scenario, Spot spot, int army, Piece piece) {
    if (piece.type == "PH")
        piece.second = gboh::secondHex(spot.hex, gboh::facingOf(piece, scenario.armies[army]));
    if (piece.second && (armyAt(scenario, *piece.second) || !Board(scenario.map.board).contains(*piece.second)))
        return false;
    if (pieceAt(scenario, spot) == nullptr)
        (spot.leader ? scenario.armies[army].leaders : scenario.armies[army].units).push_back(piece);
    return true;
}

/// A stack goes as one, with its leaders.
bool moveCounters(Scenario& scenario, Spot from, Hex to, int army) {
    const Board board(scenario.map.board);
    Scenario moved = scenario;
    const Piece grabbed = *pieceAt(scenario, from);
    const auto goes = [&](const Piece& piece) {
        return from.leader ? piece == grabbed : piece.at && covers(grabbed, *piece.at);
    };
    for (auto* pieces : {&moved.armies[army].units, &moved.armies[army].leaders}) {
        for (Piece& piece : *pieces) {
            if (!goes(piece))
                continue;
            for (std::optional<Hex>* hex : {&piece.at, &piece.second}) {
                if (!*hex)
                    continue;
                *hex = Hex{(*hex)->x + to.x - from.hex.x, (*hex)->y + to.y - from.hex.y};
                if (!board.contains(**hex) || armyAt(scenario, **hex).value_or(army) != army)
                    return false;
            }
        }
    }
    scenario = std::move(moved);
    return true;
}

} // namespace

Piece* pieceAt(Scenario& scenario, Spot spot) {
    for (Army& army : scenario.armies)
        for (Piece& piece : spot.leader ? army.leaders : army.units)
            if (covers(piece, spot.hex))
                return &piece;
    return nullptr;
}

std::optional<int> armyAt(const Scenario& scenario, Hex hex) {
    for (const int army : {0, 1})
        for (const auto* pieces : {&scenario.armies[army].units, &scenario.armies[army].leaders})
            if (std::ranges::any_of(*pieces, [hex](const Piece& piece) { return covers(piece, hex); }))
                return army;
    return std::nullopt;
}

void paintGround(Scenario& scenario, Hex hex, const std::string& kind) {
    Ground ground = scenario.map.at(hex);
    if (kind == "clear")
        ground = {.level = ground.level};
    else if (const auto road = named<Road>(roadIds, kind))
        ground.road = *road;
    else if (kind == "stream")
        ground.streams =
            ground.streams.empty() ? Directions{Direction::NorthEast, Direction::NorthWest} : ground.streams;
    else if (kind == "hill")
        ground.hill = true;
    else if (ground.kind != kind)
        ground = {ground.hill, kind, ground.level, {}, ground.road, ground.streams};
    scenario.map.set(hex, ground);
}

void turnRampart(Scenario& scenario, Hex hex) {
    Ground ground = scenario.map.at(hex);
    const Directions sides = protectedSides(Board(scenario.map.board), hex, ground);
    for (const Direction direction : allDirections)
        ground.sides.set(turned(direction, 1), sides.has(direction));
    scenario.map.set(hex, ground);
}

void turnStream(Scenario& scenario, Hex hex) {
    Ground ground = scenario.map.at(hex);
    for (const Direction direction : allDirections)
        ground.streams.set(turned(direction, 1), scenario.map.at(hex).streams.has(direction));
    scenario.map.set(hex, ground);
}

bool place(Scenario& scenario, Spot spot, int army, const std::string& type, const std::string& leaderName) {
    if (armyAt(scenario, spot.hex).value_or(army) != army)
        return false;
    if (files::isGboh(scenario))
        return placeCounter(scenario, spot, army,
                            {.type = type,
                             .name = spot.leader ? leaderName : "",
                             .at = spot.hex,
                             .details = gboh::typicalDetails(type)});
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
    if (army && files::isGboh(scenario))
        return moveCounters(scenario, from, to, *army);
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
                      [spot](const Piece& piece) { return covers(piece, spot.hex); });
}

void renameLeader(Scenario& scenario, Piece& leader, const std::string& name) {
    for (RuleSetting& rule : scenario.rules)
        if (const RuleDeclaration* declaration = ancients::catalogue().rule(rule.kind))
            rename(rule.parameters, declaration->parameters, leader.name, name);
    for (Army& army : scenario.armies)
        rename(army.council, files::catalogueOf(scenario).armyFields, leader.name, name);
    leader.name = name;
}

} // namespace acies::editor
