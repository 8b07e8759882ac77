#include "app/club/standings.h"

namespace acies::club {

std::vector<Standing> standingsOf(const files::ClubEvent& event) {
    std::vector<Standing> all;
    const auto of = [&all](const std::string& player) -> Standing& {
        const auto found = std::ranges::find(all, player, &Standing::player);
        return found != all.end() ? *found : all.emplace_back(Standing{player});
    };
    for (const std::string& player : event.players)
        of(player);
    for (const files::Round& round : event.rounds) {
        for (const files::ClubGame& game : round.games) {
            for (int side = 0; game.result && side < 2; ++side) {
                Standing& own = of(game.players[side]);
                (!game.result->winner ? own.draws : game.result->winner == side ? own.wins : own.losses) += 1;
                own.scored += game.result->score[side];
                own.conceded += game.result->score[1 - side];
            }
        }
        if (!round.bye.empty())
            of(round.bye).wins += 1;
    }
    const auto merit = [](const Standing& one) { return std::pair(one.points(), one.scored - one.conceded); };
    std::ranges::stable_sort(all, std::greater(), merit);
    for (int index = 0; index < std::ssize(all); ++index)
        all[index].place =
            index > 0 && merit(all[index]) == merit(all[index - 1]) ? all[index - 1].place : index + 1;
    return all;
}

} // namespace acies::club
