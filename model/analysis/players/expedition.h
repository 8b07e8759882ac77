#pragma once

#include "model/analysis/players/aims.h"

namespace acies::analysis {

/// Who goes on an army's mission, and where they mean to come at it. Those who stay at home cannot be lost.
struct Expedition {
    /// Nothing if the army has no mission left, or if these weights send everyone by the nearest way.
    static std::optional<Expedition> of(const ancients::Table& table, Side side, const Aims& aims,
                                        const Weights& weights);

    Side side;
    const Aim* aim = nullptr;
    std::vector<PieceId> reserves;
    /// The mean of the hexes that its units have yet to go.
    double steps = 0;
    /// The hex of the goal's rim that it makes for.
    Cell gate;
};

} // namespace acies::analysis
