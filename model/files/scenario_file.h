// Reading a scenario, with every problem placed by line and column.
#pragma once

#include "model/scenario/scenario.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

namespace acies::files {

struct ScenarioFile {
    /// Nothing if the text is not a scenario at all. With errors in `problems` it holds what could be read,
    /// so that a draft can be opened and mended; it must not be played.
    std::optional<Scenario> scenario;
    /// From reading and from checking, in the order of the file.
    Problems problems;
    /// The file as it was read. The writer changes as little of it as it can.
    QByteArray bytes;
};

/// `folder` is where a `based-on` path is looked for.
ScenarioFile readScenario(const QByteArray& bytes, const QString& folder = {});

/// Takes a path, or the id of a bundled battle.
ScenarioFile openScenario(const QString& pathOrId);

/// The ids of the battles built into the program.
QStringList bundledBattles();

} // namespace acies::files
