// The ground of a map, layer by layer. Each function draws the given hexes only.
#pragma once

#include "app/paint/pen_work.h"
#include "app/paint/scene.h"

namespace acies::paint {

/// All the layers below.
void paintGround(QPainter& painter, const Scene& scene, const Hexes& hexes);
/// Levels, hills and the colour of each kind.
void paintRelief(QPainter& painter, const Scene& scene, const Hexes& hexes);
/// Seas, rivers, fords and bridges.
void paintWater(QPainter& painter, const Scene& scene, const Hexes& hexes);
/// Trees, rocks, reeds and peaks.
void paintCover(QPainter& painter, const Scene& scene, const Hexes& hexes);
/// Ramparts, camps and walls.
void paintWorks(QPainter& painter, const Scene& scene, const Hexes& hexes);

/// Roads and streams.
void paintWays(QPainter& painter, const Scene& scene, const Hexes& hexes);
/// A numbered map's retreat edges and compass.
void paintBearings(QPainter& painter, const Scene& scene);

/// How a river or wall runs through a hex, from its centre: to each neighbour of a kind that it `joins`, and
/// off the board where it ends at the edge.
struct Course {
    QPainterPath path;
    Directions joined;
};
Course courseThrough(const Scene& scene, Hex hex, bool (*joins)(std::string_view kind));

} // namespace acies::paint
