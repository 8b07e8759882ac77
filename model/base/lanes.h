// Eight small numbers that the processor works on at once, by the vector extension of GCC and Clang.
#pragma once

#include <cstdint>

namespace acies {

using Lanes [[gnu::vector_size(16)]] = std::int16_t;
inline constexpr int laneCount = 8;

inline Lanes inAllLanes(int value) {
    return Lanes{} + static_cast<std::int16_t>(value);
}
template <int... from>
Lanes shuffled(Lanes lanes) {
    return __builtin_shufflevector(lanes, lanes, from...);
}
inline Lanes lesser(Lanes one, Lanes another) {
    return one < another ? one : another;
}
inline Lanes greater(Lanes one, Lanes another) {
    return one > another ? one : another;
}

} // namespace acies
