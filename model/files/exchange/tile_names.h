// What a tile's name says of the ground.
#pragma once

#include "model/scenario/catalogue.h"

namespace acies::files {

/// From "forest", "hex_woods_02", "wooded hill", "level-2", "roman-road" or "stream-ne-nw". Clear ground has
/// the kind "clear". Nothing if the name says nothing that the system knows.
/// The sides of a flat-topped tile come out as they lie once the map is turned a quarter anticlockwise.
std::optional<Ground> groundNamed(const std::string& name, const Words& terrainKinds,
                                  bool isFlatTopped = false);

/// The names of the tiles that make up a hex, one for each of tileLayers; empty where it has none.
inline constexpr std::array tileLayers{"Terrain", "Hills", "Levels", "Roads", "Streams"};
std::array<std::string, tileLayers.size()> tileNamesOf(const Ground& ground);

/// Every tile that an author may want to paint with, clear ground first.
Words tilePalette(const Catalogue& catalogue);

} // namespace acies::files
