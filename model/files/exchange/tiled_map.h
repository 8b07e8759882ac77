// A Tiled map (.tmx or .tmj) as it stands in its file, before its tiles mean anything.
#pragma once

#include "model/scenario/scenario.h"

#include <QPointF>
#include <QRect>
#include <QString>

#include <map>

namespace acies::files {

struct TiledMap {
    /// A tile's number in the map: its tileset's first, plus its own.
    using TileId = std::uint32_t;

    struct Tile {
        /// Its tileset and its number there.
        std::string label;
        /// What its properties, class, picture and terrain set call it, the most telling first.
        Words names;
        /// The file that it is drawn from, and its part of that; null for the whole.
        QString picture;
        QRect part;
        int uses = 0;
        Place place;
    };
    struct Laid {
        /// Counted from the map's top left.
        QPoint at;
        TileId tile = 0;
        bool flippedAcross = false;
        bool flippedDown = false;
        /// Sixths of a turn clockwise, after the flips.
        int turns = 0;
    };
    /// An object with a name or a text.
    struct Mark {
        QPointF pixel;
        std::string text;
    };

    QSize size;
    /// Columns are staggered rather than rows, so that hexes have flat tops.
    bool staggersColumns = false;
    bool oddShifted = true;
    /// In pixels: the middle of the first hex if it is not shifted, and the steps from hex to hex.
    QPointF firstCentre;
    QSizeF step;
    std::map<std::string, std::string> properties;
    /// Those that are used.
    std::map<TileId, Tile> tiles;
    /// From the lowest layer up.
    std::vector<Laid> laid;
    std::vector<Mark> marks;

    bool isShifted(int line) const { return (line % 2 != 0) == oddShifted; }
    QPointF centreOf(QPoint cell) const;
    /// It may lie off the map.
    QPoint cellNear(QPointF pixel) const;
};

/// External tilesets are looked for from `folder`. Nothing if the map has errors.
std::optional<TiledMap> readTiledMap(const QByteArray& bytes, const QString& folder, Problems& problems);

} // namespace acies::files
