#pragma once

#include "model/files/exchange/tiled_map.h"
#include "model/files/exchange/xml_tree.h"

namespace acies::files {

/// The names and pictures of one of a Tiled map's sets of tiles.
class Tileset {
public:
    /// Reads the external file that the element may name. Its size is taken off `allowance`.
    Tileset(const Element& element, const QString& folder, qsizetype& allowance, Problems& problems);

    TiledMap::TileId first() const { return m_first; }
    TiledMap::Tile tile(TiledMap::TileId id) const;
    /// The point that an object of these tiles hangs from, in parts of its width and height.
    QPointF anchor() const { return m_anchor; }

private:
    void read(const Element& set, const QString& folder);
    void readTerrainSets(const Element& set);

    TiledMap::TileId m_first;
    std::string m_name;
    /// By their numbers in this set.
    std::map<TiledMap::TileId, TiledMap::Tile> m_tiles;
    QString m_sheet;
    QSize m_tileSize;
    QPointF m_anchor{0, 1};
    int m_columns = 0;
    int m_margin = 0;
    int m_spacing = 0;
};

/// A tileset or template that a map names. Its size is taken off `allowance`.
std::optional<Element> externalFile(const QString& path, qsizetype& allowance);
/// An element's custom properties, by their names in normal spelling.
std::map<std::string, std::string> propertiesOf(const Element& element);

} // namespace acies::files
