// How far a piece may go, and where it may end (move.unit and the rules that follow it).
#include "model/ancients/turn/movement.h"

#include "model/ancients/combat/leaders.h"
#include "model/ancients/combat/retreat.h"
#include "model/ancients/special/house_lines.h"

namespace acies::ancients {
namespace {

void applyCard(const Table& table, const CardFigures& card, PieceId piece, Allowance& allowance) {
    const auto raise = [&allowance](int hexes) {
        allowance.move = std::max(allowance.move, hexes);
        allowance.moveAndAttack = std::max(allowance.moveAndAttack, hexes);
    };
    allowance.through = card.through && table.is(piece, groups::lightFoot);
    if (card.pace == CardFigures::Pace::DoubleTime && !table.is(piece, groups::warMachines)) {
        if (allowance.charge > 0)
            allowance.charge = 3;
        else
            raise(2);
    }
    if (card.pace == CardFigures::Pace::MountedCharge && table.is(piece, groups::redMounted))
        raise(3);
}

/// No special rule gets past this.
void capByCard(CardFigures::Pace pace, Allowance& allowance) {
    using enum CardFigures::Pace;
    if (pace < OneHex)
        return;
    allowance.charge = 0;
    if (pace == OneHex)
        allowance.move = std::min(allowance.move, 1);
    else
        allowance = {.move = 2,
                     .moveAndAttack = 2,
                     .moveAndFire = 2,
                     .throughIdle = pace == PartRanks,
                     .fallsBack = pace == Retire};
}

[[gnu::flatten, gnu::noinline]] Allowance allowanceUnderRules(const Table& table, const CardFigures& card,
                                                              PieceId piece, Allowance allowance) {
    table.consult(&Special::allowance, piece, allowance);
    applyCard(table, card, piece, allowance);
    if (!table.rules.house.empty())
        addHouseLines(table, piece, allowance);
    return allowance;
}

} // namespace

Allowance allowanceOf(const Table& table, PieceId piece) {
    const UnitFigures& figures = table.figures(piece);
    Allowance allowance{figures.move, figures.moveAndBattle, figures.moveAndBattle,
                        figures.traits.has(Trait::Charges) ? 2 : 0};
    if (!table.printedCard(piece).changesMoves() && !table.hasSpecialRules())
        return allowance;
    const CardFigures& card =
        table.printedCard(piece).changesMoves() ? table.cardFor(piece) : table.rules.cards[Card::None];
    if (table.hasSpecialRules())
        allowance = allowanceUnderRules(table, card, piece, allowance);
    else
        applyCard(table, card, piece, allowance);
    capByCard(card.pace, allowance);
    return allowance;
}

Refusal whyNotEndIn(const Table& table, PieceId piece, Cell cell) {
    if (const Terrain& terrain = table.terrain(cell); table.is(piece, terrain.barred))
        return table.event(terrain.rule, "refuse.impassable"_say, piece, terrain);
    const PieceId there = table.pieceAt(cell);
    const bool isLeader = table[piece].isLeader();
    if (table[piece].isObject
            ? there || table.objectAt(cell)
            : there && (table[there].side != table[piece].side || (!isLeader && table.unitAt(cell))))
        return table.event(isLeader ? "move.leader"_rule : "move.unit"_rule, "refuse.occupied"_say, cell);
    if (table.leaderAt(cell) && table.leaderAt(table[piece].at))
        return table.event(isLeader ? "move.leader"_rule : "move.pickup"_rule, "refuse.two-leaders"_say, cell);
    return table.objectionToEntry(piece, cell);
}

void makeMove(Game& game, PieceId piece, Cell cell) {
    if (game[piece].isLeader())
        game.put(piece, cell);
    else
        game.move(piece, cell);
    if (game.terrain(cell).marsh)
        game.then(marshTest(piece, cell), leaderChecks());
}

} // namespace acies::ancients
