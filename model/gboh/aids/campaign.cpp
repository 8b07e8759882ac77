#include "model/gboh/aids/campaign.h"

#include "model/gboh/aids/overrides.h"
#include "model/gboh/pieces/catalogue.h"
#include "model/scenario/where.h"

#include <set>

namespace acies::gboh {
namespace {

constexpr int usualRoutRatio = 40;

void copyDetail(const Piece& from, Piece& to, const char* key) {
    if (const Setting* setting = from.details.find(key))
        to.details.set(*setting);
    else
        to.details.erase(key);
}

class SurvivorPlacer {
public:
    SurvivorPlacer(const Scenario& scenario, const Army& suggested)
        : m_scenario(scenario), m_board(scenario.map.board), m_suggested(suggested) {
        for (const Army& army : scenario.armies)
            for (const Piece& unit : army.id == suggested.id ? std::vector<Piece>() : army.units)
                occupy(unit);
    }

    /// Each survivor takes the place of its namesake. Any other stands as near as it can to one of its type.
    std::vector<Piece> place(std::vector<Piece> survivors, std::vector<Piece> places) {
        const std::vector<Piece> all = places;
        std::vector<Piece*> unplaced;
        for (Piece& piece : survivors) {
            const auto own = std::ranges::find_if(places, [&piece](const Piece& place) {
                return place.type == piece.type && place.name == piece.name &&
                       place.second.has_value() == piece.second.has_value() &&
                       place.details.text("number") == piece.details.text("number") &&
                       place.details.text("colour") == piece.details.text("colour");
            });
            if (own == places.end()) {
                unplaced.push_back(&piece);
                continue;
            }
            standLike(piece, *own);
            occupy(piece);
            places.erase(own);
        }
        for (Piece* piece : unplaced) {
            const auto alike = std::ranges::find(all, piece->type, &Piece::type);
            findRoom(*piece, alike != all.end() ? *alike : all.empty() ? Piece() : all.back());
        }
        return survivors;
    }

private:
    void occupy(const Piece& piece) {
        if (piece.at && !piece.type.empty())
            m_taken.insert({*piece.at, piece.second.value_or(*piece.at)});
    }

    void standLike(Piece& piece, const Piece& model) const {
        piece.at = model.at;
        piece.second = model.second;
        copyDetail(model, piece, "group");
        copyDetail(model, piece, "facing");
        const auto& formations = m_suggested.council.records("formations");
        if (std::ranges::count(formations, piece.details.text("formation"),
                               [](const Settings& row) { return row.text("name"); }) == 0)
            copyDetail(model, piece, "formation");
    }

    void findRoom(Piece& piece, const Piece& model) {
        const bool twoHexes = piece.second.has_value();
        standLike(piece, model);
        const auto group = std::ranges::find(m_suggested.groups, piece.details.text("group"), &Group::id);
        const Hexes zone =
            hexesWhere(group == m_suggested.groups.end() ? Settings() : group->details.record("set-up"),
                       m_scenario, m_board);
        const auto isFree = [&](Hex hex) {
            const std::string& kind = m_scenario.map.at(hex).kind;
            return std::ranges::binary_search(zone, hex) && !m_taken.contains(hex) && kind != "village" &&
                   kind != "river";
        };
        const auto secondOf = [&](Hex hex) {
            return twoHexes ? secondHex(hex, facingOf(piece, m_suggested)) : hex;
        };
        const Hex near = model.at.value_or(Hex{m_board.width() / 2, m_board.homeRow(m_suggested.edge)});
        if (zone.empty())
            return;
        piece.at = std::ranges::min(zone, {}, [&](Hex hex) {
            return std::pair(!isFree(hex) || !isFree(secondOf(hex)), distance(hex, near));
        });
        piece.second = twoHexes ? std::optional(secondOf(*piece.at)) : std::nullopt;
        occupy(piece);
    }

