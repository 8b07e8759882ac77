// An author's own types of unit and object (`unit-types`).
#pragma once

#include "model/ancients/pieces/units.h"
#include "model/scenario/field.h"
#include "model/scenario/scenario.h"

namespace acies::ancients {

/// The figures that can stand on a block, besides those of the rulebook's units.
inline constexpr std::array furtherSymbols{"wagon", "standard", "tower"};

Fields ownUnitFields();
/// Of a type of the rulebook's or of the scenario's, which must outlive them. Nothing for any other word.
std::optional<UnitFigures> figuresOf(const Scenario& scenario, std::string_view type);
/// `types` with the scenario's own after them. The scenario must outlive it.
UnitTable withOwnUnits(UnitTable types, const Scenario& scenario);
/// A word that says how a type's blocks look, for where there is no scenario to ask. A type of a game's own is
/// its own word.
std::string lookWord(const Scenario& scenario, std::string_view type);
Problems faultsInOwnUnits(const Scenario& scenario);

} // namespace acies::ancients
