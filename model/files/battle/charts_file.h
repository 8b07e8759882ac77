// The charts of Great Battles of History as files hold them: bundled, corrected by an owner, or in a saved
// battle.
#pragma once

#include "model/files/yaml/reading.h"
#include "model/gboh/charts/charts.h"

namespace acies::files {

inline constexpr int chartsFormat = 1;

const gboh::Charts& bundledCharts();

/// The bundled charts, with the cells that a `charts` entry gives. A row is a list in the order of its chart's
/// `columns`, or a map by column.
gboh::Charts readCharts(Reading& reading, const Node* entry);
/// A `charts` entry with every cell, so that a later release cannot change them.
QByteArray wholeCharts(const gboh::Charts& charts);
/// A `charts` entry with only the cells that differ from the bundled ones; empty if none does.
QByteArray chartCorrections(const gboh::Charts& charts);

/// An owner's file of corrections. Nothing if it has errors.
std::optional<gboh::Charts> readOwnCharts(const QByteArray& bytes, Problems& problems);
QByteArray writeOwnCharts(const gboh::Charts& charts);

} // namespace acies::files
