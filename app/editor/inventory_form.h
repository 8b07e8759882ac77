// The owner's inventory as a form, and what the open battle needs beyond it.
#pragma once

#include "app/forms/form.h"

namespace acies::editor {

forms::Form::Subject inventorySubject();

/// A sentence for each thing that the battle needs more of.
QStringList shortagesOf(const Scenario& scenario);

} // namespace acies::editor
