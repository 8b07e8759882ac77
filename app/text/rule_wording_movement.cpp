// The sentences of the rules for movement.
#include "app/text/rule_wording.h"

namespace acies::text {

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
