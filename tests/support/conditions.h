#pragma once

#include "model/scenario/field.h"

namespace acies::tests {

/// Alternatives that hold their own like, as in {all: [{turn: 3}, {not: {banners: 2}}]}.
inline Field condition(const char* key) {
    static Fields all;
    const auto nested = [](const char* name, Field::Type type) {
        return field::alternatives(field::recursive(name, type, all));
    };
    if (all.empty())
        all = {field::number("turn", 1, 1, 99), field::number("banners", 1, 0, 9),
               nested("not", Field::Type::Record), nested("all", Field::Type::Records)};
    return nested(key, Field::Type::Record);
}

} // namespace acies::tests
