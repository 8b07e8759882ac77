// The battle dice (dice.faces).
#pragma once

#include "model/base/enum_set.h"
#include "model/base/small.h"

#include <optional>
#include <string_view>

namespace acies {

enum class Face : std::uint8_t { Green, Blue, Red, Helmet, Flag, Sword };
inline constexpr std::array<Face, 6> allFaces{Face::Green,  Face::Blue, Face::Red,
                                              Face::Helmet, Face::Flag, Face::Sword};
inline constexpr std::array faceIds{"green", "blue", "red", "helmet", "flag", "sword"};

constexpr const char* idOf(Face face) {
    return faceIds[indexOf(face)];
}

constexpr std::optional<Face> faceNamed(std::string_view id) {
    for (const Face face : allFaces)
        if (id == idOf(face))
            return face;
    return std::nullopt;
}

/// No roll has more dice than this, whatever the rules add up to.
inline constexpr int mostDice = 40;

/// A roll, as the number of dice that show each face. No rule depends on their order.
class Faces {
public:
    constexpr int operator[](Face face) const { return m_counts[indexOf(face)]; }
    constexpr void add(Face face, int dice = 1) {
        m_counts[indexOf(face)] = static_cast<std::uint8_t>((*this)[face] + dice);
    }
    constexpr EnumSet<Face> shown() const {
        EnumSet<Face> found;
        for (const Face face : allFaces)
            found.set(face, (*this)[face] > 0);
        return found;
    }
    constexpr int total() const {
        int dice = 0;
        for (const int count : m_counts)
            dice += count;
        return dice;
    }
    bool operator==(const Faces&) const = default;

private:
    std::array<std::uint8_t, allFaces.size()> m_counts{};
};

} // namespace acies
