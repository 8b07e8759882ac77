// The effects of a terrain kind as parameters, for the rules that change a kind or add one.
#pragma once

#include "model/ancients/special/rule_source.h"

namespace acies::ancients {

/// `first`, then one optional field for each effect.
Fields withTerrainFields(Fields first);
/// Changes the effects that the rule states.
void applyTerrainFields(RuleSource& source, Terrain& terrain);

} // namespace acies::ancients
