#include "model/ancients/aids/lookahead.h"

#include "model/ancients/combat/battles.h"
#include "model/ancients/combat/retreat.h"
#include "model/ancients/special/house_world.h"
#include "model/ancients/turn/card_play.h"
#include "model/ancients/turn/movement.h"
#include "model/house/counts.h"

namespace acies::ancients {
namespace {

int countIn(Battle battle, const Answer& answer, Event::Kind kind) {
    Events events;
    battle.take(answer, &events);
    const auto found = std::ranges::find(events, kind, &Event::kind);
    return found == events.end() ? 0 : found->count();
}

} // namespace

std::vector<Answer> cardsThatMatter(const Battle& battle, const Answer& answer) {
    if (battle.table().isStrict() || battle.state().turn.hasCard() || !battle.prompt().atRest ||
        (answer.verb != Verb::Use && answer.verb != Verb::EndTurn) || battle.whyNot(answer))
        return {};
    const auto endsWith = [&answer](Battle copy) {
        copy.answer(answer);
        return std::tuple(copy.prompt().question.key, copy.state().memory, copy.state().house);
    };
    const auto plainEnd = endsWith(battle);
    std::vector<Answer> plays;
    std::size_t tried = 0;
    for (const CardFigures& figures : battle.rules().cards) {
        const std::optional<Answer> play = playFor(battle.table(), figures.card, answer.piece);
        Battle named = battle;
        if (!play || figures.copiesLast || named.answer(*play))
            continue;
        ++tried;
        if (answer.verb == Verb::Use ? !named.whyNot(answer) : endsWith(named) != plainEnd)
            plays.push_back(*play);
    }
    return plays.size() == tried ? std::vector<Answer>() : plays;
}

Events reminders(const Battle& battle) {
    const Table table = battle.table();
    Events found;
    for (const Answer& option : battle.prompt().options) {
        if (option.verb != Verb::Use || !option.piece)
            continue;
        if (const RuleRef rule = table.rules.specials[option.value]->rule;
            found.empty() || found.back().rule != rule)
            found.push_back(
                table.event(rule, option.cell ? "remind.pick-hex"_say : "remind.pick-piece"_say, option.piece)
                    .as(Event::Kind::Opportunity));
    }
    table.consult(&Special::remind, found);
    house::remind(HouseWorld(table), found);
    return found;
}

bool ralliesNothing(const Battle& battle, const Answer& answer) {
    Battle rallying = battle;
    rallying.take(answer);
    if (rallying.prompt().purpose != Purpose::Rally)
        return answer.verb == Verb::Rally && rallying.prompt().atRest;
    return std::ranges::none_of(allFaces, [&rallying](Face face) {
        Battle rolled = rallying;
        Answer roll{Verb::Roll};
        roll.faces.add(face, rolled.prompt().dice);
        rolled.take(roll);
        return rolled.prompt().offers(Verb::Restore) ||
               !std::ranges::equal(rolled.state().pieces, rallying.state().pieces, {}, &PieceState::blocks,
                                   &PieceState::blocks);
    });
}

std::vector<MoveCost> moveCosts(const Table& table, PieceId piece) {
    const Allowance allowance = allowanceOf(table, piece);
    const bool isReady = isReadyToBattle(table, piece) && table.turn().phase == Phase::Move;
    State after = table.state;
    std::vector<MoveCost> costs;
    for (const Destination& end : destinations(table, piece, allowance))
        costs.push_back({end.cell, end.hexes});
    for (MoveCost& cost : costs) {
        after.pieces[piece.index()].at = cost.cell;
        noteMove(table.rules, after, piece, cost.hexes, allowance);
        cost.forfeitsBattle = isReady && !isReadyToBattle({table.rules, after}, piece);
    }
    return costs;
}

int hexesToRetreat(const Battle& battle, const Answer& ignoring) {
    return countIn(battle, ignoring, Event::Kind::Retreat);
}

int blocksForRetreat(const Battle& battle, const Answer& retreating) {
    return countIn(battle, retreating, Event::Kind::RetreatBlocked);
}

std::vector<Cell> retreatPath(const Table& table, PieceId unit, Cell to) {
    const std::vector<Cell> way = table.isUnit(unit) ? wayBack(table, unit, to) : std::vector<Cell>();
    return way.empty() ? std::vector{table[unit].at, to} : way;
}

} // namespace acies::ancients
