// A kind of special rule: its declaration, and how a scenario's settings become a working rule.
#pragma once

#include "model/scenario/catalogue.h"

namespace acies::ancients {

class RuleSource;

struct RuleKind {
    RuleDeclaration declaration;
    void (*build)(RuleSource& source) = nullptr;
};

/// One for each source file in special/.
const std::vector<RuleKind>& ruleKinds();

} // namespace acies::ancients