    const Scenario& m_scenario;
    Board m_board;
    const Army& m_suggested;
    std::set<Hex> m_taken;
};

/// Leaders who are gone no longer command.
void strikeOutCommanders(Army& army) {
    const auto isGone = [&army](const std::string& name) {
        return std::ranges::none_of(
            army.leaders, [&name](const Piece& leader) { return leader.name == name || leader.id == name; });
    };
    for (const char* key : {"formations", "formation-groups"}) {
        std::vector<Settings> rows = army.council.records(key);
        for (Settings& row : rows) {
            Words commanders = row.words("commanders");
            if (std::erase_if(commanders, isGone) > 0)
                commanders.empty() ? row.erase("commanders") : row.set({"commanders", commanders});
            if (isGone(row.text("commander")))
                row.erase("commander");
        }
        if (!rows.empty())
            army.council.set({key, rows});
    }
}

} // namespace

Muster::Fate Muster::Entry::fate() const {
    return isLost                                   ? Fate::Lost
           : !formerTq                              ? Fate::Recruited
           : piece.details.number("tq") > *formerTq ? Fate::Veteran
                                                    : Fate::Survived;
}

std::optional<Muster> Muster::after(const Table& battle) {
    Muster made;
    made.m_fought = corrected(battle);
    const auto& armies = made.m_fought.armies;
    const auto* const army =
        std::ranges::find(armies, made.m_fought.settings.record("campaign").text("army"), &Army::id);
    if (army == armies.end())
        return std::nullopt;
    made.m_army = *army;
    for (int index = 0; index < battle.pieceCount(); ++index) {
        const PieceId id(index);
        if (battle.rules.start.pieces[index].side.index() != army - armies.begin() ||
            battle.counter(id).rank == Rank::ElephantLeader)
            continue;
        Piece piece = *made.m_fought.piece(index);
        for (const char* key : {"hits", "status", "moved"})
            piece.details.erase(key);
        Words known = piece.details.words("known");
        if (std::erase(known, "at") > 0)
            known.empty() ? piece.details.erase("known") : piece.details.set({"known", known});
        const bool isLost = battle[id].has(Mark::Lost) || battle.did(id, Deed::Replacement) ||
                            battle[id].side != battle.rules.start.pieces[index].side;
        made.m_entries.push_back({piece, piece.details.number("tq"), isLost});
    }
    return made;
}

void Muster::setRating(int index, Rating rating, int value) {
    const auto [least, most] = ratingBounds[indexOf(rating)];
    m_entries.at(index).piece.details.set({ratingIds[indexOf(rating)], std::clamp(value, least, most)});
}

void Muster::add(Piece unit) {
    const auto leaders = std::ranges::find(m_entries, "", [](const Entry& entry) { return entry.piece.type; });
    m_entries.insert(leaders, {std::move(unit)});
}

void Muster::recruit(UnitType type) {
    const char* id = typeIds[indexOf(type)];
    // Its hexes only say how many it needs, until the next battle finds it room.
    add({.type = id,
         .at = Hex(),
         .details = typicalDetails(id),
         .second = type == UnitType::PH ? std::optional(Hex()) : std::nullopt});
}

void Muster::recruitLike(int index) {
    Piece unit = m_entries.at(index).piece;
    unit.id.clear();
    for (const char* key : {"number", "rider"})
        unit.details.erase(key);
    if (!unit.type.empty())
        add(std::move(unit));
}

void Muster::dismiss(int index) {
    if (!m_entries.at(index).formerTq)
        m_entries.erase(m_entries.begin() + index);
}

Army Muster::army(const Scenario& next) const {
    const auto* const suggested = std::ranges::find(next.armies, m_army.id, &Army::id);
    Army made = suggested == next.armies.end() ? m_army : *suggested;
    made.units.clear();
    made.leaders.clear();
    for (const Entry& entry : m_entries)
        if (!entry.isLost)
            (entry.piece.type.empty() ? made.leaders : made.units).push_back(entry.piece);
    // An elephant is of no use without its rider.
    std::erase_if(made.units, [&made](const Piece& unit) {
        return unit.details.has("rider") &&
               std::ranges::count(made.leaders, unit.details.text("rider"), &Piece::name) == 0;
    });
    strikeOutCommanders(made);
    made.council.erase("withdraws-at");
    made.council.erase("totals");
    if (!made.council.has("rout-ratio"))
        made.council.set({"rout-ratio", m_army.council.limit("rout-ratio").value_or(usualRoutRatio)});
    return made;
}

std::optional<Scenario> Muster::inBattle(Scenario next) const {
    auto* const after = std::ranges::find(next.armies, m_army.id, &Army::id);
    if (after == next.armies.end() || next.system != m_fought.system)
        return std::nullopt;
    const Army suggested = *after;
    Army made = army(next);
    SurvivorPlacer standInZones(next, suggested);
    made.units = standInZones.place(made.units, suggested.units);
    made.leaders = standInZones.place(made.leaders, suggested.leaders);
    for (Piece& unit : made.units)
        if (unit.details.has("rider"))
            unit.at = std::ranges::find(made.leaders, unit.details.text("rider"), &Piece::name)->at;
    *after = std::move(made);
    next.ruleset = m_fought.ruleset;
    return next;
}

} // namespace acies::gboh
