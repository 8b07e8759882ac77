#include "model/gboh/turn/turn_end.h"

#include "model/gboh/spqr/elephant_command.h"
#include "model/gboh/spqr/rout.h"
#include "model/gboh/turn/phases.h"
#include "model/gboh/turn/recovery.h"

namespace acies::gboh {
namespace {

/// F-MIS-6
struct Reload {
    void run(Game& game) const {
        constexpr EnumSet<Mark> shortages{Mark::MissileLow, Mark::MissileNone, Mark::ScreenLow,
                                          Mark::ScreenNone};
        Pieces refilled;
        for (const PieceId unit : game.pieces())
            if (game.stands(unit) && !(game[unit].marks & shortages).empty() && !game.inEnemyZone(unit) &&
                !shooterAt(game, unit, false))
                refilled.push_back(unit);
        for (const PieceId unit : refilled) {
            game.change(unit).marks = game[unit].marks.without(shortages);
            game.say("F-MIS-6"_rule, "gboh.reloads"_say, unit);
        }
    }
};

/// F-VIC, S-VIC-1
struct WithdrawalCheck {
    void run(Game& game) const {
        const RuleId rule = game.rules.simple ? "S-VIC-1"_rule : "F-VIC"_rule;
        if (game.state.strict)
            game.now.sequence.phase = Phase::Withdrawal;
        std::array<int, 2> beyond{-1, -1};
        for (const Side side : bothSides) {
            const auto level = game.rules.withdrawsAt[side.index()];
            const int points = game.state.routPoints[side.index()];
            if (!level || points < *level)
                continue;
            beyond[side.index()] = points - *level;
            game.say(Tone::Result, rule, "gboh.withdraws"_say, side, points, *level);
        }
        if (beyond[0] >= 0 || beyond[1] >= 0) {
            if (game.rules.simple && beyond[0] >= 0 && beyond[1] >= 0)
                game.caution(Point::BothWithdraw, rule, "gboh.both-withdraw-borrowed"_say);
            return game.finish(beyond[0] == beyond[1] ? Side() : Side(beyond[0] < beyond[1] ? 0 : 1), rule);
        }
        for (PieceState& piece : game.now.pieces) {
            piece.marks = piece.marks.without({Mark::Rallied, Mark::Pursued, Mark::Fought});
            piece.setMoved(false);
        }
        game.now.rallyAttempts.clear();
        game.now.turn += 1;
        if (game.state.strict && !game.rules.simple)
            return beginGameTurn(game);
        if (game.state.strict) {
            clearPhase(game);
            game.now.sequence.phase = Phase::Seizure;
            return;
        }
        if (game.rules.simple)
            game.now.side = other(game.state.side);
        game.announceTurn(house::When::TurnStart);
        if (!game.rules.simple)
            return game.report(Event::Kind::TurnBegins, Tone::Heading, "F-SEQ"_rule, "gboh.turn-begins"_say,
                               game.state.turn);
        game.report(Event::Kind::TurnBegins, Tone::Heading, "S-SEQ-1"_rule, "turn.begins"_say, game.state.turn,
                    game.state.side);
    }
};

struct TurnEnds {
    void run(Game& game) const { game.announceTurn(house::When::TurnEnd); }
};

/// F-ROUT-5
struct RoutMovement {
    void run(Game& game) const {
        std::vector<Step> steps;
        for (const PieceId unit : game.pieces()) {
            if (game.rules.simple || !game.isUnit(unit) || game.stands(unit))
                continue;
            const Pieces stack = game.stackOf(unit);
            if (game.is(unit, {UnitType::PH}))
                game.eliminate(unit, "F-ROUT-5"_rule);
            else if (unit == *std::ranges::find_if(stack, [&game](PieceId one) { return !game.stands(one); }))
                steps.push_back(spqr::runOn(unit));
        }
        if (game.tracksAmmunition())
            steps.emplace_back(Reload{});
        for (const Side side : bothSides)
            steps.push_back(spqr::postElephantLeader(side));
        steps.emplace_back(TurnEnds{});
        steps.emplace_back(WithdrawalCheck{});
        game.then(steps);
    }
};

} // namespace

Step withdrawalCheck() {
    return WithdrawalCheck{};
}

Step turnEnd() {
    return RoutMovement{};
}

} // namespace acies::gboh
