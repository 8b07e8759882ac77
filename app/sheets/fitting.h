// Fits one part of a pack to as few pages as it can take, none of them nearly empty.
#pragma once

#include "app/sheets/composer.h"

#include <span>

namespace acies::sheets {

/// `fits` are the ways to set the part, the best first. The first of those that take the fewest pages is used.
void addFitted(Document& document, std::span<const Fit> fits, const std::function<void(Composer&)>& add,
               bool isLandscape = false);

} // namespace acies::sheets
