// What a game system lets a scenario say.
#pragma once

#include "model/scenario/field.h"
#include "model/scenario/scenario.h"

namespace acies {

inline constexpr std::array ruleTopics{"own",   "leaders", "combat",  "units", "movement",
                                       "cards", "terrain", "victory", "notes"};

struct RuleDeclaration {
    RuleId id;
    /// Where the editor lists it: one of ruleTopics.
    std::string topic;
    Fields parameters;
};

struct UnitTypeName {
    std::string id;
    /// The rulebook's short form, such as HI.
    std::string code;
};

/// A terrain kind of the author's own.
struct OwnTerrain {
    std::string id;
    std::string name;
    /// The system's kind that it is drawn as; empty for plain ground.
    std::string like;

    bool operator==(const OwnTerrain&) const = default;
};

struct Catalogue {
    std::string system;
    std::vector<UnitTypeName> unitTypes;
    Words terrainKinds;
    Fields armyFields;
    Fields groupFields;
    Fields unitFields;
    Fields leaderFields;
    Fields settingFields;
    /// For an author's own type of unit; empty if there can be none.
    Fields unitTypeFields;
    std::vector<RuleDeclaration> rules;
    /// The kinds that a scenario's special rules add, whether those are switched on or not.
    std::vector<OwnTerrain> (*ownTerrain)(const Scenario&) = nullptr;

    /// What the file calls Edge::Bottom and Edge::Top.
    Words edges;
    Words rulesets;
    BoardShape usualBoard;
    Problems (*validate)(const Scenario&) = nullptr;

    const RuleDeclaration* rule(std::string_view id) const;
};

/// The system's types, then the author's own.
std::vector<UnitTypeName> unitTypesOf(const Scenario& scenario, const Catalogue& catalogue);
/// The words that a Word or Words field may take in this scenario.
Words wordsOf(const Field& field, const Scenario& scenario, const Catalogue& catalogue);

} // namespace acies
