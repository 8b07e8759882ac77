#include "model/files/exchange/tile_names.h"

#include "model/files/scenario/map_reader.h"
#include "model/scenario/spelling.h"

#include <QRegularExpression>

namespace acies::files {
namespace {

/// Each kind with the words for it. One that says more stands before one that it includes.
constexpr std::pair<const char*, const char*> synonyms[]{{"fortwall", "fortwall|fortified (city )?wall"},
                                                         {"steep", "steep( hill)?|mountain|cliff"},
                                                         {"bridge", "bridge"},
                                                         {"ford", "ford|fordable( river)?"},
                                                         {"rampart", "rampart|palisade"},
                                                         {"camp", "camp"},
                                                         {"wall", "wall"},
                                                         {"village", "village|town"},
                                                         {"forest", "forest|wood|wooded|tree"},
                                                         {"woods", "forest|wood|wooded|tree"},
                                                         {"marsh", "marsh|marshe|swamp|bog"},
                                                         {"broken", "broken|rough|rock"},
                                                         {"sea", "sea|lake|ocean|water|coast"},
                                                         {"river", "river|sea|lake|ocean|water"},
                                                         {"clear", "clear|grass|grassland|plain|open|empty"}};

constexpr std::array flatSideIds{"s", "se", "ne", "n", "nw", "sw"};

std::string sideList(Directions sides) {
    std::string list;
    for (const Direction direction : allDirections)
        if (sides.has(direction))
            list += std::string("-") + sideIds[indexOf(direction)];
    return list;
}

} // namespace

std::optional<Ground> groundNamed(const std::string& name, const Words& terrainKinds, bool isFlatTopped) {
    static const QRegularExpression seams(QStringLiteral("(?<=[a-z])(?=[A-Z0-9])|[^A-Za-z0-9]+"));
    static const QRegularExpression level(QStringLiteral("\\b(?:level|height|elevation) ([1-9])\\b"));
    static const QRegularExpression hill(QStringLiteral("\\bhills?\\b"));
    static const std::vector<QRegularExpression> patterns = [] {
        std::vector<QRegularExpression> made;
        for (const auto& [kind, words] : synonyms)
            made.emplace_back(QStringLiteral("\\b(%1)s?\\b").arg(words));
        return made;
    }();
    QString text = QString::fromStdString(name.substr(0, longestName)).replace(seams, " ").toLower();
    const auto knows = [&terrainKinds](const std::string& kind) {
        return kind == "clear" || holds(terrainKinds, kind);
    };
    Ground ground;
    for (std::size_t index = 0; index < patterns.size() && ground.kind.empty(); ++index) {
        if (!knows(synonyms[index].first) || !text.contains(patterns[index]))
            continue;
        ground.kind = synonyms[index].first;
        text.remove(patterns[index]);
    }
    ground.level = level.match(text).captured(1).toInt();
    ground.hill = text.contains(hill) && knows("hill");
    if (text.contains(hill) && !ground.hill)
        ground.level = std::max(ground.level, 1);
    const QStringList words = text.split(u' ');
    Directions sides;
    for (const Direction direction : allDirections)
        sides.set(direction, words.contains(QLatin1String(isFlatTopped ? flatSideIds[indexOf(direction)]
                                                                       : sideIds[indexOf(direction)])));
    ground.sides = ground.kind == "rampart" ? sides : Directions();
    // A system with no hills has the numbered map, which alone has roads and streams.
    if (!knows("hill") && words.contains(u"road"))
        ground.road = words.contains(u"roman") ? Road::Roman : Road::Dirt;
    if (!knows("hill") && words.contains(u"stream"))
        ground.streams = sides;
    return ground == Ground() ? std::nullopt : std::optional(ground);
}

std::array<std::string, tileLayers.size()> tileNamesOf(const Ground& ground) {
    return {ground.kind.empty() ? "clear" : ground.kind + sideList(ground.sides), ground.hill ? "hill" : "",
            ground.level > 0 ? "level-" + std::to_string(ground.level) : "",
            ground.road != Road::None ? roadIds[indexOf(ground.road)] + std::string("-road") : "",
            ground.streams.empty() ? "" : "stream" + sideList(ground.streams)};
}

Words tilePalette(const Catalogue& catalogue) {
    Words names{"clear"};
    names.insert(names.end(), catalogue.terrainKinds.begin(), catalogue.terrainKinds.end());
    names.insert(names.end(), {"level-1", "level-2", "level-3"});
    if (catalogue.usualBoard.layout == BoardShape::Layout::Numbered)
        names.insert(names.end(), {"dirt-road", "roman-road", "stream-ne-nw"});
    return names;
}

} // namespace acies::files
