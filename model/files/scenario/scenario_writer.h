// Writing a scenario while keeping its author's text.
#pragma once

#include "model/files/scenario/scenario_file.h"

#include <QByteArray>
#include <QString>

namespace acies::files {

/// The bytes of `scenario`. If it was read from `original`, only the entries that changed are rewritten, so
/// comments, order and unknown keys survive, and an unchanged scenario gives the same bytes.
/// A `based-on` path was read from `folder`, and is rewritten if the file is to be saved in another.
/// `lost` gets an error for each thing that could not be read and would not survive. Such bytes must not be
/// saved.
QByteArray writeScenario(Scenario scenario, const QByteArray& original = {}, const QString& folder = {},
                         const QString& newFolder = {}, Problems* lost = nullptr);
/// Whether a file has anything that a revision of it could lose in that way.
bool holdsUnread(const ScenarioFile& file);
/// A warning if the scenario could only be written by copying its base into it.
Problems lossesInWriting(const Scenario& scenario, const ScenarioFile& written);

} // namespace acies::files
