// Lines of units, as both rule sets trace them (F-ORD-4, S-CMD-1).
#pragma once

#include "model/gboh/table.h"

namespace acies::gboh {

/// Flank to flank, front to rear, or anyhow.
enum class Shape : std::uint8_t { Abreast, File, Loose };
inline constexpr std::array shapeIds{"abreast", "file", "loose"};

/// The candidates that are in one line with the unit, itself among them, in the order of the file. At a spacing
/// of 2, one hex may lie between neighbours.
Pieces lineThrough(const Table& table, PieceId unit, const Pieces& candidates, int spacing, Shape shape);

/// The standing units of one side that are of those types.
Pieces unitsOfTypes(const Table& table, Side side, UnitTypes types);
/// The longest line abreast that the army's line table lets the unit be part of.
Pieces tabledLineThrough(const Table& table, PieceId unit);

} // namespace acies::gboh
