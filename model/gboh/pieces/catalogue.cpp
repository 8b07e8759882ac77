#include "model/gboh/pieces/catalogue.h"

#include "model/gboh/pieces/order_of_battle.h"
#include "model/gboh/pieces/state.h"
#include "model/gboh/special/rule_kinds.h"
#include "model/scenario/spelling.h"
#include "model/scenario/where.h"

namespace acies::gboh {
namespace {

Catalogue makeCatalogue() {
    using namespace field;
    Catalogue made{.system = "gboh",
                   .terrainKinds = {terrainIds.begin() + 1, terrainIds.end()},
                   .groupFields = {text("name"), record("set-up", whereFields())},
                   .ownTerrain = [](const Scenario&) { return std::vector<OwnTerrain>(); },
                   .edges = {"low", "high"},
                   .rulesets = {"spqr", "simple"},
                   .usualBoard = {BoardShape::Layout::Numbered, 45, 46},
                   .validate = validate};
    for (std::size_t index = 0; index < indexOf(UnitType::Leader); ++index)
        made.unitTypes.push_back({typeIds[index], typeIds[index]});
    const Field types = words("types", "unit", {typeIds.begin(), typeIds.end() - 1});
    made.armyFields = {
        limit("withdraws-at", std::nullopt, 1, 9999),
        number("rout-ratio", std::nullopt, 1, 100),
        flag("first"),
        number("replacements", 1, 0, 9),
        record("totals", {number("units", std::nullopt, 1, 9999), number("size", std::nullopt, 1, 9999),
                          number("rout-points", std::nullopt, 1, 9999)}),
        records("formations", {required(text("name")), words("commanders", vocabulary::leader), types,
                               flag("and-or"), flag("skirmish")}),
        records("formation-groups",
                {required(text("name")), required(words("formations", vocabulary::formation)),
                 word("commander", vocabulary::leader)}),
        records("lines", {required(types), number("spacing", 1, 1, 3)})};
    const auto rating = [](Rating which, std::optional<int> fallback = std::nullopt) {
        const auto [least, most] = ratingBounds[indexOf(which)];
        const Field declared = number(ratingIds[indexOf(which)], fallback, least, most);
        return fallback ? declared : required(declared);
    };
    made.unitFields = {rating(Rating::Tq),
                       rating(Rating::Size),
                       rating(Rating::Ma),
                       word("missile", "missile", {missileIds.begin() + 1, missileIds.end()}),
                       word("facing", "facing", {facingIds.begin(), facingIds.end()}),
                       number("hits", 0, 0, 99),
                       text("class"),
                       text("colour"),
                       text("number"),
                       text("printed"),
                       flag("ala"),
                       word("rider", vocabulary::leader),
                       flag("reduced-side"),
                       number("moved", 0, 0, 99),
                       words("status", "status", {statusIds.begin(), statusIds.end()}),
                       word("formation", vocabulary::formation),
                       word("group", vocabulary::group),
                       words("known", "rating", {"at", "tq", "size", "ma"})};
    made.leaderFields = {rating(Rating::Initiative),
                         rating(Rating::Range),
                         rating(Rating::Charisma, 0),
                         number("line-commands", 1, 0, 9),
                         number("strategy", std::nullopt, 0, 9),
                         number("seizures", 0, 0, 99),
                         flag("overall"),
                         flag("elite"),
                         flag("heroic"),
                         flag("junior"),
                         word("rank", "rank", {rankIds.begin() + 1, rankIds.end()}),
                         words("commands", "unit", types.choices),
                         flag("spqr-only"),
                         text("colour"),
                         text("printed"),
                         word("group", vocabulary::group),
                         words("known", "rating", {"at", "initiative", "range", "charisma"})};
    made.settingFields = {
        flag("pursuit", true),
        flag("recovery-in-simple"),
        word("rampage-compass", "compass", {compassIds.begin(), compassIds.end()}, compassIds.front()),
        hexes("known-hexes"),
        record("unconfirmed", unconfirmedFields()),
        record("campaign", {word("army", vocabulary::army), text("next")}),
        record("pre-game",
               {text("map"), text("counters"), text("playing-time"), text("balance"), text("difficulty")})};
    made.rules = ruleKinds();
    return made;
}

} // namespace

const Catalogue& catalogue() {
    static const Catalogue made = makeCatalogue();
    return made;
}

Settings typicalDetails(std::string_view type) {
    struct Typical {
        std::string_view type;
        int tq;
        int size;
        int ma;
        const char* missile = nullptr;
    };
    static constexpr Typical table[]{{"PH", 7, 10, 4},     {"HI", 6, 7, 5},      {"LG", 6, 3, 5, "J"},
                                     {"MI", 5, 5, 5},      {"BI", 5, 5, 5},      {"LP", 5, 5, 5, "J"},
                                     {"LI", 5, 5, 5, "J"}, {"SK", 4, 1, 6, "A"}, {"HC", 6, 4, 8},
                                     {"RC", 6, 3, 8},      {"LN", 6, 4, 8},      {"LC", 6, 4, 8, "J"},
                                     {"EL", 5, 5, 7, "J"}, {"CH", 5, 3, 7},      {"SC", 5, 1, 4, "B"}};
    const auto* found = std::ranges::find(table, type, &Typical::type);
    if (found == std::end(table))
        return {{"initiative", 4}, {"range", 5}};
    Settings details{{"tq", found->tq}, {"size", found->size}, {"ma", found->ma}};
    if (found->missile != nullptr)
        details.set({"missile", std::string(found->missile)});
    return details;
}

Counter counterOf(const Piece& piece) {
    const Settings& details = piece.details;
    const Rank rank = named<Rank>(rankIds, details.text("rank")).value_or(Rank::None);
    return {named<UnitType>(typeIds, piece.type).value_or(UnitType::Leader),
            details.number("tq"),
            details.number("size"),
            details.number("ma"),
            piece.type == "SC" ? Missile::Bolt
                               : named<Missile>(missileIds, details.text("missile")).value_or(Missile::None),
            spelled(details.text("class"), {"VE", "TR", "CO", "Van", "Main", "Indian", "African", "Numidian"})
                .value_or(details.text("class")),
            details.text("colour"),
            details.flag("reduced-side") || std::ranges::count(details.words("status"), "reduced") > 0,
            details.number("initiative"),
            details.number("range"),
            details.number("charisma"),
            details.flag("heroic"),
            details.flag("junior") || juniorRanks.has(rank),
            piece.second.has_value(),
            rank,
            details.flag("ala") || spelled(details.text("class"), {"CO"}),
            piece.type == "EL" && details.has("rider")};
}

int facingOf(const Piece& unit, const Army& army) {
    return named<int>(facingIds, unit.details.text("facing")).value_or((facingToward(army.edge) + 3) % 6);
}

} // namespace acies::gboh
