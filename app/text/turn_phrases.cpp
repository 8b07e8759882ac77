// What the referee reads about set-up, cards, movement, rallies, victory and overrides.
#include "app/text/phrasebooks.h"

namespace acies::text {
namespace {

// clang-format off
const Phrase turnTable[] = {
    {"ask.place", QT_TRANSLATE_NOOP("Turn", "%1: where do you place %2?")},
    {"ask.free", QT_TRANSLATE_NOOP("Turn", "Pick an attacker, then its target.")},
    {"ask.card", QT_TRANSLATE_NOOP("Turn", "%1: which card do you play?")},
    {"ask.draw", QT_TRANSLATE_NOOP("Turn", "%1: which card is drawn?")},
    {"ask.discard", QT_TRANSLATE_N_NOOP("Turn", "%1: discard %n more card(s).")},
    {"ask.order", QT_TRANSLATE_NOOP("Turn", "%1: give the orders for %2.")},
    {"ask.roll-orders", QT_TRANSLATE_NOOP("Turn", "%1 rolls for orders")},
    {"ask.move", QT_TRANSLATE_NOOP("Turn", "%1: which piece moves next?")},
    {"ask.move-to", QT_TRANSLATE_NOOP("Turn", "Choose a hex for %1.")},
    {"ask.battle", QT_TRANSLATE_NOOP("Turn", "%1: which unit battles next?")},
    {"ask.rally", QT_TRANSLATE_NOOP("Turn", "%1 rolls to rally")},
    {"ask.restore", QT_TRANSLATE_NOOP("Turn", "Still to be spent: %1. Which unit regains a block?")},

    {"set-up.placed", QT_TRANSLATE_NOOP("Turn", "Set up: %1.")},
    {"set-up.no-room", QT_TRANSLATE_NOOP("Turn", "There is no room to set up %1; the referee may place the piece.")},
    {"turn.begins", QT_TRANSLATE_NOOP("Turn", "%2, turn %1")},
    {"card.played", QT_TRANSLATE_NOOP("Turn", "%1 plays %2.")},
    {"card.copies", QT_TRANSLATE_NOOP("Turn", "It acts as %1.")},
    {"card.copies-nothing", QT_TRANSLATE_NOOP("Turn", "There is no card to copy.")},
    {"card.empty", QT_TRANSLATE_NOOP("Turn", "The card orders nothing.")},
    {"card.fallback", QT_TRANSLATE_NOOP("Turn", "The army has nothing that %1 calls for, so it orders any one unit instead.")},
    {"order.given", QT_TRANSLATE_NOOP("Turn", "Ordered: %1.")},
    {"order.rolled", QT_TRANSLATE_NOOP("Turn", "The dice for orders show %1.")},
    {"move.made", QT_TRANSLATE_N_NOOP("Turn", "Moved %n hex(es) to %2: %1.")},
    {"deck.deal", QT_TRANSLATE_N_NOOP("Turn", "%1: take %n card(s) from the shuffled deck.")},
    {"deck.deal-with", QT_TRANSLATE_NOOP("Turn", "%1: take a %2 card out of the deck for your opening hand.")},
    {"deck.deal-without", QT_TRANSLATE_NOOP("Turn", "%1: your opening hand may not hold %2. Leave it out of the deal, and shuffle it in afterwards.")},
    {"deck.draw", QT_TRANSLATE_N_NOOP("Turn", "%1: draw %n card(s).")},
    {"deck.exhausted", QT_TRANSLATE_NOOP("Turn", "The draw pile is empty: shuffle the discards into a new one.")},
    {"deck.reshuffle-all", QT_TRANSLATE_NOOP("Turn", "Shuffle the draw pile, the discards and the card just played together.")},

    {"why.orders", QT_TRANSLATE_N_NOOP("Turn", "%n order(s) left.")},
    {"why.orders-in", QT_TRANSLATE_N_NOOP("Turn", "%n order(s) left %1.")},
    {"why.orders-for", QT_TRANSLATE_N_NOOP("Turn", "%n order(s) left for the colour %1.")},
    {"why.rally-dice", QT_TRANSLATE_N_NOOP("Turn", "%n dice, the army’s Command.")},
    {"why.may-rally", QT_TRANSLATE_N_NOOP("Turn", "%1 are %n block(s) short, and may rally.")},
    {"die.restores", QT_TRANSLATE_NOOP("Turn", "a block for %1.")},
    {"die.no-taker", QT_TRANSLATE_NOOP("Turn", "no eligible unit takes it.")},
    {"die.no-rally", QT_TRANSLATE_NOOP("Turn", "restores nothing.")},

    {"use.note", QT_TRANSLATE_NOOP("Turn", "Invoke the note (%1)")},

    {"banner.won", QT_TRANSLATE_N_NOOP("Turn", "%1 wins %n banner(s), making %2 of %3.")},
    {"banner.lost", QT_TRANSLATE_N_NOOP("Turn", "%1 loses %n banner(s), leaving %2 of %3.")},
    {"victory.banners", QT_TRANSLATE_NOOP("Turn", "%1 has all the banners that it needs.")},
    {"victory.both", QT_TRANSLATE_NOOP("Turn", "Both armies have all the banners that they need.")},
    {"result.won", QT_TRANSLATE_NOOP("Turn", "%1 wins the battle.")},
    {"result.endless", QT_TRANSLATE_NOOP("Turn", "The rules went on for %1 steps with no question, so the battle is stopped. Undo, and look at its special rules.")},
    {"result.drawn", QT_TRANSLATE_NOOP("Turn", "The battle is drawn.")},

    {"do.take-blocks", QT_TRANSLATE_N_NOOP("Turn", "%1: take %n block(s) off %2, %3.")},
    {"do.return-blocks", QT_TRANSLATE_N_NOOP("Turn", "%1: give %n block(s) back to %2, %3.")},
    {"do.remove", QT_TRANSLATE_NOOP("Turn", "%1: take %2, %3, off the board.")},
    {"do.place", QT_TRANSLATE_NOOP("Turn", "%1: put %2 on the board, %3.")},
    {"do.move", QT_TRANSLATE_N_NOOP("Turn", "%1: move %2 %n hex(es) %3, to %4.")},
    {"do.spend-pilum", QT_TRANSLATE_NOOP("Turn", "%1: take the pilum marker off %2, %3.")},
    {"do.take-banners", QT_TRANSLATE_N_NOOP("Turn", "%1: take %n banner(s).")},
    {"do.return-banners", QT_TRANSLATE_N_NOOP("Turn", "%1: give back %n banner(s).")},

    {"override.put", QT_TRANSLATE_NOOP("Turn", "The referee puts %1 on %2.")},
    {"override.remove", QT_TRANSLATE_NOOP("Turn", "The referee takes %1 off the board, for no banner.")},
    {"override.blocks", QT_TRANSLATE_N_NOOP("Turn", "The referee sets %1 to %n block(s).")},
    {"override.status", QT_TRANSLATE_NOOP("Turn", "The referee marks %1: %2.")},
    {"override.no-status", QT_TRANSLATE_NOOP("Turn", "The referee takes a mark off %1: %2.")},
    {"override.moved", QT_TRANSLATE_N_NOOP("Turn", "The referee notes a move of %n hex(es) by %1 this turn.")},
    {"override.banners", QT_TRANSLATE_N_NOOP("Turn", "The referee sets %1 to %n banner(s).")},
    {"override.dice", QT_TRANSLATE_N_NOOP("Turn", "The referee sets this roll to %n dice.")},
    {"override.turn", QT_TRANSLATE_NOOP("Turn", "The referee gives the turn to %1.")},
    {"remind.in-place", QT_TRANSLATE_NOOP("Turn", "%1 has %2 of %3 in place.")},
    {"remind.uses", QT_TRANSLATE_N_NOOP("Turn", "%1 has %n use(s) left.")},
    {"remind.uses-from", QT_TRANSLATE_N_NOOP("Turn", "%1 has %n use(s) left, from its turn %2.")},
    {"override.flip-on", QT_TRANSLATE_NOOP("Turn", "For this action, the referee counts %1 as %2.")},
    {"override.flip-off", QT_TRANSLATE_NOOP("Turn", "For this action, the referee does not count %1 as %2.")},
    {"override.free-table", QT_TRANSLATE_NOOP("Turn", "The battle goes on as a free table.")},
    {"retreat.has-room", QT_TRANSLATE_N_NOOP("Turn", "There is room on the table for %1 to retreat %n more hex(es): drag them to where they end.")},
    {"remind.pick-hex", QT_TRANSLATE_NOOP("Turn", "Open now; pick one of the lit hexes.")},
    {"remind.pick-piece", QT_TRANSLATE_NOOP("Turn", "Open now; select a piece that may use it, such as %1.")},

    {"do.take-blocks/brief", QT_TRANSLATE_N_NOOP("Turn", "Take %n block(s) off")},
    {"do.return-blocks/brief", QT_TRANSLATE_N_NOOP("Turn", "Give %n block(s) back")},
    {"do.remove/brief", QT_TRANSLATE_NOOP("Turn", "Take off the board")},
    {"do.place/brief", QT_TRANSLATE_NOOP("Turn", "Put on the board")},
    {"do.move/brief", QT_TRANSLATE_N_NOOP("Turn", "Move %n hex(es) %3, to %4")},
    {"do.move/brief/bare", QT_TRANSLATE_N_NOOP("Turn", "Move %n hex(es) %3")},
    {"do.spend-pilum/brief", QT_TRANSLATE_NOOP("Turn", "Take the pilum marker off")},
    {"do.take-blocks/bare", QT_TRANSLATE_N_NOOP("Turn", "Take %n block(s) off %2.")},
    {"do.return-blocks/bare", QT_TRANSLATE_N_NOOP("Turn", "Give %n block(s) back to %2.")},
    {"do.remove/bare", QT_TRANSLATE_NOOP("Turn", "Take %2 off the board.")},
    {"do.move/bare", QT_TRANSLATE_N_NOOP("Turn", "Move %2 %n hex(es) %3.")},
    {"do.spend-pilum/bare", QT_TRANSLATE_NOOP("Turn", "Take the pilum marker off %2.")},
    {"retreat.made/bare", QT_TRANSLATE_NOOP("Turn", "%1 fall back.")},
    {"evade.made/bare", QT_TRANSLATE_NOOP("Turn", "%1 get away.")},
    {"ask.advance/bare", QT_TRANSLATE_NOOP("Turn", "Do %1 advance?")},
    {"momentum.advanced/bare", QT_TRANSLATE_NOOP("Turn", "%1 advance.")},
};
// clang-format on

} // namespace

Phrasebook turnPhrases() {
    return {"Turn", turnTable};
}

} // namespace acies::text
