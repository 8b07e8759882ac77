// Everything that a map shows, as a plain value. A scenario makes one, and so does a battle in progress.
#pragma once

#include "model/ancients/units.h"
#include "model/scenario/catalogue.h"

#include <QString>

namespace acies::paint {

enum class Marker : std::uint8_t { Pilum, PilumSpent, Refuge, Battled };

struct ScenePiece {
    Hex at;
    /// The index of its army.
    int side = 0;
    ancients::UnitType type = ancients::UnitType::Leader;
    int blocks = 1;
    /// Blocks that it has lost are drawn hollow.
    int startBlocks = 1;
    /// A leader's caption.
    QString name;
    EnumSet<Marker> markers;
    /// An elite's tag, shown as a star; the force is shown by its initial.
    QString tag;
    QString force;

    bool isLeader() const { return type == ancients::UnitType::Leader; }
};

struct SceneZone {
    QString caption;
    Hexes hexes;
    /// The army that sets up there; none for a zone that a rule names.
    std::optional<int> side;
};

struct Scene {
    Board board;
    /// Only its ground is read.
    Map map;
    std::vector<OwnTerrain> ownTerrain;
    std::vector<SceneZone> zones;
    std::vector<ScenePiece> pieces;

    /// The author's own kind that lies in a hex, if any.
    const OwnTerrain* ownKindAt(Hex hex) const;
    /// The system's kind that a hex is drawn as; empty for plain ground.
    std::string_view drawnKind(Hex hex) const;
};

/// The scenario as it is set up. Pieces with no hex on the board, or of no known type, are left out.
Scene sceneOf(const Scenario& scenario);
/// Its map and named zones alone, to which a battle adds the pieces as they stand.
Scene groundOf(const Scenario& scenario);

} // namespace acies::paint
