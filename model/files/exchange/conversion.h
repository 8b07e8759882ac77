// What comes of reading another tool's file.
#pragma once

#include "model/files/scenario/systems.h"
#include "model/scenario/scenario.h"

namespace acies::files {

struct Imported {
    /// Nothing if the file could not be read. With errors in `problems` it is a draft, to be mended.
    std::optional<Scenario> scenario;
    /// Placed in the file that was read. Its warnings say what could not be carried.
    Problems problems;
    /// Some ratings are only typical ones.
    bool guessesRatings = false;
};

/// What comes of writing one.
struct Exported {
    std::string bytes;
    /// Warnings that say what could not be carried.
    Problems problems;
};

/// Adds what validation finds.
Imported checked(Scenario scenario, Problems problems);
/// For pieces that were read from no scenario file, where the writer would look for them.
void forgetPlaces(Army& army);

/// A warning that lists these keys of the scenario file, if there are any.
void addLeftBehind(Problems& problems, Key sentence, const Words& keys);
/// The keys of the texts, zones, settings and rules that the scenario has.
Words keysBeyondMapAndArmies(const Scenario& scenario);

} // namespace acies::files
