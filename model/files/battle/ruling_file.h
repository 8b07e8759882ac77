// A ruling file: its action, its result as JSON, and what it expects that result to be.
#pragma once

#include "model/ancients/aids/ruling.h"
#include "model/files/scenario/scenario_file.h"

#include <QJsonObject>

namespace acies::files {

/// The file's scenario must be playable. Nothing if the rest has errors.
std::optional<ancients::Ruling> readRuling(const ScenarioFile& file, Problems& problems);

/// `pieces`, `banners` and `result`.
QJsonObject jsonOf(const ancients::Table& table);
/// All but the log, which app/text words.
QJsonObject jsonOf(const ancients::Verdict& verdict);

/// One problem for each thing that `expect` gives and the result does not match.
Problems unmet(const Node& expect, const QJsonObject& result);

} // namespace acies::files
