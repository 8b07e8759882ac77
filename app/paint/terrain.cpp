#include "app/paint/terrain.h"

namespace acies::paint {

void paintGround(QPainter& painter, const Scene& scene, const Hexes& hexes) {
    paintRelief(painter, scene, hexes);
    paintWater(painter, scene, hexes);
    paintCover(painter, scene, hexes);
    paintWays(painter, scene, hexes);
    paintWorks(painter, scene, hexes);
}

} // namespace acies::paint
