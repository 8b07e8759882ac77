// A scenario as other tools take it, for the commands and the File menu alike.
#pragma once

#include "model/files/exchange/conversion.h"

#include <QString>

namespace acies::convert {

enum class Format : std::uint8_t { Yaml, Tmx, Csv, Tsv, ForceList, Tmj, Unknown };
/// By its extension.
Format formatOf(const QString& path);
bool isTiledMap(const QString& path);

/// As Tmx, Csv or Tsv.
files::Exported exported(const Scenario& scenario, Format format);
/// With its descriptions in the language in use.
QByteArray describedSchema();

} // namespace acies::convert
