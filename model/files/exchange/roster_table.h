// The rows of a roster, found in a spreadsheet's file and put as the entries of a scenario would be.
#pragma once

#include "model/files/yaml/node.h"

namespace acies::files {

/// Each is a map by the usual name of each column, holding the cells that are not empty.
std::optional<std::vector<Node>> rosterRows(const QByteArray& bytes, Problems& problems);

} // namespace acies::files
