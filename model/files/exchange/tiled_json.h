#pragma once

#include "model/files/exchange/xml_tree.h"

namespace acies::files {

/// A map or a tileset of Tiled's, in XML or JSON, as the tree of its XML form.
std::optional<Element> parseTiled(const QByteArray& bytes, Problems& problems);

} // namespace acies::files
