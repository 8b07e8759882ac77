#include "app/editor/piece_edits.h"

#include "app/editor/references.h"
#include "model/ancients/pieces/own_units.h"
#include "model/files/scenario/systems.h"
#include "model/gboh/pieces/catalogue.h"

namespace acies::editor {
namespace {

std::vector<Piece>& listOf(Scenario& scenario, int army, const Piece& piece) {
    return piece.type.empty() ? scenario.armies[army].leaders : scenario.armies[army].units;
}

bool isObject(const Scenario& scenario, const std::string& type) {
    const auto figures = ancients::figuresOf(scenario, type);
    return figures && figures->traits.has(ancients::Trait::Object);
}

/// The stacking of counters is left to the list of problems, since it depends on their ratings.
bool hasRoom(const Scenario& scenario, const Clippings& clippings, const Selection& leaving) {
    const Board board(scenario.map.board);
    std::multimap<Hex, int> standing;
    for (int index = 0; const Piece* piece = scenario.piece(index); ++index)
        for (const auto& hex : {piece->at, piece->second})
            if (hex && !std::ranges::binary_search(leaving, index))
                standing.emplace(*hex, index);
    const auto fits = [&](const Clipping& one, const std::optional<Hex>& hex) {
        const auto [first, last] = standing.equal_range(hex.value_or(Hex()));
        return !hex || (board.contains(*hex) && std::all_of(first, last, [&](const auto& there) {
                            if (const int objects = int{isObject(scenario, one.piece.type)} +
                                                    int{isObject(scenario, scenario.piece(there.second)->type)};
                                objects > 0)
                                return objects == 1;
                            return armyOf(scenario, there.second) == one.army &&
                                   (board.isNumbered() ||
                                    scenario.piece(there.second)->type.empty() != one.piece.type.empty());
                        }));
    };
    return std::ranges::all_of(clippings, [&fits](const Clipping& one) {
        return fits(one, one.piece.at) && fits(one, one.piece.second);
    });
}

} // namespace

int pieceCount(const Scenario& scenario) {
    const auto& [first, second] = scenario.armies;
    return static_cast<int>(first.units.size() + first.leaders.size() + second.units.size() +
                            second.leaders.size());
}

int armyOf(const Scenario& scenario, int piece) {
    return piece < std::ssize(scenario.armies[0].units) + std::ssize(scenario.armies[0].leaders) ? 0 : 1;
}

Selection piecesAt(const Scenario& scenario, Hex hex) {
    Selection found;
    for (int index = 0; const Piece* piece = scenario.piece(index); ++index)
        if (piece->at == hex || piece->second == hex)
            found.push_back(index);
    return found;
}

Selection withLeaders(const Scenario& scenario, Selection selection) {
    const Clippings chosen = copyOf(scenario, selection);
    for (int index = 0; const Piece* leader = scenario.piece(index); ++index) {
        const auto carries = [leader](const Clipping& one) {
            return !one.piece.type.empty() && (one.piece.at == leader->at || one.piece.second == leader->at);
        };
        if (leader->type.empty() && leader->at && !holds(selection, index) &&
            std::ranges::any_of(chosen, carries))
            selection.push_back(index);
    }
    std::ranges::sort(selection);
    return selection;
}

void stand(Piece& piece, const Army& army, std::optional<Hex> hex) {
    piece.at = hex;
    piece.second = hex && piece.type == "PH" ? std::optional(gboh::secondHex(*hex, gboh::facingOf(piece, army)))
                                             : std::nullopt;
}

bool place(Scenario& scenario, Hex hex, int army, const std::string& type, const std::string& leaderName) {
    const bool isCounter = files::isGboh(scenario);
    for (const int index : piecesAt(scenario, hex)) {
        Piece& there = *scenario.piece(index);
        if (armyOf(scenario, index) != army || there.type.empty() != type.empty() ||
            isObject(scenario, there.type) != isObject(scenario, type))
            continue;
        if (!isCounter && std::exchange(there.type, type) != type) {
            there.details.erase("blocks");
            there.details.erase("start-blocks");
        }
        return true;
    }
    Piece piece{.type = type,
                .name = type.empty() ? leaderName : "",
                .details = isCounter ? gboh::typicalDetails(type) : Settings()};
    stand(piece, scenario.armies[army], hex);
    if ((piece.second && !piecesAt(scenario, *piece.second).empty()) || pieceCount(scenario) >= mostPieces ||
        !hasRoom(scenario, {{army, piece}}, {}))
        return false;
    listOf(scenario, army, piece).push_back(piece);
    return true;
}

void removePieces(Scenario& scenario, const Selection& selection) {
    int index = 0;
    for (Army& army : scenario.armies)
        for (auto* pieces : {&army.units, &army.leaders})
            for (Piece& piece : std::exchange(*pieces, {}))
                if (!std::ranges::binary_search(selection, index++))
                    pieces->push_back(std::move(piece));
}

Clippings copyOf(const Scenario& scenario, const Selection& selection) {
    Clippings copies;
    for (const int index : selection)
        copies.push_back({armyOf(scenario, index), *scenario.piece(index)});
    return copies;
}

void shift(Clippings& clippings, Hex from, Hex to) {
    for (auto& [army, piece] : clippings)
        for (std::optional<Hex>* hex : {&piece.at, &piece.second})
            if (*hex)
                *hex = Hex{(*hex)->x + to.x - from.x, (*hex)->y + to.y - from.y};
}

void mirror(Clippings& clippings, const Scenario& scenario, bool opposite) {
    const Board board(scenario.map.board);
    const int top = board.rows() - 1;
    // Where the board has no true middle, half a hex is given up so that hexes fall on hexes.
    const int across = board.width() - 1 - (board.width() - 1 + (opposite ? top : 0)) % 2;
    for (auto& [army, piece] : clippings) {
        for (std::optional<Hex>* hex : {&piece.at, &piece.second})
            if (*hex)
                *hex = Hex{across - (*hex)->x, opposite ? top - (*hex)->y : (*hex)->y};
        if (piece.second && piece.second < piece.at)
            std::swap(piece.at, piece.second);
        if (piece.details.has("facing")) {
            const int facing = gboh::facingOf(piece, scenario.armies[army]);
            piece.details.set(
                {"facing", std::string(gboh::facingIds[(opposite ? facing + 3 : 8 - facing) % 6])});
        }
        if (opposite) {
            army = 1 - army;
            for (const char* key : {"group", "formation"})
                piece.details.erase(key);
        }
    }
}

std::optional<Selection> paste(Scenario& scenario, Clippings clippings) {
    if (pieceCount(scenario) + std::ssize(clippings) > mostPieces || !hasRoom(scenario, clippings, {}))
        return std::nullopt;
    Words taken = pieceIds(scenario);
    std::vector<std::pair<const std::vector<Piece>*, std::size_t>> added;
    for (auto& [army, piece] : clippings) {
        if (!piece.id.empty())
            piece.id = taken.emplace_back(unused(piece.id, taken));
        if (piece.type.empty())
            piece.name = taken.emplace_back(unused(piece.name, taken));
        // It has no place in the text yet.
        piece.place = {};
        std::vector<Piece>& list = listOf(scenario, army, piece);
        added.emplace_back(&list, list.size());
        list.push_back(piece);
    }
    Selection found;
    for (int index = 0; const Piece* piece = scenario.piece(index); ++index)
        if (std::ranges::any_of(added, [piece](const auto& one) { return &(*one.first)[one.second] == piece; }))
            found.push_back(index);
    return found;
}

bool replace(Scenario& scenario, const Selection& selection, const Clippings& clippings) {
    if (!hasRoom(scenario, clippings, selection))
        return false;
    for (std::size_t index = 0; index < selection.size(); ++index)
        *scenario.piece(selection[index]) = clippings[index].piece;
    return true;
}

} // namespace acies::editor
