// The parts as declared fields, in one game system's words. Reading, checking and forms follow from them.
#pragma once

#include "model/house/parts.h"
#include "model/scenario/catalogue.h"

namespace acies::house {

inline constexpr RuleId ruleId = "house-rule"_rule;

/// What one game system has of all that the parts can speak of.
struct Dialect {
    Words moments;
    /// The parts, and the keys of selectors, that make no sense in it.
    Words lacks;
    Words unitTypes;
    Words statuses;
    Words cards;
    /// What a roll can be for.
    Words rolls;
    /// The acts that can be allowed, forbidden and required.
    std::array<Words, 3> acts;
};

/// Its fields point at one another, so it stays where it is made.
class Language {
public:
    explicit Language(Dialect itsDialect);
    Language(const Language&) = delete;
    Language& operator=(const Language&) = delete;
    ~Language() = default;

    const Dialect dialect;

    RuleDeclaration declaration() const;
    const Fields& clause() const { return m_clause; }
    const Fields& conditions() const { return m_conditions; }
    const Fields& effects() const { return m_effects; }

private:
    Fields spoken(Fields fields) const;
    Fields pieceFields() const;
    Fields placeFields() const;
    Fields quantities() const;
    Fields lines() const;
    Fields deeds() const;

    Field who(const char* key = "who") const { return field::recursive(key, Field::Type::Record, m_who); }
    Field where(const char* key = "where") const { return field::recursive(key, Field::Type::Record, m_where); }
    Field quantity(const char* key = "for-each") const;
    Field tests(const char* key) const;
    Field body(const char* key = "then") const;

    /// The plain selectors look at no other piece, which bounds the work of a search.
    Fields m_plainWho;
    Fields m_who;
    Fields m_where;
    Fields m_quantities;
    Fields m_conditions;
    Fields m_effects;
    Fields m_clause;
};

} // namespace acies::house
