#include "model/scenario/field.h"

namespace acies {
namespace field {

using Type = Field::Type;

Field flag(const char* key, std::optional<bool> fallback) {
    Field made{.key = key, .type = Type::Flag};
    if (fallback)
        made.fallback = *fallback;
    return made;
}

Field number(const char* key, std::optional<int> fallback, int least, int most) {
    Field made{.key = key, .type = Type::Number, .least = least, .most = most};
    if (fallback)
        made.fallback = *fallback;
    return made;
}

Field limit(const char* key, std::optional<int> fallback, int least, int most) {
    Field made = optionalLimit(key, least, most);
    made.fallback = fallback ? Value(*fallback) : Value(NoLimit{});
    return made;
}

Field optionalLimit(const char* key, int least, int most) {
    return {.key = key, .type = Type::Limit, .least = least, .most = most};
}

Field text(const char* key) {
    return {.key = key, .type = Type::Text};
}

Field word(const char* key, const char* vocabulary, const Words& choices, const char* fallback) {
    Field made{.key = key, .type = Type::Word, .vocabulary = vocabulary, .choices = choices};
    if (fallback != nullptr)
        made.fallback = std::string(fallback);
    return made;
}

Field words(const char* key, const char* vocabulary, const Words& choices, const Words& fallback) {
    Field made{.key = key, .type = Type::Words, .vocabulary = vocabulary, .choices = choices};
    if (!fallback.empty())
        made.fallback = fallback;
    return made;
}

Field hexes(const char* key) {
    return {.key = key, .type = Type::Hexes};
}

Field record(const char* key, const Fields& fields, const Settings& fallback) {
    Field made{.key = key, .type = Type::Record, .fields = fields};
    if (!fallback.empty())
        made.fallback = fallback;
    return made;
}

Field records(const char* key, const Fields& fields) {
    return {.key = key, .type = Type::Records, .fields = fields};
}

Field recursive(const char* key, Type type, const Fields& members) {
    return {.key = key, .type = type, .recursion = &members};
}

Field open(Field words) {
    words.isOpen = true;
    return words;
}

Field alternatives(Field record) {
    record.isAlternatives = true;
    return record;
}

Field required(Field field) {
    field.required = true;
    return field;
}

} // namespace field

const Field* findField(const Fields& fields, std::string_view key) {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

namespace {

Settings filledIn(const Settings& stated, const Fields& fields, bool areAlternatives) {
    Settings full = stated;
    for (const Field& declared : fields) {
        if (!areAlternatives && !full.has(declared.key) && declared.fallback)
            full.set({declared.key, *declared.fallback});
        const Setting* found = full.find(declared.key);
        if (found == nullptr || declared.members().empty())
            continue;
        Setting nested = *found;
        if (auto* record = std::get_if<Settings>(&nested.value))
            *record = filledIn(*record, declared.members(), declared.isAlternatives);
        if (auto* records = std::get_if<std::vector<Settings>>(&nested.value))
            for (Settings& each : *records)
                each = filledIn(each, declared.members(), declared.isAlternatives);
        full.set(std::move(nested));
    }
    return full;
}

} // namespace

Settings withDefaults(const Settings& stated, const Fields& fields) {
    return filledIn(stated, fields, false);
}

} // namespace acies
