// The sentences of the rules for victory.
#include "app/text/rule_wording.h"

namespace acies::text {

void RuleWording::victory() {
    if (is("free-loss")) {
        say(tr("No banner is won for the first %n unit(s) that a side loses among %1.", nullptr,
               count("units")),
            {who()});
    } else if (is("leader-banners")) {
        say(tr("Killing %1 is worth %n banner(s).", nullptr, count("banners")), {anyLeader()});
    } else if (is("leader-sudden-death")) {
        say(tr("If %1 is killed, his side loses at once."), {anyLeader()});
    } else if (is("reply-turn")) {
        say(tr("When a side has its banners, play goes on to the end of the enemy’s next turn. If the enemy "
               "has its own by then, the battle is drawn."));
    } else if (is("drawn-by-card")) {
        say(tr("The battle is drawn at once when %1 has been played %n time(s), not counting a Counter Attack.",
               nullptr, count("plays")),
            {cards()});
    } else if (is("hold-to-win")) {
        say(tr("The battle is won at once when %1 of %2 stand in %3."), {number("units"), who(), where()});
    } else if (is("mission")) {
        say(tr("The mission is accomplished once %1 of %2 stand in %3 at the end of an enemy turn."),
            {number("pieces"), who("who", true), where()});
        if (flag("wins"))
            say(tr("That wins the battle."));
    } else if (is("exits")) {
        say(tr("%1 that begin a turn in %2 may be ordered off the board by %3, for good and at no cost in "
               "banners."),
            {who("who", true), where(), has("cards") ? cards() : tr("any card")});
        if (flag("after-mission"))
            say(tr("The mission must be accomplished first."));
        for (const Settings& duty : m_settings.records("rearguard"))
            say(tr("%1 may not leave more than %n unit(s) behind.", nullptr, duty.number("units")),
                {oneOf(terms("leader", duty.words("leaders")))});
        if (count("banners") > 0)
            say(tr("Each unit that leaves wins %n banner(s).", nullptr, count("banners")));
        if (flag("wins"))
            say(tr("%1 wins when all of its survivors have left."), {sideOfWho()});
    } else if (is("take-hex")) {
        say(flag("at-turn-start")
                ? tr("%1 win %n banner(s), once and for good, for each hex in %2 that they hold at the start "
                     "of their turn.",
                     nullptr, count("banners"))
                : tr("%1 win %n banner(s), once and for good, for each hex in %2 that they take.", nullptr,
                     count("banners")),
            {who(), where()});
        if (flag("remove-tile"))
            say(tr("Its tile is then removed."));
    } else if (is("hold-hexes")) {
        say(word("holding") == "each"
                ? tr("%1 have %n banner(s) for each hex that they hold in %2.", nullptr, count("banners"))
                : tr("%1 have %n banner(s) while, of the hexes in %2, they hold %3.", nullptr,
                     count("banners")),
            {who(), where(), term("holding", word("holding"))});
        say(flag("at-turn-start")
                ? tr("A banner comes at the start of their turn, and goes as soon as the ground is lost.")
                : tr("A banner goes as soon as the ground is lost."));
    } else if (is("turn-limit")) {
        say(tr("The battle ends when each side has had %n turn(s).", nullptr, count("turns")));
        sayTimeUp();
    } else if (is("nightfall")) {
        say(tr("From round %1 on, roll %n dice once both sides have had their turn. Night ends the battle if "
               "%2 or more show %3.",
               nullptr, count("dice")),
            {number("from-turn"), number("needed"), term("face", word("face"))});
        sayTimeUp();
    }
}

void RuleWording::sayTimeUp() {
    if (has("winner"))
        say(tr("%1 then wins."), {army(m_settings, "winner")});
    else
        say(word("outcome") == "draw" ? tr("It is then drawn.") : tr("The side with more banners then wins."));
}

} // namespace acies::text
