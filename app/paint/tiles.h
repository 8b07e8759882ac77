#pragma once

#include <QByteArray>

#include <string>

namespace acies::paint {

/// The PNG of a tile for Tiled. Terrain fills its hex; a tile of a higher layer is a mark that lets it show.
QByteArray tilePicture(const std::string& name);

} // namespace acies::paint
