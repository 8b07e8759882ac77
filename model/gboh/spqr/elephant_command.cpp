#include "model/gboh/spqr/elephant_command.h"

#include "model/gboh/pieces/catalogue.h"
#include "model/gboh/turn/moves.h"
#include "model/gboh/turn/reach.h"

namespace acies::gboh::spqr {
namespace {

constexpr RuleId elephantRule = "F-EL-8"_rule;

bool isElephantLeader(const Table& table, PieceId piece) {
    return piece && table.counter(piece).rank == Rank::ElephantLeader;
}

bool isWarElephant(const Table& table, PieceId unit) {
    return table.stands(unit) && table.is(unit, {UnitType::EL}) && !table.counter(unit).isMount;
}

bool isUnruly(const Table& table, PieceId unit) {
    return isWarElephant(table, unit) && table.rules.book.elephantCommand[table[unit].side.index()] &&
           table.did(unit, Deed::Unruly);
}

struct Post {
    Side side;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.state.strict || table.rules.simple || !table.rules.book.elephantCommand[side.index()])
            return false;
        prompt.offer({Verb::Decline});
        PieceId spare;
        Cells posts;
        for (int index = 0; index < table.pieceCount(); ++index) {
            const PieceId leader(index);
            if (!isElephantLeader(table, leader) || table[leader].side != side)
                continue;
            spare = spare || table.onMap(leader) ? spare : leader;
            posts.push_back(table[leader].at);
            if (table.onMap(leader))
                prompt.offer({Verb::Stay, leader});
        }
        for (const PieceId unit : spare ? table.pieces() : Pieces())
            if (isUnruly(table, unit) && table[unit].side == side && !holds(posts, table[unit].at))
                prompt.offer({.verb = Verb::Replace, .piece = spare, .cell = table[unit].at});
        prompt.purpose = Purpose::Posting;
        return prompt.choose(side, table.event(elephantRule, "gboh.ask.elephant-leader"_say, side));
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Stay) {
            game.say(elephantRule, "gboh.elephant-leader-off"_say, answer.piece);
            game.lift(answer.piece);
            game.then({*this});
        } else if (answer.verb == Verb::Replace) {
            game.say(Tone::Instruction, elephantRule, "gboh.elephant-leader-on"_say, answer.piece,
                     game.topAt(answer.cell));
            game.change(answer.piece) = {side, answer.cell};
        }
    }
};

} // namespace

Scenario withElephantLeaders(Scenario scenario) {
    const BookRules book(scenario);
    for (const std::size_t side : {0U, 1U}) {
        Army& army = scenario.armies[side];
        const auto elephant = std::ranges::find(army.units, "EL", &Piece::type);
        const auto isListed = [](const Piece& leader) {
            return counterOf(leader).rank == Rank::ElephantLeader;
        };
        if (scenario.ruleset == "simple" || !book.elephantCommand[side] || elephant == army.units.end() ||
            std::ranges::any_of(army.leaders, isListed))
            continue;
        for (const char* number : {"1", "2"})
            army.leaders.push_back({.id = army.id + "-mahout-" + number,
                                    .name = std::string("Mahout ") + number,
                                    .at = elephant->at,
                                    .details = {{"initiative", 1},
                                                {"range", 0},
                                                {"rank", std::string(rankIds[indexOf(Rank::ElephantLeader)])},
                                                {"known", Words{"initiative", "range", "charisma"}}}});
    }
    return scenario;
}

Step postElephantLeader(Side side) {
    return Post{side};
}

void dismissStrandedElephantLeaders(Game& game) {
    for (int index = 0; holds(game.rules.book.elephantCommand, true) && index < game.pieceCount(); ++index)
        if (const PieceId leader(index); isElephantLeader(game, leader) && game.onMap(leader) &&
                                         !isWarElephant(game, game.topAt(game[leader].at)))
            game.lift(leader);
}

Refusal whyNotDrive(const Table& table, PieceId piece) {
    const PieceId leader = table.sequence().activation.leader;
    if (table.rules.simple || !table.onMap(leader))
        return std::nullopt;
    if (table.isLeader(piece)) {
        const auto wasDriven = [&table](PieceId unit) {
            return isUnruly(table, unit) && table.did(unit, Deed::Moved);
        };
        const bool isBound = isElephantLeader(table, piece) ||
                             (piece == leader && std::ranges::any_of(table.pieces(), wasDriven));
        return isBound ? table.event(elephantRule, "gboh.refuse.stays-with-elephants"_say, piece) : Refusal();
    }
    const PieceId own = table.topAt(table[leader].at);
    const bool rides = isWarElephant(table, own) && table.progress(leader).spent == 0 &&
                       !table.did(leader, Deed::Stays) &&
                       (table.sequence().activation.lines == 0 || table.did(own, Deed::Activated));
    return isUnruly(table, piece) && !rides ? table.event(elephantRule, "gboh.refuse.unruly"_say, piece)
                                            : Refusal();
}

bool isDriven(const Table& table, PieceId unit) {
    return isElephantLeader(table, table.sequence().activation.leader) && table.isUnit(unit) &&
           table.did(unit, Deed::Ordered);
}

Refusal whyNotLeaveElephants(const Table& table) {
    for (const PieceId unit :
         isElephantLeader(table, table.sequence().activation.leader) ? table.pieces() : Pieces())
        if (isDriven(table, unit) && table.stands(unit) && !table.sequence().activation.lineShoots &&
            !table[unit].has(Mark::Rallied) && !table[unit].has(Mark::Pursued) && !whyImmobile(table, unit) &&
            !(table.did(unit, Deed::Stepped) && table.inEnemyZone(unit)) && !Reach(table, unit).ends().empty())
            return table.event(elephantRule, "gboh.refuse.driven"_say, unit);
    return std::nullopt;
}

} // namespace acies::gboh::spqr
