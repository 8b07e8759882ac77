#pragma once

#include "model/scenario/field.h"

namespace acies::tests {

inline const Fields& conditions();

inline Field condition(const char* key, Field::Type type = Field::Type::Record) {
    return field::alternatives(field::recursive(key, type, conditions));
}

/// Alternatives that hold their own like, as in {all: [{turn: 3}, {not: {banners: 2}}]}.
inline const Fields& conditions() {
    static const Fields all{field::number("turn", 1, 1, 99), field::number("banners", 1, 0, 9),
                            condition("not"), condition("all", Field::Type::Records)};
    return all;
}

} // namespace acies::tests
