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

/// See files::readRoster(). An army that the roster does not name is named after the file.
files::Imported importedRoster(const QByteArray& bytes, const Scenario* into, int army,
                               const QString& path = {});
/// Makes the scenario a reconstruction, in which any rating that is not listed as known is shown as a guess.
void markRatingsAsGuessed(Scenario& scenario);

} // namespace acies::convert
