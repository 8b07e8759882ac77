#include "model/gboh/spqr/leader_check.h"

namespace acies::gboh::spqr {
namespace {

struct LeaderCheck {
    PieceId leader;
    bool isCasualty = false;

    bool ask(const Table& table, Prompt& prompt) const {
        return table.onMap(leader) && table.counter(leader).rank != Rank::ElephantLeader &&
               askForDie(table, prompt, leader, isCasualty ? Purpose::LeaderFate : Purpose::LeaderCheck,
                         table.event("F-LDR-1"_rule, isCasualty ? "gboh.ask.fate"_say : "gboh.ask.leader"_say,
                                     leader));
    }
    void take(Game& game, const Answer& answer) const {
        const int die = game.rolled(answer);
        if (!isCasualty && die <= 0)
            return game.then({LeaderCheck{leader, true}});
        if (isCasualty)
            game.note(leader, Deed::Finished);
        if (!isCasualty || die < 7)
            return game.say("F-LDR-1"_rule, isCasualty ? "gboh.leader-finished"_say : "gboh.leader-safe"_say,
                            leader);
        const int charisma = game.rating(leader, Rating::Charisma);
        game.change(leader).hits += std::min(die, 9) - 6;
        if (die < 9 && game[leader].hits < game.counter(leader).initiative)
            return game.say("F-LDR-1"_rule, "gboh.leader-wounded"_say, leader, die - 6);
        game.now.shock.fallen.emplace_back(leader, charisma);
        game.eliminate(leader, "F-LDR-1"_rule);
    }
};

} // namespace

Step leaderCheck(PieceId leader) {
    return LeaderCheck{leader};
}

std::vector<Step> leaderChecks(const Table& table, const Pieces& units) {
    std::vector<Step> steps;
    for (const PieceId leader : table.leadersWith(units))
        steps.emplace_back(LeaderCheck{leader});
    return steps;
}

} // namespace acies::gboh::spqr
