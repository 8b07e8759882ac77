// Deployment tables as scenario booklets print them (G-HEX-4): "| Peuceti (Marines) LI (1-6) | Lt brown |
// 1908-18 (even hexes) |".
#pragma once

#include "model/scenario/scenario.h"

#include <QString>

namespace acies::files {

struct Deployment {
    /// A line that places something, or that was meant to.
    struct Row {
        /// Counted from 1.
        int line = 1;
        std::string name;
        /// Empty for a leader, or for a sentence about a set-up zone.
        std::string type;
        int pieces = 0;
        Hexes hexes;
        bool isZone = false;
        Problems problems;
    };

    /// With every row that has no error in it. A new piece replaces the army's own in its hex, or its namesake.
    Scenario scenario;
    std::vector<Row> rows;
    int replaced = 0;
    /// Some piece has ratings that are only typical of its kind, as the tables give none.
    bool guessesRatings = false;
};

/// Cells are parted by bars or tabs. Headings and footnotes are passed over.
Deployment readDeployment(const QString& text, const Scenario& scenario, int army);

} // namespace acies::files
