#include "model/gboh/spqr/leader_elephant.h"

#include "model/gboh/spqr/leader_check.h"
#include "model/gboh/spqr/rampage.h"

namespace acies::gboh::spqr {
namespace {

constexpr RuleId mountRule = "F-EL-7"_rule;

void stampede(Game& game, PieceId elephant) {
    game.change(elephant).hits = 0;
    game.mark(elephant, Mark::Routed);
    game.then({rampage(elephant, {})});
}

struct Grief {
    PieceId elephant;

    bool ask(const Table& table, Prompt& prompt) const {
        return table.onMap(elephant) && !table[elephant].has(Mark::Routed) &&
               askForDie(table, prompt, elephant, Purpose::Rampage,
                         table.event(mountRule, "gboh.ask.grief"_say, elephant));
    }
    void take(Game& game, const Answer& answer) const {
        if (game.rolled(answer) >= 7)
            return stampede(game, elephant);
        game.say(Tone::Loss, mountRule, "gboh.led-away"_say, elephant);
        game.lift(elephant);
    }
};

struct Spill {
    static void run(Game& game) {
        for (const PieceId unit : game.shock().defenders) {
            const Pieces mounts = game.stands(unit) ? mountsWith(game, {unit}) : Pieces();
            const int beyond = game[unit].hits - game.tq(unit);
            if (mounts.empty() || beyond <= 0)
                continue;
            const PieceId elephant = mounts.front();
            game.say(mountRule, "gboh.spills"_say, unit);
            game.change(unit).hits -= beyond;
            game.hit(elephant, beyond, mountRule);
            if (game[elephant].hits >= game.tq(elephant))
                stampede(game, elephant);
        }
    }
};

} // namespace

void keepMountsWithRiders(Game& game) {
    for (const auto& [elephant, rider] : game.rules.armies.mounts) {
        if (!game.onMap(elephant) || !game.riderOf(elephant) || game[elephant].has(Mark::Routed))
            continue;
        game.change(elephant).at = game[rider].at;
        if (game.isTuckedAway(elephant))
            game.change(elephant).facing = game[game.topAt(game[rider].at)].facing;
    }
}

std::vector<Step> afterLossOfMountOrRider(const Table& table, PieceId piece) {
    if (const PieceId elephant = table.mountOf(piece))
        return {Grief{elephant}};
    const PieceId rider = table.riderOf(piece);
    return rider ? std::vector{leaderCheck(rider)} : std::vector<Step>();
}

Pieces mountsWith(const Table& table, const Pieces& units) {
    Pieces found;
    for (const PieceId leader : table.rules.armies.mounts.empty() ? Pieces() : table.leadersWith(units))
        if (const PieceId elephant = table.mountOf(leader); elephant && table.isTuckedAway(elephant))
            found.push_back(elephant);
    return found;
}

Step spillOntoMounts() {
    return Spill{};
}

} // namespace acies::gboh::spqr
