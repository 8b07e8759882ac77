// A battle as the map shows it.
#pragma once

#include "app/paint/overlay.h"
#include "model/ancients/battle.h"

namespace acies::referee {

paint::Scene sceneOf(const ancients::Table& table);

/// Lights the pieces and hexes that the prompt offers or concerns, and traces what has changed since `before`.
paint::Overlay overlayOf(const ancients::Battle& battle, PieceId selected, const ancients::State& before);

} // namespace acies::referee
