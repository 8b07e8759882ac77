// A kind of special rule: its declaration, and how a scenario's settings become a working rule.
#pragma once

#include "model/ancients/special/special.h"
#include "model/scenario/catalogue.h"

namespace acies::ancients {

class RuleSource;

struct RuleKind {
    RuleDeclaration declaration;
    void (*build)(RuleSource& source) = nullptr;
    /// It names a kind of terrain that the map may hold, so it is built first, and even when switched off.
    bool addsTerrain = false;
    /// The quick ruling and the referee's controls ask after these.
    EnumSet<Reads> reads;

    /// Limited uses, for which the sheets print boxes to tick.
    struct Uses {
        /// The parameter that counts them; null if there is always one.
        const char* key = nullptr;
        /// Both armies draw on the same ones, unless the rule names an army.
        bool areShared = false;
    };
    std::optional<Uses> uses;

    RuleKind reading(Reads circumstance) && {
        reads.set(circumstance);
        return std::move(*this);
    }
    RuleKind withUses(const char* key, bool areShared = false) && {
        uses = Uses{key, areShared};
        return std::move(*this);
    }
};

/// One for each source file in kinds/.
std::vector<RuleKind> kindsInCode();
std::vector<RuleKind> kindsFromParts();
/// Both, in the order of their ids.
const std::vector<RuleKind>& ruleKinds();
/// Null if there is no such kind.
const RuleKind* ruleKind(std::string_view id);

} // namespace acies::ancients
