// The special rules that a scenario can switch on: those of the book, and those that stand for parts.
#pragma once

#include "model/scenario/catalogue.h"

namespace acies::gboh {

std::vector<RuleDeclaration> ruleKinds();

/// The clauses of a rule that is made from parts, or of a kind that is just a case of them; else nothing.
std::optional<std::vector<Settings>> clausesOf(const RuleSetting& rule, const Scenario& scenario);
/// Whether some rule keeps the piece off the map at first.
bool arrivesLater(const Scenario& scenario, const Piece& piece);

/// SPQR's optional and scenario rules.
struct BookRules {
    explicit BookRules(const Scenario& scenario);

    bool engaged = false;
    bool pursuitRatings = false;
    /// These are by army.
    std::array<bool, 2> elephantCommand{};
    std::array<bool, 2> doubleDepth{};
    std::array<bool, 2> triariiDoctrine{};
    std::array<bool, 2> independentSubordinates{};
};

} // namespace acies::gboh
