// The owner's inventory as a form, and what the open battle needs beyond it.
#pragma once

#include "app/editor/form.h"

namespace acies::editor {

Form::Subject boxSubject();

/// A sentence for each thing that the battle needs more of.
QStringList shortagesOf(const Scenario& scenario);

} // namespace acies::editor
