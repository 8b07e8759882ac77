#include "model/files/scenario/map_reader.h"

#include "model/files/scenario/systems.h"
#include "model/scenario/spelling.h"

namespace acies::files {
namespace {

Node keyOf(const Node& entry, const char* of) {
    return {.kind = Node::Kind::Scalar, .text = entry.key, .place = entry.keyPlace, .key = of};
}

template <std::size_t size>
std::optional<std::size_t> oneOf(Reading& reading, const Node* node, const std::array<const char*, size>& ids) {
    const auto word = reading.word(node, {ids.begin(), ids.end()});
    return word ? std::optional<std::size_t>(std::ranges::find(ids, *word) - ids.begin()) : std::nullopt;
}

Directions sidesIn(Reading& reading, const Node& list) {
    Directions sides;
    for (const Node& side : Reading::items(&list))
        if (const auto direction = oneOf(reading, &side, sideIds))
            sides.set(static_cast<Direction>(*direction));
    return sides;
}

void readRoadsAndStreams(Reading& reading, SettingsReader& settings, const Node& map,
                         std::map<Hex, Ground>& ground) {
    for (const Node& entry : reading.entries(map.find("roads"))) {
        const Node key = keyOf(entry, "roads");
        if (const auto kind = reading.word(&key, {roadIds.begin() + 1, roadIds.end()}))
            for (const Hex hex : settings.hexSet(&entry))
                ground[hex].road = std::max(ground[hex].road, *named<Road>(roadIds, *kind));
    }
    for (const Node& entry : reading.entries(map.find("streams"))) {
        const Node key = keyOf(entry, "streams");
        const Directions sides = sidesIn(reading, entry);
        for (const Hex hex : sides.empty() ? Hexes() : settings.hexSet(&key))
            ground[hex].streams = ground[hex].streams | sides;
    }
}

void readNumberedBoard(Reading& reading, const Node* board, BoardShape& shape) {
    // CC and RR have two digits each.
    constexpr int numbers = 100;
    if (!reading.record(board, {"first-column", "columns", "first-row", "rows", "shifted", "compass"}))
        return;
    shape.firstColumn = reading.number(board->find("first-column"), 0, numbers - 1).value_or(shape.firstColumn);
    shape.firstRow = reading.number(board->find("first-row"), 0, numbers - 1).value_or(shape.firstRow);
    const auto count = [&](const char* key, int first, int usual) {
        return reading.number(board->find(key), 1, numbers - first).value_or(std::min(usual, numbers - first));
    };
    shape.columns = count("columns", shape.firstColumn, shape.columns);
    shape.rows = count("rows", shape.firstRow, shape.rows);
    shape.compass =
        static_cast<int>(oneOf(reading, board->find("compass"), compassIds).value_or(shape.compass));
    if (const auto shifted = reading.word(board->find("shifted"), {"odd", "even"}))
        shape.oddShifted = shifted == "odd";
}

} // namespace

bool readBoard(Reading& reading, const Node* map, BoardShape& shape) {
    Words keys{"board", "sections", "terrain", "levels", "ramparts", "labels"};
    if (shape.layout == BoardShape::Layout::Numbered)
        keys.insert(keys.end(), {"roads", "streams"});
    if (!reading.record(map, keys))
        return true;
    const Node* board = map->find("board");
    if (shape.layout == BoardShape::Layout::Numbered) {
        readNumberedBoard(reading, board, shape);
    } else if (board != nullptr && board->kind == Node::Kind::Map) {
        reading.record(board, {"columns", "rows"});
        shape = {BoardShape::Layout::Custom,
                 reading.number(reading.required(*board, "columns"), 2, 1'000'000).value_or(13),
                 reading.number(reading.required(*board, "rows"), 1, 1'000'000).value_or(9)};
        if (static_cast<long long>(shape.columns) * shape.rows - shape.rows / 2 > mostHexes) {
            reading.problems = {{Severity::Error, board->place, "limit.hexes"_say, {mostHexes}}};
            return false;
        }
    } else if (const auto layout = oneOf(reading, board, layoutIds)) {
        shape = {static_cast<BoardShape::Layout>(*layout)};
    }
    if (const Node* sections = map->find("sections"); !isAbsent(sections)) {
        const int columns = Board(shape).columns();
        std::vector<int> lines;
        for (Node line : Reading::items(sections)) {
            line.key = sections->key;
            lines.push_back(reading.number(&line, 1, columns).value_or(0));
        }
        if (lines.size() == 2 && lines[0] > 0 && lines[0] < lines[1])
            shape.sectionLines = {lines[0], lines[1]};
        else if (std::ranges::count(lines, 0) == 0)
            reading.error(sections->place, "map.sections"_say);
    }
    return true;
}

void readGround(Reading& reading, const Node* map, const Board& board, Scenario& scenario) {
    if (map == nullptr)
        return;
    SettingsReader settings(reading, scenario, board);
    std::map<Hex, Ground>& ground = scenario.map.ground;
    const auto clash = [&](const Node& entry, Key key, Hex hex) {
        reading.problems.push_back(
            {Severity::Error, entry.place, key, {board.name(hex), ground[hex].kind, entry.key}, hex});
    };
    const Words kinds = wordsOf(field::word("", vocabulary::terrain), scenario, catalogueOf(scenario));
    for (const Node& entry : reading.entries(map->find("terrain"))) {
        const Node key = keyOf(entry, "terrain");
        const auto kind = reading.word(&key, kinds, "word.terrain"_say);
        for (const Hex hex : kind ? settings.hexSet(&entry) : Hexes()) {
            if (kind == "hill")
                ground[hex].hill = true;
            else if (ground[hex].kind.empty())
                ground[hex].kind = *kind;
            else
                clash(entry, "map.two-kinds"_say, hex);
        }
    }
    for (const Node& entry : reading.entries(map->find("levels"))) {
        const Node key = keyOf(entry, "levels");
        const int level = reading.number(&key, 0, highestLevel).value_or(0);
        for (const Hex hex : settings.hexSet(&entry))
            if (level > 0 && std::exchange(ground[hex].level, level) > 0)
                clash(entry, "map.two-levels"_say, hex);
    }
    for (const Node& entry : reading.entries(map->find("labels"))) {
        const Node key = keyOf(entry, "labels");
        const std::string label = reading.text(&entry).value_or("");
        for (const Hex hex : settings.hexSet(&key))
            if (!label.empty())
                ground[hex].label = label;
    }
    if (board.isNumbered())
        readRoadsAndStreams(reading, settings, *map, ground);
    for (const Node& entry : reading.entries(map->find("ramparts"))) {
        const Directions sides = sidesIn(reading, entry);
        const Node key = keyOf(entry, "ramparts");
        for (const Hex hex : settings.hexSet(&key)) {
            if (scenario.map.at(hex).kind == "rampart")
                ground[hex].sides = sides;
            else
                reading.error(entry.keyPlace, "map.no-rampart"_say, {board.name(hex)});
        }
    }
}

} // namespace acies::files
