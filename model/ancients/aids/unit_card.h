#pragma once

#include "model/ancients/table.h"

namespace acies::ancients {

/// A piece's figures where it stands, under the scenario's rules and the turn's card. They are read from the
/// worksheets of a combat with medium infantry on clear, level ground.
Events unitCard(const Table& table, PieceId piece);

/// The same for a unit as it is written, standing apart on clear ground. The lines belong to the rules.
struct ReferenceCard {
    std::shared_ptr<const Rules> rules;
    Events lines;
};
ReferenceCard referenceCard(Scenario scenario, PieceId unit);

} // namespace acies::ancients
