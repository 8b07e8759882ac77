#include "tests/files/random_scenario.h"

#include "model/files/scenario/scenario_texts.h"
#include "model/files/scenario/systems.h"

#include <QString>

#include <rapidcheck.h>

#include <set>

namespace acies::tests {
namespace {

template <class List>
auto oneOf(const List& list) {
    return list[pick(list.size())];
}

Hexes someHexes(const Board& board) {
    std::set<Hex> hexes;
    for (int count = 1 + pick(6); count > 0; --count)
        hexes.insert(oneOf(board.hexes()));
    return {hexes.begin(), hexes.end()};
}

Settings randomSettings(const Fields& fields, const Board& board);

Value randomValue(const Field& field, const Board& board) {
    using Type = Field::Type;
    const auto word = [&] {
        return field.choices.empty() ? "word-" + std::to_string(pick(3)) : oneOf(field.choices);
    };
    switch (field.type) {
    case Type::Flag: return pick(2) == 0;
    case Type::Limit:
        if (pick(3) == 0)
            return NoLimit();
        [[fallthrough]];
    case Type::Number: return field.least + pick(field.most - field.least + 1);
    case Type::Text: return awkwardText();
    case Type::Word: return word();
    case Type::Words: return Words{word(), word()};
    case Type::Hexes: return someHexes(board);
    case Type::Record: return randomSettings(field.fields, board);
    case Type::Records: break;
    }
    return std::vector{randomSettings(field.fields, board), randomSettings(field.fields, board)};
}

Settings randomSettings(const Fields& fields, const Board& board) {
    Settings settings;
    for (const Field& field : fields)
        if (field.required || pick(4) == 3)
            settings.set({field.key, randomValue(field, board)});
    return settings;
}

BoardShape randomBoard(bool isNumbered) {
    using Layout = BoardShape::Layout;
    if (isNumbered)
        return {Layout::Numbered, 1 + pick(12), 2 + pick(12), std::nullopt,
                pick(80),         pick(80),     pick(2) == 0, pick(8)};
    const auto layout = static_cast<Layout>(pick(4));
    BoardShape shape =
        layout == Layout::Custom ? BoardShape{layout, 2 + pick(30), 1 + pick(30)} : BoardShape{layout};
    if (pick(4) == 3)
        shape.sectionLines = {1, 2};
    return shape;
}

Directions someSides() {
    return {oneOf(allDirections), oneOf(allDirections)};
}

Ground randomGround(const Catalogue& catalogue, bool isNumbered) {
    Ground ground{.kind = pick(3) == 0 ? "" : oneOf(catalogue.terrainKinds),
                  .level = pick(2) * pick(10),
                  .label = pick(5) == 4 ? awkwardText() : ""};
    ground.hill = ground.kind == "hill" || (!isNumbered && pick(4) == 3);
    ground.kind = ground.kind == "hill" ? "" : ground.kind;
    ground.sides = ground.kind == "rampart" && pick(2) == 1 ? someSides() : Directions();
    ground.road = isNumbered ? static_cast<Road>(pick(3)) : Road::None;
    ground.streams = isNumbered && pick(3) == 2 ? someSides() : Directions();
    return ground;
}

Army randomArmy(const std::string& id, Edge edge, const Catalogue& catalogue, const Board& board) {
    Army army{id, pick(2) == 0 ? "" : awkwardText(), edge, randomSettings(catalogue.armyFields, board)};
    if (pick(2) == 1)
        army.groups.push_back({"word-1", randomSettings(catalogue.groupFields, board)});
    for (int count = 1 + pick(8); count > 0; --count) {
        Piece unit{.type = oneOf(catalogue.unitTypes).id,
                   .id = pick(4) == 3 ? awkwardText() : "",
                   .name = pick(2) == 1 ? awkwardText() : "",
                   .at = oneOf(board.hexes()),
                   .details = randomSettings(catalogue.unitFields, board)};
        if (const Hex next = neighbour(*unit.at, Direction::East); unit.type == "PH" && board.contains(next))
            unit.second = next;
        army.units.push_back(unit);
    }
    for (int count = pick(3); count > 0; --count)
        army.leaders.push_back({.name = awkwardText(),
                                .at = oneOf(board.hexes()),
                                .details = randomSettings(catalogue.leaderFields, board)});
    return army;
}

} // namespace

int pick(std::size_t count) {
    return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count)));
}

std::string awkwardText() {
    static const Words parts{"Legio", "é",  "0709", "no",  "null", "~",  "=", "=1+1", "@",  "+",   "-",  "- ",
                             "'",     "''", "\"",   "“",   "”",    "‘",  "’", ": ",   ":",  " #3", "#",  ",",
                             ";",     "\t", "\n",   " ",   "  ",   "\\", "[", "]",    "{",  "}",   "&",  "*",
                             "!",     "|",  ">",    "<b>", "%1",   "?",  "–", "戦",   "🐘", "1e3", "<<", "---"};
    std::string text;
    for (int count = 1 + pick(5); count > 0; --count)
        text += oneOf(parts);
    text = QString::fromStdString(text).trimmed().toStdString();
    return text.empty() ? "x" : text;
}

Scenario randomScenario() {
    const bool isNumbered = pick(3) == 2;
    const Catalogue& catalogue = isNumbered ? gboh::catalogue() : ancients::catalogue();
    Scenario scenario{.system = catalogue.system, .map = {randomBoard(isNumbered)}};
    const Board board(scenario.map.board);
    for (const files::ScenarioText& text : files::scenarioTexts)
        scenario.*text.member = pick(2) == 0 ? "" : awkwardText();
    for (int count = pick(25); count > 0; --count)
        scenario.map.set(oneOf(board.hexes()), randomGround(catalogue, isNumbered));
    if (pick(2) == 1)
        scenario.zones.push_back({"word-0", someHexes(board)});
    const bool isTurned = pick(2) == 1;
    scenario.armies = {randomArmy("rome", isTurned ? Edge::Top : Edge::Bottom, catalogue, board),
                       randomArmy("carthage", isTurned ? Edge::Bottom : Edge::Top, catalogue, board)};
    scenario.settings = randomSettings(catalogue.settingFields, board);
    for (int count = isNumbered ? 0 : pick(4); count > 0; --count) {
        const RuleDeclaration kind = oneOf(catalogue.rules);
        if (kind.id != "own-terrain"_rule)
            scenario.rules.push_back({std::string(kind.id.text()), pick(2) == 0 ? "" : awkwardText(),
                                      pick(4) != 3, randomSettings(kind.parameters, board)});
    }
    if (pick(3) == 2)
        scenario.translations["de"] = {{{"title", awkwardText()}}, {{awkwardText(), awkwardText()}}};
    return scenario;
}

} // namespace acies::tests
