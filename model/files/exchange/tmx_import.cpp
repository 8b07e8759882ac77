#include "model/files/exchange/tile_names.h"
#include "model/files/exchange/tmx.h"
#include "model/files/scenario/map_reader.h"
#include "model/files/scenario/systems.h"

namespace acies::files {
namespace {

std::string propertyOf(const TiledMap& map, const char* name) {
    const auto found = map.properties.find(name);
    return found == map.properties.end() ? "" : found->second;
}

/// The lines of hexes that become the board's rows, and the hexes in each.
QSize linesOf(const TiledMap& map) {
    return map.staggersColumns ? map.size.transposed() : map.size;
}

/// Staggered columns are turned a quarter anticlockwise, so that the first lies at the bottom.
Hex hexOf(const TiledMap& map, QPoint at) {
    if (map.staggersColumns)
        return {2 * at.y() + (map.isShifted(at.x()) ? 1 : 0), at.x()};
    return {2 * at.x() + (map.isShifted(at.y()) ? 1 : 0), map.size.height() - 1 - at.y()};
}

bool isBottomShifted(const TiledMap& map) {
    return map.isShifted(map.staggersColumns ? 0 : map.size.height() - 1);
}

Directions asLaid(Directions sides, const TiledMap::Laid& laid) {
    Directions result;
    for (const Direction direction : allDirections) {
        int sixths = static_cast<int>(direction);
        sixths = laid.flippedAcross ? 9 - sixths : sixths;
        sixths = laid.flippedDown ? 12 - sixths : sixths;
        if (sides.has(direction))
            result.set(turned(Direction::East, sixths + 6 - laid.turns));
    }
    return result;
}

void layOver(Ground& ground, const Ground& tile, const TiledMap::Laid& laid) {
    if (!tile.kind.empty()) {
        ground.kind = tile.kind == "clear" ? "" : tile.kind;
        ground.sides = asLaid(tile.sides, laid);
    }
    ground.hill = ground.hill || tile.hill;
    ground.level = tile.level > 0 ? tile.level : ground.level;
    ground.road = std::max(ground.road, tile.road);
    ground.streams = ground.streams | asLaid(tile.streams, laid);
}

/// A board, and how many half hexes the map moves right to lie on it.
struct Fit {
    BoardShape shape;
    int shift = 0;
};

/// The board that Acies wrote the map for, unless the map has been resized since.
std::optional<Fit> statedBoard(const TiledMap& map, const Scenario& into, const Hexes& wanted) {
    Problems faults;
    Reading reading(faults);
    BoardShape shape = catalogueOf(into).usualBoard;
    const auto entry = parseYaml(QByteArray::fromStdString(propertyOf(map, "acies-board")), faults);
    if (isAbsent(entry ? &*entry : nullptr) || systemOf(map) != into.system ||
        !readBoard(reading, &*entry, shape) || !faults.empty())
        return std::nullopt;
    const Board board(shape);
    const bool fits = linesOf(map) == QSize(board.columns(), board.rows()) &&
                      isBottomShifted(map) == (board.hexes().front().x == 1) &&
                      std::ranges::all_of(wanted, [&board](Hex hex) { return board.contains(hex); });
    return fits ? std::optional(Fit{shape}) : std::nullopt;
}

/// A board of Ancients begins with a long row and has short rows between, so the map may stick out. Clear hexes
/// that do are dropped, and for any other the board is made wider.
Fit letteredBoard(const TiledMap& map, const Hexes& wanted) {
    const int shift = !isBottomShifted(map) ? 0 : std::ranges::count(wanted, 0, &Hex::x) > 0 ? 1 : -1;
    int columns = std::max(2, linesOf(map).width() + (shift == 1 ? 1 : 0));
    for (const Hex hex : wanted)
        columns = std::max(columns, (hex.x + shift + 1) / 2 + 1);
    const BoardShape custom{BoardShape::Layout::Custom, columns, linesOf(map).height()};
    for (const BoardShape usual : {BoardShape(), BoardShape{BoardShape::Layout::Wide}})
        if (const Board board(usual); board.columns() == custom.columns && board.rows() == custom.rows)
            return {usual, shift};
    return {custom, shift};
}

Fit numberedBoard(const TiledMap& map) {
    constexpr int numbers = 100;
    const int first = linesOf(map).height() < numbers ? 1 : 0;
    return {{.layout = BoardShape::Layout::Numbered,
             .columns = linesOf(map).height(),
             .rows = linesOf(map).width(),
             .firstColumn = first,
             .firstRow = linesOf(map).width() < numbers ? 1 : 0,
             .oddShifted = isBottomShifted(map) == (first == 1)}};
}

} // namespace

std::string systemOf(const TiledMap& map) {
    return catalogueOf(Scenario{.system = propertyOf(map, "acies-system")}).system;
}

TileMatches matchedByName(const TiledMap& map, const std::string& system) {
    const Words& kinds = catalogueOf(Scenario{.system = system}).terrainKinds;
    TileMatches matches;
    for (const auto& [id, tile] : map.tiles)
        for (const std::string& name : tile.names)
            if (!matches.contains(id) && groundNamed(name, kinds, map.staggersColumns))
                matches[id] = name;
    return matches;
}

Imported withTiledMap(Scenario into, const TiledMap& map, const TileMatches& matches) {
    Problems problems;
    std::map<TiledMap::TileId, Ground> meanings;
    for (const auto& [id, tile] : map.tiles) {
        if (const auto ground =
                matches.contains(id)
                    ? groundNamed(matches.at(id), catalogueOf(into).terrainKinds, map.staggersColumns)
                    : std::nullopt)
            meanings[id] = *ground;
        else
            problems.push_back(
                {Severity::Warning,
                 tile.place,
                 "tmx.unmatched"_say,
                 {Count{tile.uses}, tile.label + (tile.names.empty() ? "" : ", " + tile.names.front())}});
    }
    std::map<Hex, Ground> grounds;
    for (TiledMap::Laid laid : map.laid) {
        // After the quarter turn, what was flipped across is flipped down.
        if (map.staggersColumns)
            std::swap(laid.flippedAcross, laid.flippedDown);
        layOver(grounds[hexOf(map, laid.at)], meanings[laid.tile], laid);
    }
    for (const TiledMap::Mark& mark : map.marks) {
        if (const QPoint cell = map.cellNear(mark.pixel); QRect(QPoint(), map.size).contains(cell)) {
            std::string& label = grounds[hexOf(map, cell)].label;
            label += (label.empty() ? "" : " / ") + mark.text;
        } else {
            problems.push_back({Severity::Warning, {}, "tmx.label"_say, {mark.text}});
        }
    }
    Hexes wanted;
    for (const auto& [hex, ground] : grounds)
        if (ground != Ground())
            wanted.push_back(hex);

    const auto stated = statedBoard(map, into, wanted);
    const Fit fit = stated ? *stated : isGboh(into) ? numberedBoard(map) : letteredBoard(map, wanted);
    const Board board(fit.shape);
    if (board.size() > mostHexes)
        return {std::nullopt, {{Severity::Error, {}, "limit.hexes"_say, {mostHexes}}}};
    if (board.isNumbered() && std::max(board.rows(), board.columns()) > 100)
        return {std::nullopt, {{Severity::Error, {}, "tmx.too-long"_say}}};
    // Their hexes would mean other places on another board.
    if (fit.shape.layout != into.map.board.layout || board.hexes() != Board(into.map.board).hexes())
        if (into.piece(0) != nullptr || !into.zones.empty() || !into.rules.empty())
            return {std::nullopt, {{Severity::Error, {}, "tmx.other-board"_say}}};
    into.map = {fit.shape};
    for (const Hex hex : wanted)
        into.map.set({hex.x + fit.shift, hex.y}, grounds[hex]);
    if (map.staggersColumns)
        problems.push_back({Severity::Warning, {}, "tmx.turned"_say});
    if (!stated && board.size() != map.size.width() * map.size.height() && board.size() != std::ssize(grounds))
        problems.push_back(
            {Severity::Warning, {}, "tmx.trimmed"_say, {map.size.width() * map.size.height(), board.size()}});
    if (into.title.empty())
        into.title = QString::fromStdString(propertyOf(map, "title")).trimmed().toStdString();
    return checked(std::move(into), std::move(problems));
}

} // namespace acies::files
