#include "model/gboh/pieces/totals.h"

#include "model/gboh/pieces/catalogue.h"

namespace acies::gboh {

Totals totalsOf(const Army& army) {
    Totals totals;
    for (const Piece& unit : army.units) {
        const Counter counter = counterOf(unit);
        totals.units += 1;
        totals.size += counter.size;
        totals.routPoints += counter.routPoints();
    }
    if (const auto percent = army.council.limit("rout-ratio"))
        totals.withdrawsAt = std::max(10, (totals.routPoints * *percent + 500) / 1000 * 10);
    return totals;
}

std::optional<int> withdrawalLevel(const Army& army) {
    return army.council.has("withdraws-at") ? army.council.limit("withdraws-at") : totalsOf(army).withdrawsAt;
}

} // namespace acies::gboh
