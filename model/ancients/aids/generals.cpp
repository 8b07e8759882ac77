#include "model/ancients/aids/generals.h"

#include "model/ancients/combat/battles.h"
#include "model/ancients/turn/sequence.h"

namespace acies::ancients {
namespace {

bool hasYetToAct(const Table& table, PieceId piece) {
    if (!table.isActive(piece) || !table[piece].has(Mark::Ordered))
        return false;
    if (table.turn().phase != Phase::Battle)
        return !table[piece].has(Mark::Halted) &&
               (!table.printedCard(piece).noMove || table.playOf(piece).fallback);
    Prompt battles;
    if (table.isUnit(piece))
        offerBattles(table, piece, battles);
    return !battles.options.empty();
}

} // namespace

GeneralsTurn turnOfGeneral(const Table& table, const Prompt& prompt, Section section) {
    using enum GeneralsTurn::Task;
    const Turn& turn = table.turn();
    const bool isArmyCard = turn.plays[0].played != Card::None && turn.plays[0].generals.empty();
    const auto* play = std::ranges::find_if(
        turn.plays, [&](const CardPlay& one) { return isArmyCard || one.generals.has(section); });
    const bool hasPlay = play != turn.plays.end();
    GeneralsTurn found{hasPlay ? play->acting : Card::None, hasPlay ? int{play->copies} : 1};
    if (!table.isStrict() || table.state.over || turn.phase < Phase::Card || turn.phase == Phase::End)
        return found;
    if (turn.phase == Phase::Card) {
        found.task = hasPlay ? Waits : AwaitsCard;
    } else if (turn.phase == Phase::Orders && play == &table.inHand()) {
        found.task = prompt.purpose == Purpose::Initiative ? MayRoll : Orders;
    } else if (turn.phase == Phase::Orders) {
        // The cards are dealt with from left to right, and the rolls after them all.
        const bool isLater = hasPlay && table.inHand().played != Card::None && play > &table.inHand();
        found.task = !hasPlay ? MayRoll : isLater ? Waits : Done;
    } else {
        found.pieces = static_cast<int>(std::ranges::count_if(table.pieces(), [&](PieceId piece) {
            return hasYetToAct(table, piece) && generalOf(table, piece).has(section);
        }));
        found.task = found.pieces == 0 ? Done : turn.phase == Phase::Battle ? Battles : Moves;
    }
    return found;
}

} // namespace acies::ancients
