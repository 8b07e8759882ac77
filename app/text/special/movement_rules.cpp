// Every word of the rules for movement: titles, labels, events and the sheet's sentences.
#include "app/text/phrasebooks.h"
#include "app/text/rule_wording.h"

namespace acies::text {
namespace {

// clang-format off
const Phrase movementRuleLabels[] = {
    {"extra-move", QT_TRANSLATE_NOOP("Rule", "Longer move")},
    {"extra-move?", QT_TRANSLATE_NOOP("Rule", "Units move farther.")},
    {"march", QT_TRANSLATE_NOOP("Rule", "March")},
    {"march?", QT_TRANSLATE_NOOP("Rule", "Units move farther while they keep away from the enemy.")},
    {".avoid", QT_TRANSLATE_NOOP("Rule", "May not enter")},
    {".except-cards", QT_TRANSLATE_NOOP("Rule", "Not under these cards")},
    {"held", QT_TRANSLATE_NOOP("Rule", "Held in place")},
    {"held?", QT_TRANSLATE_NOOP("Rule", "Pieces may not move, for the first turns or at all.")},
    {"barred-hexes", QT_TRANSLATE_NOOP("Rule", "Barred hexes")},
    {"barred-hexes?", QT_TRANSLATE_NOOP("Rule", "Units may not enter some hexes, or battle into them.")},
    {".battles-too", QT_TRANSLATE_NOOP("Rule", "No attacks or fire into them either")},
    {"reserve-move", QT_TRANSLATE_NOOP("Rule", "Reserve move")},
    {"reserve-move?", QT_TRANSLATE_NOOP("Rule", "A free move before the card, a few times in a battle.")},
    {"relief", QT_TRANSLATE_NOOP("Rule", "Relief")},
    {"relief?", QT_TRANSLATE_NOOP("Rule", "Two neighbours change places for one order.")},
    {"refuge", QT_TRANSLATE_NOOP("Rule", "Taking refuge")},
    {"refuge?", QT_TRANSLATE_NOOP("Rule", "Units make a stand until a leader relieves them.")},
    {"general-withdrawal", QT_TRANSLATE_NOOP("Rule", "General withdrawal")},
    {"general-withdrawal?", QT_TRANSLATE_NOOP("Rule", "Once, in place of a turn, the whole army falls back.")},
    {".stay-in", QT_TRANSLATE_NOOP("Rule", "Pieces stay in")},
    {"returning-units", QT_TRANSLATE_NOOP("Rule", "Returning units")},
    {"returning-units?", QT_TRANSLATE_NOOP("Rule", "Eliminated units come back, each in place of an order.")},
    {".cavalry-each-turn", QT_TRANSLATE_NOOP("Rule", "Cavalry in a turn")},
    {".cavalry-of-each-type", QT_TRANSLATE_NOOP("Rule", "Cavalry of each type in a battle")},
    {".each-turn", QT_TRANSLATE_NOOP("Rule", "Units in a turn")},
    {"reinforcements", QT_TRANSLATE_NOOP("Rule", "Reinforcements")},
    {"reinforcements?", QT_TRANSLATE_NOOP("Rule", "A group waits off the board, and enters later.")},
};

const Phrase movementRuleEvents[] = {
    {"refuse.held", QT_TRANSLATE_NOOP("Event", "No move is allowed to %1 in this battle.")},
    {"refuse.held-until", QT_TRANSLATE_NOOP("Event", "No move is allowed to %1 before turn %2.")},
    {"refuse.barred", QT_TRANSLATE_NOOP("Event", "%2 is barred to %1.")},
    {"reserve.declared", QT_TRANSLATE_NOOP("Event", "%1 brings up its reserve.")},
    {"reserve.moved", QT_TRANSLATE_NOOP("Event", "%1 come up to %2.")},
    {"use.reserve", QT_TRANSLATE_NOOP("Event", "Bring up the reserve")},
    {"refuse.no-reserve", QT_TRANSLATE_NOOP("Event", "No unit of the reserve is free to move.")},
    {"relief.made", QT_TRANSLATE_NOOP("Event", "%1 change places with %2.")},
    {"use.relief", QT_TRANSLATE_NOOP("Event", "Swap %1 with %2")},
    {"refuse.no-pair", QT_TRANSLATE_NOOP("Event", "Only two adjacent units of the kinds that the rule names may change places.")},
    {"refuse.both-engaged", QT_TRANSLATE_NOOP("Event", "At least one of the two must have no enemy unit adjacent.")},
    {"refuse.swapped", QT_TRANSLATE_NOOP("Event", "%1 have changed places this turn, and may not battle in this way.")},
    {"dice.at-refuge", QT_TRANSLATE_NOOP("Event", "Only 1 die at a unit in refuge.")},
    {"dice.from-refuge", QT_TRANSLATE_NOOP("Event", "1 die more from a refuge.")},
    {"die.sword-refuge", QT_TRANSLATE_NOOP("Event", "ignored; the target is in refuge.")},
    {"flag.refuge", QT_TRANSLATE_NOOP("Event", "%1 are in refuge, and ignore every flag.")},
    {"ask.refuge", QT_TRANSLATE_NOOP("Event", "%1: does any unit take refuge?")},
    {"refuge.taken", QT_TRANSLATE_NOOP("Event", "%1 take refuge.")},
    {"refuge.relieved", QT_TRANSLATE_NOOP("Event", "%1 are relieved, and no longer in refuge.")},
    {"refuse.no-refuge", QT_TRANSLATE_NOOP("Event", "There is no refuge for %1 here.")},
    {"refuse.not-idle", QT_TRANSLATE_NOOP("Event", "%1 may take refuge only if they have not moved or battled, and no enemy unit is adjacent.")},
    {"refuse.in-refuge", QT_TRANSLATE_NOOP("Event", "%1 are in refuge, and move only when a Leadership card relieves them.")},
    {"refuse.just-took-refuge", QT_TRANSLATE_NOOP("Event", "%1 took refuge last turn, and cannot be relieved so soon.")},
    {"refuse.fire-at-refuge", QT_TRANSLATE_NOOP("Event", "%1 have moved, so they cannot fire at a unit in refuge.")},
    {"ask.withdraw", QT_TRANSLATE_NOOP("Event", "%1: which piece withdraws next?")},
    {"ask.withdraw-to", QT_TRANSLATE_NOOP("Event", "Choose where to withdraw %1.")},
    {"ask.recover", QT_TRANSLATE_N_NOOP("Event", "Units that withdrew the whole way may recover: %n more block(s) to give.")},
    {"withdrawal.declared", QT_TRANSLATE_NOOP("Event", "%1 orders a general withdrawal.")},
    {"withdrawal.blocked", QT_TRANSLATE_NOOP("Event", "%1 cannot withdraw at all.")},
    {"use.withdrawal", QT_TRANSLATE_NOOP("Event", "Order a general withdrawal")},
    {"unit.returns", QT_TRANSLATE_NOOP("Event", "%1 return to the battle at full strength.")},
    {"use.return", QT_TRANSLATE_NOOP("Event", "Bring %1 back at %2")},
    {"remind.returns", QT_TRANSLATE_N_NOOP("Event", "%1 may bring back %n more unit(s) this turn.")},
    {"refuse.cannot-return", QT_TRANSLATE_NOOP("Event", "Only an eliminated unit that the rule names can return.")},
    {"refuse.returns-this-turn", QT_TRANSLATE_N_NOOP("Event", "No more than %n unit(s) may return in a turn.")},
    {"refuse.returns-cavalry", QT_TRANSLATE_NOOP("Event", "The limit on returning cavalry keeps out %1.")},
    {"refuse.return-hex", QT_TRANSLATE_NOOP("Event", "A unit returns to an empty entry hex with no enemy unit adjacent.")},
    {"piece.arrives", QT_TRANSLATE_NOOP("Event", "Arriving on the field: %1.")},
};
// clang-format on

} // namespace

RuleWords movementRuleWords() {
    return {{"Rule", movementRuleLabels}, {"Event", movementRuleEvents}};
}

void RuleWording::movement() {
    if (is("extra-move")) {
        say(flag("may-attack") ? tr("%1 may move %n hex(es) and still attack.", nullptr, count("hexes"))
                               : tr("%1 may move %n hex(es) if they do not battle.", nullptr, count("hexes")),
            {who()});
    } else if (is("march")) {
        say(tr("%1 may move %n hex(es) if they neither start in nor enter a hex beside an enemy unit.", nullptr,
               count("hexes")),
            {who()});
        if (has("avoid"))
            say(tr("Such a move may not enter %1."), {where("avoid")});
        if (has("except-cards"))
            say(tr("It is not allowed under %1."), {cards("except-cards")});
    } else if (is("held")) {
        say(has("turns")
                ? tr("%1 may not move or advance for %n turn(s) of their side.", nullptr, count("turns"))
                : tr("%1 may not move or advance."),
            {who("who", true)});
    } else if (is("barred-hexes")) {
        say(flag("battles-too") ? tr("%1 may not move, advance, attack or fire into %2.")
                                : tr("%1 may not move or advance into %2."),
            {who(), where()});
    } else if (is("reserve-move")) {
        say(tr("Before the card is played, %1 may each move up to %n hex(es), neither starting in nor entering "
               "a hex beside an enemy unit. The card may then order them as usual.",
               nullptr, count("hexes")),
            {who()});
        say(tr("This may be done %n time(s) in the battle, from that side’s turn %1 on.", nullptr,
               count("times")),
            {number("from-turn")});
    } else if (is("relief")) {
        say(tr("Under %1, one order lets two adjacent units change places, if one of them has no enemy unit "
               "adjacent. This is open to %2."),
            {has("cards") ? cards() : tr("any card"),
             has("also") ? filled(tr("%1, and to %2"), {who(), who("also")}) : who()});
        say(flag("may-attack") ? tr("They may then attack, but not fire.")
                               : tr("They may not battle that turn."));
    } else if (is("refuge")) {
        say(tr("At the end of their turn, %1 in %2 that have not moved or battled, and have no enemy unit "
               "adjacent, may take refuge and regain a block."),
            {who(), where()});
        if (flag("after-mission"))
            say(tr("The mission must be accomplished first."));
        say(tr("A unit in refuge ignores every flag and the first sword of an attack, is never outflanked, and "
               "battles back with 1 die more. Only unmoved units may fire at it, with 1 die. It moves only "
               "under a Leadership card, which ends the refuge, and not in the very next turn."));
    } else if (is("general-withdrawal")) {
        say(tr("Once, from its turn %2 on, %1 may withdraw in place of its turn: every piece retreats from 1 "
               "to %3 hexes, and a unit that cannot loses a block."),
            {army(), number("from-turn"), number("hexes")});
        if (has("stay-in"))
            say(tr("Pieces in %1 stay."), {where("stay-in")});
        if (count("recover") > 0)
            say(tr("Of those that went the whole way, %n unit(s) may then regain a block.", nullptr,
                   count("recover")));
    } else if (is("returning-units")) {
        say(tr("Under %3, %1 that were eliminated may return at full strength, each in place of an order, to "
               "an empty hex in %2 with no enemy unit adjacent. They do nothing else that turn."),
            {who(), where(), has("cards") ? cards() : tr("any card")});
        say(tr("A turn allows %n unit(s), and no more than %1 of cavalry.", nullptr, count("each-turn")),
            {number("cavalry-each-turn")});
        if (has("cavalry-of-each-type"))
            say(tr("Of each type of cavalry, only %n unit(s) may return in the battle.", nullptr,
                   count("cavalry-of-each-type")));
    } else if (is("reinforcements")) {
        m_settings.set({"who", Settings{{"group", word("group")}}});
        say(has("cards") ? tr("%1 wait off the board until their side plays %3, from its turn %2 on.")
                         : tr("%1 wait off the board until the start of their side’s turn %2."),
            {who("who", true), number("from-turn"), cards()});
        say(has("where") ? tr("They enter in %1.") : tr("They enter where the map shows them."), {where()});
    }
}

} // namespace acies::text
