#pragma once

#include "model/scenario/field.h"

#include <QByteArray>
#include <QString>

#include <string_view>

namespace acies::files {

/// Says in words what a kind of rule is for, with an empty key; or what a parameter of it, or of anything,
/// means.
using Describer = QString (*)(std::string_view kind, std::string_view key);

/// A JSON Schema (draft 7) of scenario and ruling files in their usual spelling, from both systems' catalogues.
QByteArray scenarioSchema(Describer describe);
/// For one record of those fields.
QByteArray settingsSchema(const Fields& fields, Describer describe);

} // namespace acies::files
