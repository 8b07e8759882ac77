// Conditions that most battles never meet, or always do. The compiler keeps the code for the rare case out of
// the way, as [[unlikely]] would at each place where they are tested.
#pragma once

namespace acies {

[[gnu::always_inline]] constexpr bool seldom(bool holds) {
    return __builtin_expect(static_cast<long>(holds), 0) != 0;
}

[[gnu::always_inline]] constexpr bool usually(bool holds) {
    return !seldom(!holds);
}

} // namespace acies
