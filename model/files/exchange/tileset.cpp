#include "model/files/exchange/tileset.h"

#include "model/files/disk/open_file.h"
#include "model/files/exchange/tiled_json.h"
#include "model/files/yaml/node.h"
#include "model/scenario/spelling.h"

#include <QDir>

namespace acies::files {
namespace {

int pixels(const QString& text) {
    return std::clamp(text.toInt(), 0, 16384);
}

QString pathFrom(const QString& folder, QString name) {
    return name.isEmpty() ? name : QDir(folder).filePath(name.replace(u'\\', u'/'));
}

/// The terrain that all of a tile's corners and edges have, by its number; -1 if they differ.
int soleTerrain(const QString& list, const QString& none) {
    QStringList parts = list.split(u',', Qt::SkipEmptyParts);
    parts.removeAll(none);
    parts.removeDuplicates();
    return parts.size() == 1 ? parts.front().toInt() : -1;
}

} // namespace

std::map<std::string, std::string> propertiesOf(const Element& element) {
    std::map<std::string, std::string> found;
    for (const Element& property : element.child("properties").children)
        found[normal(property["name"].toStdString())] = (property["value"] + property.text).toStdString();
    return found;
}

std::optional<Element> externalFile(const QString& path, qsizetype& allowance) {
    Problems faults;
    const auto bytes =
        QFileInfo(path).isFile() && allowance > 0 ? readFile(path, Limits{}.mebibytes, faults) : std::nullopt;
    allowance -= bytes ? bytes->size() : 0;
    return bytes && allowance > 0 ? parseTiled(*bytes, faults) : std::nullopt;
}

Tileset::Tileset(const Element& element, const QString& folder, qsizetype& allowance, Problems& problems)
    : m_first(element["firstgid"].toUInt()) {
    const QString path = pathFrom(folder, element["source"]);
    if (path.isEmpty()) {
        read(element, folder);
        return;
    }
    m_name = QFileInfo(path).completeBaseName().toStdString();
    const auto set = externalFile(path, allowance);
    if (set && set->name == u"tileset")
        read(*set, QFileInfo(path).absolutePath());
    else
        problems.push_back(
            {Severity::Warning, element.place, "tmx.tileset"_say, {element["source"].toStdString()}});
}

void Tileset::read(const Element& set, const QString& folder) {
    m_name = set["name"].toStdString();
    m_sheet = pathFrom(folder, set.child("image")["source"]);
    m_tileSize = {pixels(set["tilewidth"]), pixels(set["tileheight"])};
    if (const QString anchor = set["objectalignment"]; !anchor.isEmpty() && anchor != u"unspecified")
        m_anchor = {anchor.endsWith(u"left")    ? 0
                    : anchor.endsWith(u"right") ? 1
                                                : 0.5,
                    anchor.startsWith(u"top")      ? 0
                    : anchor.startsWith(u"bottom") ? 1
                                                   : 0.5};
    m_margin = pixels(set["margin"]);
    m_spacing = pixels(set["spacing"]);
    m_columns = pixels(set["columns"]);
    if (m_columns == 0 && !m_tileSize.isEmpty())
        m_columns =
            (pixels(set.child("image")["width"]) - m_margin + m_spacing) / (m_tileSize.width() + m_spacing);
    const std::vector<Element>& terrains = set.child("terraintypes").children;
    for (const Element& element : set.children) {
        if (element.name != u"tile")
            continue;
        TiledMap::Tile& tile = m_tiles[element["id"].toUInt()];
        auto properties = propertiesOf(element);
        tile.picture = pathFrom(folder, element.child("image")["source"]);
        tile.names = {properties["terrain"],
                      element["class"].toStdString(),
                      element["type"].toStdString(),
                      properties["name"],
                      properties["type"],
                      QFileInfo(tile.picture).completeBaseName().toStdString()};
        if (const int terrain = soleTerrain(element["terrain"], {});
            terrain >= 0 && terrain < std::ssize(terrains))
            tile.names.push_back(terrains[terrain]["name"].left(longestName).toStdString());
    }
    readTerrainSets(set);
    if (set["tilecount"] == u"1")
        m_tiles[0].names.insert(m_tiles[0].names.end(),
                                {QFileInfo(m_sheet).completeBaseName().toStdString(), m_name});
}

void Tileset::readTerrainSets(const Element& set) {
    for (const Element& terrains : set.child("wangsets").children) {
        Words colours;
        for (const Element& element : terrains.children) {
            if (element.name == u"wangcolor")
                colours.push_back(element["name"].left(longestName).toStdString());
            else if (const int colour = soleTerrain(element["wangid"], "0");
                     colour >= 1 && colour <= std::ssize(colours))
                m_tiles[element["tileid"].toUInt()].names.push_back(colours[colour - 1]);
        }
    }
}

TiledMap::Tile Tileset::tile(TiledMap::TileId id) const {
    const TiledMap::TileId own = id - m_first;
    TiledMap::Tile found = m_tiles.contains(own) ? m_tiles.at(own) : TiledMap::Tile();
    std::erase(found.names, "");
    found.label = m_name.substr(0, longestName) + " #" + std::to_string(own);
    if (found.picture.isEmpty() && m_columns > 0 && own < mostHexes) {
        found.picture = m_sheet;
        found.part = {QPoint(m_margin + static_cast<int>(own) % m_columns * (m_tileSize.width() + m_spacing),
                             m_margin + static_cast<int>(own) / m_columns * (m_tileSize.height() + m_spacing)),
                      m_tileSize};
    }
    return found;
}

} // namespace acies::files
