// What a scenario's house rules state, for those who have no need to compile them.
#pragma once

#include "model/house/parts.h"
#include "model/scenario/scenario.h"

#include <functional>

namespace acies::house {

/// Calls visit(part, entry) for every part that some settings hold, at any depth.
void eachPart(const Settings& settings, const std::function<void(Part, const Settings&)>& visit);
/// The same for every house rule that is on.
void eachPart(const Scenario& scenario, const std::function<void(Part, const Settings&)>& visit);
bool states(const Scenario& scenario, Part part);
/// Whether a rule keeps the piece's group off the board at first.
bool isBroughtOn(const Scenario& scenario, const Piece& piece);
/// The names that parts of those sorts set, each once.
Words namesSetBy(const Scenario& scenario, std::initializer_list<Part> parts);

struct Hexside {
    Hex hex;
    Direction side;

    bool operator==(const Hexside&) const = default;
};
/// Those that an `across` names.
std::vector<Hexside> hexsidesOf(const Settings& across, const Scenario& scenario, const Board& board);

/// In all the house rules of one battle.
inline constexpr int mostParts = 2000;
/// An error if there are more.
Problems tooManyParts(const Scenario& scenario);

} // namespace acies::house
