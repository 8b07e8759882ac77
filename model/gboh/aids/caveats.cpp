#include "model/gboh/aids/caveats.h"

namespace acies::gboh {
namespace {

using enum Rating;

void noteRatings(const Table& table, const Prompt& prompt, PieceId piece, std::vector<Rating> used) {
    const Counter& counter = table.counter(piece);
    const RuleId rule = counter.type == UnitType::Leader ? "G-LDR"_rule : "G-UNIT"_rule;
    std::erase_if(used, [&counter](Rating rating) { return !counter.reconstructed.has(rating); });
    if (!used.empty())
        prompt.explain(
            table
                .event(rule,
                       used.size() == 1 ? "gboh.reconstructed.rating"_say : "gboh.reconstructed.ratings"_say,
                       piece, used.front(), counter[used.front()], used.back(), counter[used.back()])
                .as(Tone::Reconstructed));
}

void noteGround(const Table& table, const Prompt& prompt, const Pieces& units) {
    Cells cells;
    for (const PieceId unit : units)
        std::ranges::copy_if(table.cellsOf(unit), std::back_inserter(cells),
                             [&cells](Cell cell) { return !holds(cells, cell); });
    const auto isPlain = [&](Cell cell) {
        return table.terrain(cell) == Terrain::Clear && table.level(cell) == table.level(cells.front());
    };
    const bool allPlain = std::ranges::all_of(cells, isPlain);
    for (const Cell cell : cells) {
        if (!table.site(cell).reconstructed)
            continue;
        if (allPlain)
            return prompt.explain(
                table.event("G-MAP"_rule, "gboh.reconstructed.plain"_say, cell).as(Tone::Reconstructed));
        prompt.explain(table
                           .event("G-MAP"_rule, "gboh.reconstructed.ground"_say, cell, table.terrain(cell),
                                  table.level(cell))
                           .as(Tone::Reconstructed));
    }
}

void noteLegions(const Table& table, const Prompt& prompt, const Pieces& units) {
    for (const PieceId unit : table.rules.simple&& table.isConfirmed(Point::LegionsAlike) ? Pieces() : units)
        if (table.isOfModule(unit))
            return prompt.explain(table.event("B-2"_rule, "gboh.legion-borrowed"_say, unit).as(Tone::Caveat));
}

} // namespace

void addCaveats(const Table& table, const Prompt& prompt) {
    const Purpose purpose = prompt.purpose;
    if (prompt.reasons == nullptr || !table.onMap(prompt.piece) || purpose == Purpose::None ||
        purpose == Purpose::LeaderCheck || purpose == Purpose::Rampage)
        return;
    if (purpose == Purpose::Shock) {
        Pieces units = table.shock().attackers;
        units.insert(units.end(), table.shock().defenders.begin(), table.shock().defenders.end());
        noteLegions(table, prompt, units);
        for (const PieceId unit : units)
            noteRatings(table, prompt, unit, {Tq, Size});
        for (const PieceId leader : table.rules.simple ? Pieces() : table.leadersWith(units))
            noteRatings(table, prompt, leader, {Charisma});
        noteGround(table, prompt, units);
    } else if (purpose == Purpose::Fire) {
        noteLegions(table, prompt, {prompt.piece});
        if (table.isUnit(prompt.target))
            noteRatings(table, prompt, prompt.target, {Tq});
        noteGround(table, prompt, {prompt.piece, prompt.target});
    } else if (purpose == Purpose::Rally) {
        noteRatings(table, prompt, prompt.target, {Initiative, Range});
        noteRatings(table, prompt, prompt.piece, {Tq});
        noteGround(table, prompt, {prompt.piece});
    } else if (!table.isUnit(prompt.piece)) {
        noteRatings(table, prompt, prompt.piece,
                    purpose == Purpose::Strategy ? std::vector<Rating>() : std::vector{Initiative});
    } else if (prompt.kind == Prompt::Kind::Roll) {
        noteRatings(table, prompt, table.stackOf(prompt.piece).front(), {Tq});
    } else if (purpose == Purpose::Run) {
        noteRatings(table, prompt, prompt.piece, {Ma});
    }
}

} // namespace acies::gboh
