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

std::optional<Scenario> withSurvivors(const Table& finished, const std::string& army, Scenario next) {
    const Scenario fought = corrected(finished);
    const auto* const before = std::ranges::find(fought.armies, army, &Army::id);
    auto* const after = std::ranges::find(next.armies, army, &Army::id);
    if (before == fought.armies.end() || after == next.armies.end() || next.system != fought.system)
        return std::nullopt;
    std::array<std::vector<Piece>, 2> survivors;
    for (int index = 0; index < finished.pieceCount(); ++index) {
        const PieceId id(index);
        if (finished[id].side.index() != before - fought.armies.begin() || finished[id].has(Mark::Lost) ||
            finished.did(id, Deed::Replacement) || finished.counter(id).rank == Rank::ElephantLeader)
            continue;
        Piece piece = *fought.piece(index);
        for (const char* key : {"hits", "status", "moved"})
            piece.details.erase(key);
        Words known = piece.details.words("known");
        if (std::erase(known, "at") > 0)
            known.empty() ? piece.details.erase("known") : piece.details.set({"known", known});
        survivors[piece.type.empty() ? 1 : 0].push_back(std::move(piece));
    }
    const Army suggested = *after;
    SurvivorPlacer standInZones(next, suggested);
    after->units = standInZones.place(survivors[0], suggested.units);
    after->leaders = standInZones.place(survivors[1], suggested.leaders);
    strikeOutCommanders(*after);
    after->council.erase("withdraws-at");
    after->council.erase("totals");
    if (!after->council.has("rout-ratio"))
        after->council.set({"rout-ratio", before->council.limit("rout-ratio").value_or(usualRoutRatio)});
    next.ruleset = fought.ruleset;
    return next;
}

} // namespace acies::gboh
