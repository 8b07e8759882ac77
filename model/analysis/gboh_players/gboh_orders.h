// What the tactical player of Great Battles does in one orders phase, or one player turn's moves.
#pragma once

#include "model/analysis/gboh_players/gboh_appraisal.h"
#include "model/gboh/battle.h"

#include <set>

namespace acies::analysis {

class GbohOrders {
public:
    /// What has been weighed in this phase, so that it is not weighed again after each order.
    struct Weighed {
        std::set<PieceId> moves;
        std::set<PieceId> lines;
        std::set<PieceId> sequels;
    };

    GbohOrders(const gboh::Battle& battle, bool isGreedy, Weighed& weighed);

    /// Nothing once no order is worth giving.
    std::optional<Answer> next();

private:
    std::optional<Answer> allowed(const Answer& answer) const;
    /// Turns and shots for those that have moved.
    std::optional<Answer> sequel();
    std::optional<Answer> shot(PieceId unit) const;
    /// The line that needs an order most, if that is more than `least`.
    std::optional<Answer> lineCommand(double least) const;
    std::optional<Answer> lineMove(PieceId unit);
    std::optional<Answer> unitOrder(PieceId unit);
    std::optional<Answer> leaderMove(double least);
    /// At a glance, how much a unit needs an order.
    double needOf(PieceId unit) const;
    int gapOf(PieceId unit) const;

    const gboh::Battle& m_battle;
    gboh::Table m_table;
    GbohAppraisal m_appraisal;
    Weighed& m_weighed;
    bool m_isGreedy;

    gboh::Pieces m_awaiting;
};

} // namespace acies::analysis
