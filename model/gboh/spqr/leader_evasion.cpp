#include "model/gboh/spqr/leader_evasion.h"

#include "model/gboh/turn/movement.h"

namespace acies::gboh::spqr {
namespace {

constexpr int slipHexes = 3;

bool isAlone(const Table& table, PieceId leader) {
    return std::ranges::none_of(table.unitsAt(table[leader].at),
                                [&](PieceId unit) { return table[unit].side == table[leader].side; });
}

struct LeaderEvasion {
    PieceId leader;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.onMap(leader) || !maySlipAway(table, leader))
            return false;
        const Side side = table[leader].side;
        std::vector<Way> ways =
            distinct(waysOf(table, leader, [&](const Way& /*from*/, Direction /*way*/, Way& next) {
                const Pieces there = table.unitsAt(next.at.front());
                return !next.stopped && std::ssize(next.path) <= slipHexes &&
                       next.at.front() != table[leader].at &&
                       (there.empty() ? !table.isControlledBy(other(side), next.at.front())
                                      : table[there.front()].side == side);
            }));
        std::erase_if(ways, [&](const Way& way) {
            return std::ranges::any_of(table.pieces(), [&](PieceId enemy) {
                return table.isUnit(enemy) && table[enemy].side != side && table.distance(enemy, leader) == 1 &&
                       table.distance(enemy, way.at.front()) <= 1;
            });
        });
        const auto danger = [&](const Way& way) {
            int nearest = table.board().size();
            for (const PieceId enemy : table.pieces())
                if (table.isUnit(enemy) && table[enemy].side != side)
                    nearest = std::min(nearest, table.distance(enemy, way.at.front()));
            return std::pair(table.unitsAt(way.at.front()).empty(), -nearest);
        };
        std::ranges::stable_sort(ways, {}, danger);
        for (const Way& way : ways)
            prompt.offer({.verb = Verb::Retreat, .piece = leader, .cell = way.at.front()});
        if (isAlone(table, leader) || ways.empty())
            prompt.offer({Verb::Decline});
        prompt.piece = leader;
        return prompt.choose(
            side,
            table.event("F-LDR-2"_rule,
                        isAlone(table, leader) ? "gboh.ask.slip-alone"_say : "gboh.ask.slip"_say, leader));
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.cell) {
            game.say("F-LDR-2"_rule, "gboh.slips"_say, leader, answer.cell);
            game.change(leader).at = answer.cell;
        } else if (isAlone(game, leader)) {
            game.say(Tone::Loss, "F-LDR-2"_rule, "gboh.overrun"_say, leader);
            game.eliminate(leader, "F-LDR-2"_rule);
        }
    }
};

} // namespace

bool maySlipAway(const Table& table, PieceId leader) {
    return !table.mountOf(leader) && !table.isEngaged(leader) &&
           table.counter(leader).rank != Rank::ElephantLeader;
}

Step leaderEvasion(PieceId leader) {
    return LeaderEvasion{leader};
}

std::vector<Step> leaderEvasionsFrom(const Table& table, Side mover, const Cells& cells, int within) {
    std::vector<Step> steps;
    for (const PieceId leader : table.pieces())
        if (!table.isUnit(leader) && table[leader].side != mover && isAlone(table, leader) &&
            std::ranges::any_of(cells, [&](Cell cell) { return table.distance(leader, cell) <= within; }))
            steps.push_back(leaderEvasion(leader));
    return steps;
}

} // namespace acies::gboh::spqr
