// Forces of Ancients as authors write them: "Advance Guard: x2 Light Infantry, x1 Auxilia x1 Leader (Tribunes):
// sets up in the C and D hexrows".
#pragma once

#include "model/files/exchange/conversion.h"
#include "model/files/exchange/deployment.h"

namespace acies::files {

/// Adds each line's pieces to `army`, or to the army that a heading above it names.
Deployment readForceList(const QString& text, const Scenario& scenario, int army);

/// The same from a file. With no `into`, its headings name the armies.
Imported readForceFile(const QByteArray& bytes, const Scenario* into = nullptr);

} // namespace acies::files
