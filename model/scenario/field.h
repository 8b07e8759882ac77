// The declaration of one setting. Reading, checking, the editor's forms and the reference all follow from it.
#pragma once

#include "model/scenario/settings.h"

namespace acies {

struct Field;
using Fields = std::vector<Field>;

struct Field {
    /// Each says which alternative of Value it holds.
    enum class Type : std::uint8_t {
        Flag,    ///< bool
        Number,  ///< int, from `least` to `most`
        Limit,   ///< the same, or NoLimit
        Text,    ///< string, the author's own
        Word,    ///< string, one of a vocabulary
        Words,   ///< Words, several of a vocabulary
        Hexes,   ///< Hexes
        Record,  ///< Settings of `fields`
        Records, ///< a list of them
    };

    std::string key;
    Type type = Type::Flag;
    /// What holds when the author says nothing. With none, the setting is simply absent.
    std::optional<Value> fallback;
    bool required = false;
    int least = 0;
    int most = 0;
    /// For words: whose words they are. See wordsOf() in catalogue.h.
    std::string vocabulary;
    /// A fixed vocabulary's words; empty where the scenario supplies them.
    Words choices;
    /// The scenario's words of that vocabulary may stand beside the choices.
    bool isOpen = false;
    /// For records. Read them through members().
    Fields fields;
    /// In place of `fields`, for a record that may hold its own like.
    const Fields* recursion = nullptr;
    /// A record states exactly one of its members, whose key says what kind of thing it is.
    bool isAlternatives = false;

    const Fields& members() const { return recursion != nullptr ? *recursion : fields; }
};

/// Vocabularies that a scenario supplies.
namespace vocabulary {
inline constexpr const char* army = "army";
inline constexpr const char* leader = "leader";
inline constexpr const char* zone = "zone";
inline constexpr const char* group = "group";
inline constexpr const char* formation = "formation";
inline constexpr const char* force = "force";
inline constexpr const char* tag = "tag";
inline constexpr const char* terrain = "terrain";
/// Types and groups of types, and types alone.
inline constexpr const char* unit = "unit";
inline constexpr const char* unitType = "unit-type";
} // namespace vocabulary

namespace field {
Field flag(const char* key, std::optional<bool> fallback = false);
Field number(const char* key, std::optional<int> fallback, int least, int most);
Field limit(const char* key, std::optional<int> fallback, int least, int most);
/// A limit that is absent unless stated, so that "unchanged" and "none" differ.
Field optionalLimit(const char* key, int least, int most);
Field text(const char* key);
Field word(const char* key, const char* vocabulary, const Words& choices = {}, const char* fallback = nullptr);
Field words(const char* key, const char* vocabulary, const Words& choices = {}, const Words& fallback = {});
Field hexes(const char* key);
Field record(const char* key, const Fields& fields, const Settings& fallback = {});
Field records(const char* key, const Fields& fields);
/// A record or a list of them, whose members are kept elsewhere and may include this field.
Field recursive(const char* key, Field::Type type, const Fields& members);
Field open(Field words);
Field alternatives(Field record);
Field required(Field field);
} // namespace field

const Field* findField(const Fields& fields, std::string_view key);

/// The stated settings, with the declared default wherever nothing is stated, at every depth. An alternative
/// that is not stated stays absent.
Settings withDefaults(const Settings& stated, const Fields& fields);

} // namespace acies
