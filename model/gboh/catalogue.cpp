#include "model/gboh/catalogue.h"

#include "model/gboh/state.h"

namespace acies::gboh {
namespace {

Catalogue makeCatalogue() {
    using namespace field;
    Catalogue made{.system = "gboh",
                   .terrainKinds = {terrainIds.begin() + 1, terrainIds.end()},
                   .armyFields = {limit("withdraws-at", std::nullopt, 1, 9999), flag("first")},
                   .groupFields = {text("name")},
                   .ownTerrain = [](const Scenario&) { return std::vector<OwnTerrain>(); },
                   .edges = {"low", "high"},
                   .rulesets = {"spqr", "simple"},
                   .usualBoard = {BoardShape::Layout::Numbered, 45, 46},
                   .validate = validate};
    for (std::size_t index = 0; index < indexOf(UnitType::Leader); ++index)
        made.unitTypes.push_back({typeIds[index], typeIds[index]});
    made.unitFields = {required(number("tq", std::nullopt, 1, 9)),
                       required(number("size", std::nullopt, 1, 99)),
                       required(number("ma", std::nullopt, 0, 99)),
                       word("missile", "missile", {missileIds.begin() + 1, missileIds.end()}),
                       word("facing", "facing", {facingIds.begin(), facingIds.end()}),
                       number("hits", 0, 0, 99),
                       text("class"),
                       text("colour"),
                       flag("reduced-side"),
                       number("moved", 0, 0, 99),
                       words("status", "status", {statusIds.begin(), statusIds.end()})};
    made.leaderFields = {required(number("initiative", std::nullopt, 0, 9)),
                         required(number("range", std::nullopt, 0, 99)), number("charisma", 0, 0, 9)};
    return made;
}

} // namespace

const Catalogue& catalogue() {
    static const Catalogue made = makeCatalogue();
    return made;
}

Counter counterOf(const Piece& piece) {
    const Settings& details = piece.details;
    return {named<UnitType>(typeIds, piece.type).value_or(UnitType::Leader),
            details.number("tq"),
            details.number("size"),
            details.number("ma"),
            named<Missile>(missileIds, details.text("missile")).value_or(Missile::None),
            details.text("class"),
            details.text("colour"),
            details.flag("reduced-side") || std::ranges::count(details.words("status"), "reduced") > 0,
            details.number("initiative"),
            details.number("range"),
            details.number("charisma")};
}

int facingOf(const Piece& unit, const Army& army) {
    return named<int>(facingIds, unit.details.text("facing")).value_or((facingToward(army.edge) + 3) % 6);
}

} // namespace acies::gboh
