// Reading a scenario, with every problem placed by line and column.
#pragma once

#include "model/files/yaml/node.h"
#include "model/scenario/scenario.h"

#include <QString>

namespace acies::files {

inline constexpr int scenarioFormat = 1;

struct ScenarioFile {
    /// Nothing if the text is not a scenario at all. With errors in `problems` it holds what could be read,
    /// so that a draft can be opened and mended; it must not be played.
    std::optional<Scenario> scenario;
    /// From reading and from checking, in the order of the file.
    Problems problems;
    /// The file as it was read. The writer changes as little of it as it can.
    QByteArray bytes;
    Node root;

    bool isPlayable() const { return scenario && !hasErrors(problems); }
};

/// What may stand at the top of a scenario or a ruling.
Words scenarioKeys();
/// Those of them that only a ruling has.
Words rulingKeys();

/// `folder` is where a `based-on` path is looked for.
ScenarioFile readScenario(const QByteArray& bytes, const QString& folder = {});
/// The scenario inside a saved battle, which has whatever it took from a base written out.
ScenarioFile readBattlesScenario(const QByteArray& bytes);

/// Takes a path, or the id of a bundled battle.
ScenarioFile openScenario(const QString& pathOrId);

} // namespace acies::files
