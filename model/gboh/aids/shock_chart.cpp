#include "model/gboh/aids/shock_chart.h"

#include "model/gboh/simple/shock.h"
#include "model/gboh/spqr/clash.h"

namespace acies::gboh {

namespace {

std::vector<ShockRow> printedRows(const Table& table) {
    const bool isSimple = table.rules.simple;
    const spqr::Clash clash =
        isSimple ? spqr::Clash{.modifier = simple::shockModifier(table)} : spqr::clashOf(table);
    std::vector<ShockRow> rows;
    for (int die = 0; die < 10; ++die) {
        const int row = (isSimple ? simple::rowFor : spqr::rowFor)(die + table.state.extra + clash.modifier);
        const auto hits = [&](const char* whose) {
            return (isSimple ? table.charts().number("results", std::to_string(row), whose)
                             : table.charts().number(whose, std::to_string(row), std::to_string(clash.column)))
                .value_or(0);
        };
        rows.push_back({row, hits("attacker-hits"), hits("defender-hits")});
    }
    return rows;
}

} // namespace

std::vector<ShockRow> shockChart(const Battle& battle) {
    const bool waits = battle.prompt().kind == Prompt::Kind::Roll && battle.prompt().purpose == Purpose::Shock;
    return waits ? printedRows(battle.table()) : std::vector<ShockRow>();
}

std::vector<ShockRow> shockOutcomes(const Table& table) {
    if (table.rules.simple)
        return printedRows(table);
    const spqr::Clash clash = spqr::clashOf(table);
    std::vector<ShockRow> rows;
    for (int die = 0; die < 10; ++die) {
        const int row = spqr::rowFor(die + clash.modifier);
        const spqr::ShockHits hits = spqr::hitsOf(table, clash, row);
        rows.push_back({row, hits.attacker, hits.defender});
    }
    return rows;
}

} // namespace acies::gboh
