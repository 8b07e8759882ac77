// A kind of special rule: its declaration, and how a scenario's settings become a working rule.
#pragma once

#include "model/scenario/catalogue.h"

namespace acies::ancients {

class RuleSource;

struct RuleKind {
    RuleDeclaration declaration;
    void (*build)(RuleSource& source) = nullptr;
    /// It names a kind of terrain that the map may hold, so it is built first, and even when switched off.
    bool addsTerrain = false;
};

/// One for each source file in special/.
const std::vector<RuleKind>& ruleKinds();

} // namespace acies::ancients
