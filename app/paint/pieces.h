// Blocks and leaders, drawn about the centre of their hex.
#pragma once

#include "app/paint/pen_work.h"
#include "app/paint/scene.h"

namespace acies::paint {

inline constexpr QRectF blockFace(-35, -31, 70, 60);
/// The most room that a leader's caption takes. It is all that shows of an attached leader.
inline constexpr QRectF captionArea(-50, 27, 100, 23);

/// A unit's block, or a lone leader's disc.
void paintPiece(QPainter& painter, const ScenePiece& piece);
/// These are in the map's own units.
void paintRuleMarkers(QPainter& painter, const std::vector<SceneMarker>& markers, const QRectF& shown);
/// `place` counts the captions already drawn in this hex.
void paintCaption(QPainter& painter, const ScenePiece& leader, int place = 0);

} // namespace acies::paint
