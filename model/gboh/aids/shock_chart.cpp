#include "model/gboh/aids/shock_chart.h"

#include "model/gboh/simple/shock.h"
#include "model/gboh/spqr/clash.h"

namespace acies::gboh {

std::vector<ShockRow> shockChart(const Battle& battle) {
    if (battle.prompt().kind != Prompt::Kind::Roll || battle.prompt().purpose != Purpose::Shock)
        return {};
    const Table table = battle.table();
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

} // namespace acies::gboh
