// Everything that a map shows, as a plain value. A scenario makes one, and so does a battle in progress.
#pragma once

#include "app/paint/unit_look.h"
#include "model/gboh/pieces/state.h"
#include "model/house/survey.h"
#include "model/scenario/catalogue.h"

#include <QImage>
#include <QString>
#include <QTransform>

namespace acies::paint {

enum class Marker : std::uint8_t { Pilum, PilumSpent, Refuge, Battled };

struct ScenePiece {
    Hex at;
    /// The index of its army.
    int side = 0;
    UnitLook look;
    int blocks = 1;
    /// Blocks that it has lost are drawn hollow.
    int startBlocks = 1;
    /// A leader's caption.
    QString name;
    EnumSet<Marker> markers;
    /// An elite's tag, shown as a star; the force is shown by its initial.
    QString tag;
    QString force;
    /// The id of its type, or the author's name for one of his own.
    std::string type = "leader";

    bool isLeader() const { return look.symbol == "leader"; }
    bool operator==(const ScenePiece&) const = default;
};

/// A unit or leader of Great Battles of History.
struct SceneCounter {
    Hex at;
    std::optional<Hex> second;
    int side = 0;
    gboh::Counter counter;
    /// That of the side which is showing.
    int tq = 0;
    int facing = 0;
    int hits = 0;
    EnumSet<gboh::Mark> marks;
    bool moved = false;
    QString name;
    QString number;

    bool operator==(const SceneCounter&) const = default;
};
/// The piece must have a hex.
SceneCounter counterOf(const Piece& piece, const Scenario& scenario, int side);

/// A house rule's markers in a hex, or on a piece there.
struct SceneMarker {
    Hex at;
    QString name;
    int count = 1;

    bool operator==(const SceneMarker&) const = default;
};

struct SceneZone {
    QString caption;
    Hexes hexes;
    /// The army that sets up there; none for a zone that a rule names.
    std::optional<int> side;
    bool isObjective = false;

    bool operator==(const SceneZone&) const = default;
};

/// A picture to trace from.
struct Underlay {
    QImage image;
    /// From its pixels to map units.
    QTransform toMap;
};

struct Scene {
    Board board;
    /// Only its ground is read.
    Map map;
    std::vector<OwnTerrain> ownTerrain;
    std::vector<SceneZone> zones;
    std::vector<ScenePiece> pieces;
    /// In a stack, the top unit comes first.
    std::vector<SceneCounter> counters;
    std::vector<SceneMarker> markers;
    /// Those that a house rule names.
    std::vector<house::Hexside> hexsides;
    /// Each army's name and edge, which a numbered map shows.
    std::array<std::pair<QString, Edge>, 2> retreats;

    Underlay underlay;

    /// The author's own kind that lies in a hex, if any.
    const OwnTerrain* ownKindAt(Hex hex) const;
    /// The system's kind that a hex is drawn as; empty for plain ground.
    std::string_view drawnKind(Hex hex) const;
};

/// A square of the map that reaches so many hexes' widths from the middle of this one.
QRectF areaAround(Hex hex, qreal hexes);
/// The areas of the map where the pieces differ; nothing if the ground does too.
std::optional<QList<QRectF>> changesBetween(const Scene& before, const Scene& after);

/// The scenario as it is set up. Pieces with no hex on the board, or of no known type, are left out.
Scene sceneOf(const Scenario& scenario);
ScenePiece pieceOf(const Scenario& scenario, std::string_view type, Hex at, int side);
void addSetUpZones(Scene& scene, const Scenario& scenario);
/// Its map and named zones alone, to which a battle adds the pieces as they stand.
Scene groundOf(const Scenario& scenario);

} // namespace acies::paint
