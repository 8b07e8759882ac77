// What the owner's box of Ancients holds, which is kept with the settings.
#pragma once

#include "app/editor/form.h"

namespace acies::editor {

Form::Subject boxSubject();
void writeBox(const Settings& values);
/// A sentence for each thing that the battle needs more of.
QStringList shortagesOf(const Scenario& scenario);

} // namespace acies::editor
