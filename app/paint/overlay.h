// What the editor and the referee draw over a map to point things out.
#pragma once

#include "app/paint/scene.h"

class QPainter;

namespace acies::paint {

/// Each differs in line as well as in colour.
enum class Light : std::uint8_t {
    Hover,    ///< under the pointer
    Selected, ///< the piece in hand
    Option,   ///< may be chosen
    Target,   ///< is attacked, or may be
    Problem,  ///< blocked, or at fault
    Cursor,   ///< where the keyboard is
};

struct LitHex {
    Hex hex;
    Light light = Light::Option;
};

struct Arrow {
    enum class Kind : std::uint8_t { Attack, Fire, Move, Retreat, Way, Sight };
    /// Two hexes or more. The head is at the last.
    std::vector<Hex> path;
    Kind kind = Kind::Move;
};

/// A few characters on a hex, such as the key that chooses it or the blocks that it lost.
struct Badge {
    Hex hex;
    QString text;
    /// A loss or a danger, and not merely a label.
    bool isWarning = true;
};

/// A word on a hex beside the selected unit, such as "flank". A hex that it controls is ringed.
struct Aspect {
    Hex hex;
    QString text;
    bool controlled = false;
};

struct Overlay {
    std::vector<Aspect> aspects;
    std::vector<LitHex> lit;
    std::vector<Arrow> arrows;
    std::vector<Badge> badges;
    /// Drawn faintly: where a piece would be placed, or where it stood.
    std::vector<ScenePiece> ghosts;
};

/// In map units, over a map that is already drawn.
void paintOverlay(QPainter& painter, const Scene& scene, const Overlay& overlay);

} // namespace acies::paint
