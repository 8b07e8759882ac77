#include "model/gboh/pieces/catalogue.h"
#include "model/gboh/pieces/totals.h"
#include "model/gboh/table.h"
#include "model/house/survey.h"
#include "model/scenario/checker.h"
#include "model/scenario/where.h"

namespace acies::gboh {
namespace {

class MapChecker : public Checker {
public:
    using Checker::Checker;

private:
    void checkPiece(const Army& army, const Piece& piece, bool isLeader) override {
        if (!piece.at)
            return error(piece.place, "field.missing"_say, {"at"});
        if (piece.second && !board().contains(*piece.second))
            return error(piece.place, "hex.off-board"_say, {board().name(*piece.second)});
        if (piece.second && !liesAlongItsFlanks(army, piece))
            error(piece.place, "piece.two-hexes"_say, {board().name(*piece.at), board().name(*piece.second)},
                  piece.at);
        const Counter counter = counterOf(piece);
        if (!isLeader && counter.tq > 0 && piece.details.number("hits") >= counter.tq)
            error(piece.place, "piece.hits"_say, {piece.details.number("hits"), counter.tq}, piece.at);
        for (const std::optional<Hex> hex : {piece.at, piece.second})
            if (hex && !arrivesLater(scenario(), piece) && counter.rank != Rank::ElephantLeader)
                stand(army, piece, *hex, isLeader || counter.isMount);
        checkRider(army, piece);
        const auto group = std::ranges::find(army.groups, piece.details.text("group"), &Group::id);
        if (group == army.groups.end() || !group->details.has("set-up"))
            return;
        if (!m_zones.contains(&*group))
            m_zones[&*group] = hexesWhere(group->details.record("set-up"), scenario(), board());
        for (const std::optional<Hex> hex : {piece.at, piece.second})
            if (hex && !std::ranges::binary_search(m_zones[&*group], *hex))
                error(piece.place, "piece.outside-zone"_say, {board().name(*hex)}, hex);
    }

    /// F-EL-7
    void checkRider(const Army& army, const Piece& piece) {
        const std::string& rider = piece.details.text("rider");
        const auto rides = [&](const Piece& leader) { return leader.name == rider && leader.at == piece.at; };
        const auto carries = [&rider](const Piece& unit) { return unit.details.text("rider") == rider; };
        if (!rider.empty() &&
            (piece.type != "EL" || piece.second || std::ranges::none_of(army.leaders, rides) ||
             std::ranges::count_if(army.units, carries) > 1))
            error(piece.place, "piece.rider"_say, {rider}, piece.at);
    }

    /// M-VIC: the totals that the author states are a check on the order of battle.
    void checkWhole() override {
        checkHouseRules();
        for (const Army& army : scenario().armies) {
            const Totals totals = totalsOf(army);
            const auto compare = [&](const Settings& settings, const char* key, std::optional<int> computed,
                                     Key sentence) {
                if (const auto stated = settings.limit(key); stated && computed && stated != computed)
                    report({Severity::Warning,
                            settings.find(key)->place,
                            sentence,
                            {army.title(), *computed, *stated}});
            };
            const Settings& stated = army.council.record("totals");
            compare(stated, "units", totals.units, "totals.units"_say);
            compare(stated, "size", totals.size, "totals.size"_say);
            compare(stated, "rout-points", totals.routPoints, "totals.rout-points"_say);
            compare(army.council, "withdraws-at", totals.withdrawsAt, "totals.withdrawal"_say);
        }
    }

    void checkHouseRules() {
        if (scenario().rules.empty())
            return;
        const Problems excess = house::tooManyParts(scenario());
        for (const Problem& problem : excess.empty() ? Rules(scenario(), {}).problems : excess)
            report(problem);
    }

    static bool liesAlongItsFlanks(const Army& army, const Piece& piece) {
        return !piece.type.empty() &&
               std::ranges::any_of(sidesOf(facingOf(piece, army), Aspect::Flank),
                                   [&](Direction side) { return neighbour(*piece.at, side) == piece.second; });
    }

    void stand(const Army& army, const Piece& piece, Hex hex, bool isLeader) {
        const std::string name = board().name(hex);
        if (const std::string& kind = scenario().map.at(hex).kind; kind == "village" || kind == "river")
            error(piece.place, "piece.impassable"_say, {name, kind}, hex);
        Occupants& there = m_occupants[hex];
        if (there.army != nullptr && there.army != &army)
            return error(piece.place, "piece.both-armies"_say, {name}, hex);
        there.army = &army;
        if (isLeader)
            return;
        there.units.push_back(&piece);
        const Piece& top = *there.units.front();
        const bool isDoubleDepth = top.type == "PH" && piece.type == "PH" && top.at == piece.at &&
                                   top.second == piece.second &&
                                   BookRules(scenario()).doubleDepth[&army - scenario().armies.data()];
        if (there.units.size() > 2 ||
            (there.units.size() == 2 && (top.second || piece.second) && !isDoubleDepth))
            error(piece.place, "piece.overstacked"_say, {name}, hex);
        else if (facingOf(top, army) != facingOf(piece, army))
            error(piece.place, "piece.stack-facing"_say, {name}, hex);
    }

    struct Occupants {
        const Army* army = nullptr;
        std::vector<const Piece*> units;
    };
    std::map<Hex, Occupants> m_occupants;
    std::map<const Group*, Hexes> m_zones;
};

} // namespace

Problems validate(const Scenario& scenario) {
    return MapChecker(scenario, catalogue()).check();
}

} // namespace acies::gboh
