#include "model/gboh/turn/free_table.h"

#include "model/gboh/combat/declaration.h"
#include "model/gboh/combat/missiles.h"
#include "model/gboh/combat/shock.h"
#include "model/gboh/turn/recovery.h"

#include "model/gboh/spqr/engaged.h"
#include "model/gboh/spqr/rally.h"
#include "model/gboh/spqr/scorpions.h"
#include "model/gboh/spqr/shying.h"
#include "model/gboh/turn/turn_end.h"

namespace acies::gboh {
namespace {

struct NextAction {
    static Refusal whyNot(const Table& table, const Answer& answer) {
        if (answer.verb == Verb::Restore && answer.piece)
            return whyNotRecover(table, answer.piece);
        if (!answer.piece || !answer.target)
            return std::nullopt;
        if (answer.verb == Verb::Attack)
            return whyNotShock(table, shockBetween(table, {answer.piece}, {answer.target}));
        if (answer.verb == Verb::Fire || answer.verb == Verb::FireScreen)
            return whyNotFire(table, Shooter::of(answer), answer.target);
        return answer.verb == Verb::Rally ? spqr::whyNotRally(table, answer.piece, answer.target)
                                          : std::nullopt;
    }

    bool ask(const Table& table, Prompt& prompt) const {
        const auto consider = [&](bool worthAsking, const Answer& answer) {
            if (worthAsking && !whyNot(table, answer))
                prompt.offerTo(table[answer.piece].side, answer);
        };
        prompt.offer({Verb::EndTurn});
        const Pieces pieces = table.pieces();
        for (const PieceId piece : pieces) {
            const bool stands = table.stands(piece);
            consider(stands && table[piece].hits > 0, {Verb::Restore, piece});
            consider(stands && !spqr::whyNotChangeMode(table, piece), {Verb::ChangeMode, piece});
            for (const Answer& way : spqr::waysToDisengage(table, piece))
                consider(true, way);
            const bool isLeader = !table.isUnit(piece);
            for (const PieceId target : pieces) {
                if (table[piece].side == table[target].side) {
                    if (isLeader)
                        consider(table[target].has(Mark::Routed), {Verb::Rally, piece, target});
                } else if (stands && table.distance(piece, table[target].at) <= longestShot + 1) {
                    consider(table.isUnit(target) && table.distance(piece, target) == 1,
                             {Verb::Attack, piece, target});
                    consider(table.hasMissiles(piece) && isTarget(table, target), {Verb::Fire, piece, target});
                    consider(hasScreen(table, piece) && table.isUnit(target) && isTarget(table, target),
                             {Verb::FireScreen, piece, target});
                    consider(spqr::frightens(table, piece, target), {Verb::Approach, piece, target});
                }
            }
        }
        prompt.atRest = true;
        return prompt.choose(table.state.side, table.event(table.rules.simple ? "S-SEQ-1"_rule : "F-SEQ"_rule,
                                                           "gboh.ask.free"_say));
    }

    void take(Game& game, const Answer& answer) const {
        struct Stop {
            PieceId unit;
            void run(Game& game) const { game.change(unit).setMoved(false); }
        };
        switch (answer.verb) {
        case Verb::Attack:
            game.say(Tone::Heading, game.rules.simple ? "S-SHK-1"_rule : "F-SHK"_rule, "combat.declared"_say,
                     answer.piece, answer.target);
            return fight(game, shockBetween(game, {answer.piece}, {answer.target}));
        case Verb::Fire:
            game.say(Tone::Heading, "F-MIS"_rule, "fire.declared"_say, answer.piece, answer.target);
            // One that shoots from a distance has not moved into contact, so its move is no charge.
            if (game.distance(answer.piece, answer.target) > 1)
                game.then({Stop{answer.piece}});
            return game.then({fire(answer.piece, answer.target)});
        case Verb::FireScreen:
            game.say(Tone::Heading, "F-EL-2"_rule, "fire.declared"_say, answer.piece, answer.target);
            return game.then({fire(Shooter::of(answer), answer.target)});
        case Verb::Approach:
            game.say(Tone::Heading, "F-EL-5"_rule, "gboh.approaches"_say, answer.piece, answer.target);
            return game.then({spqr::fright(answer.piece, answer.target)});
        case Verb::Disengage: return spqr::disengage(game, answer.piece, answer.cell);
        case Verb::ChangeMode: return spqr::changeMode(game, answer.piece);
        case Verb::Rally: return game.then({spqr::rally(answer.piece, answer.target)});
        case Verb::Restore: recover(game, answer.piece); return;
        default: return game.then({turnEnd()});
        }
    }
};

} // namespace

Step freeTable() {
    return NextAction{};
}

} // namespace acies::gboh
