#include "model/gboh/aids/reminders.h"

#include "model/gboh/special/house_world.h"
#include "model/house/counts.h"
#include "model/scenario/where.h"

namespace acies::gboh {

std::vector<RuleId> rulesForPieces(const Rules& rules) {
    std::vector<RuleId> found;
    const auto add = [&](const auto& isOfKind, std::initializer_list<RuleId> ids) {
        if (std::ranges::any_of(rules.start.counters, isOfKind))
            found.insert(found.end(), ids);
    };
    add([](const Counter& one) { return one.type == UnitType::EL && !one.isMount; },
        {"F-EL-1"_rule, "F-EL-2"_rule, "F-EL-3"_rule, "F-EL-4"_rule, "F-EL-5"_rule});
    add([](const Counter& one) { return one.isMount; }, {"F-EL-7"_rule});
    add([](const Counter& one) { return one.rank == Rank::Tribune || one.rank == Rank::Prefect; },
        {"F-ROME-1"_rule});
    add([](const Counter& one) { return one.rank == Rank::CavalryPrefect; }, {"F-ROME-2"_rule});
    add([](const Counter& one) { return one.rank == Rank::Proconsul; }, {"F-ROME-4"_rule});
    add([](const Counter& one) { return one.type == UnitType::SC; },
        {"F-ART-1"_rule, "F-ART-2"_rule, "F-ART-3"_rule});
    return found;
}

Events reminders(const Table& table) {
    Events found;
    const Scenario& scenario = table.rules.scenario;
    const bool hasBegun = table.state.turn > 1 || table.sequence().phase != Phase::SetUp ||
                          std::ranges::any_of(table.state.pieces,
                                              [](const PieceState& piece) { return piece.has(Mark::Fought); });
    for (const Side side : bothSides) {
        if (const auto limit = table.rules.withdrawsAt[side.index()];
            limit && table.state.routPoints[side.index()] >= *limit)
            found.push_back(
                table.event(table.rules.simple ? "S-VIC-1"_rule : "F-VIC"_rule, "gboh.remind.limit"_say, side));
        const auto routed = std::ranges::count_if(table.pieces(), [&](PieceId unit) {
            return table[unit].side == side && table[unit].has(Mark::Routed);
        });
        if (routed > 0)
            found.push_back(
                table.event("F-ROUT-5"_rule, "gboh.remind.routed"_say, Count{static_cast<int>(routed)}, side));
        for (const Group& group : scenario.armies[side.index()].groups) {
            if (hasBegun || !group.details.has("set-up"))
                continue;
            const Hexes zone = hexesWhere(group.details.record("set-up"), scenario, table.board());
            const auto strays = std::ranges::count_if(table.pieces(), [&](PieceId piece) {
                return table[piece].side == side &&
                       scenario.piece(piece.index())->details.text("group") == group.id &&
                       std::ranges::any_of(table.cellsOf(piece), [&](Cell cell) {
                           return !std::ranges::binary_search(zone, table.board().hex(cell));
                       });
            });
            found.push_back(
                table.event("G-HEX-4"_rule, strays > 0 ? "gboh.remind.strays"_say : "gboh.remind.zone"_say,
                            Count{static_cast<int>(strays)}, side,
                            OwnText{group.details.has("name") ? group.details.text("name") : group.id}));
        }
    }
    house::remind(HouseWorld(table), found);
    return found;
}

} // namespace acies::gboh
