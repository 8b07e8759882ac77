// A scenario's map, from and to a Tiled hex map.
#pragma once

#include "model/files/exchange/conversion.h"
#include "model/files/exchange/tiled_map.h"

#include <functional>

namespace acies::files {

/// The name that each tile is taken by; see groundNamed(). A tile that is not here is clear ground.
using TileMatches = std::map<TiledMap::TileId, std::string>;

/// The system that Acies wrote the map for, or else Ancients.
std::string systemOf(const TiledMap& map);
TileMatches matchedByName(const TiledMap& map, const std::string& system);
/// `into`, with this map in place of its own.
Imported withTiledMap(Scenario into, const TiledMap& map, const TileMatches& matches);

/// Every tile is as wide as this, and a little higher, with a corner at the top.
inline constexpr QSize tileSize{64, 74};
/// Gives the PNG of a tile, by its name.
using TilePainter = std::function<QByteArray(const std::string&)>;
/// One file, with its tiles inside it.
Exported writeTmx(const Scenario& scenario, const TilePainter& paint);

} // namespace acies::files
