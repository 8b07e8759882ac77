// Every word of the rules for victory: titles, labels, events and the sheet's sentences.
#include "app/text/phrasebooks.h"
#include "app/text/rule_wording.h"

namespace acies::text {
namespace {

// clang-format off
const Phrase victoryRuleLabels[] = {
    {"free-loss", QT_TRANSLATE_NOOP("Rule", "Free loss")},
    {"free-loss?", QT_TRANSLATE_NOOP("Rule", "The first losses of some units give no banner.")},
    {"leader-banners", QT_TRANSLATE_NOOP("Rule", "Leader’s worth")},
    {"leader-banners?", QT_TRANSLATE_NOOP("Rule", "A leader is worth more banners, or none.")},
    {"leader-sudden-death", QT_TRANSLATE_NOOP("Rule", "Irreplaceable leader")},
    {"leader-sudden-death?", QT_TRANSLATE_NOOP("Rule", "A side loses at once when a named leader is killed.")},
    {"reply-turn", QT_TRANSLATE_NOOP("Rule", "Reply turn")},
    {"reply-turn?", QT_TRANSLATE_NOOP("Rule", "The losing side has one more turn in which to force a draw.")},
    {"drawn-by-card", QT_TRANSLATE_NOOP("Rule", "Drawn by a card")},
    {"drawn-by-card?", QT_TRANSLATE_NOOP("Rule", "The battle is drawn when a card is played once too often.")},
    {".plays", QT_TRANSLATE_NOOP("Rule", "Plays")},
    {"hold-to-win", QT_TRANSLATE_NOOP("Rule", "Sudden death by ground")},
    {"hold-to-win?", QT_TRANSLATE_NOOP("Rule", "A side wins when enough of its units stand in some hexes.")},
    {"mission", QT_TRANSLATE_NOOP("Rule", "Mission")},
    {"mission?", QT_TRANSLATE_NOOP("Rule", "A side must bring enough pieces to some hexes.")},
    {"exits", QT_TRANSLATE_NOOP("Rule", "Leaving the board")},
    {"exits?", QT_TRANSLATE_NOOP("Rule", "Pieces exit by given hexes, for banners or for the win.")},
    {".rearguard", QT_TRANSLATE_NOOP("Rule", "Leaders who must wait")},
    {"take-hex", QT_TRANSLATE_NOOP("Rule", "Banner for taking a hex")},
    {"take-hex?", QT_TRANSLATE_NOOP("Rule", "A banner, once and for good, for each objective taken.")},
    {".remove-tile", QT_TRANSLATE_NOOP("Rule", "Remove the tile")},
    {"hold-hexes", QT_TRANSLATE_NOOP("Rule", "Banner for holding hexes")},
    {"hold-hexes?", QT_TRANSLATE_NOOP("Rule", "Banners that last while hexes are held.")},
    {".holding", QT_TRANSLATE_NOOP("Rule", "Must hold")},
    {"turn-limit", QT_TRANSLATE_NOOP("Rule", "Turn limit")},
    {"turn-limit?", QT_TRANSLATE_NOOP("Rule", "The battle ends after so many turns.")},
    {"nightfall", QT_TRANSLATE_NOOP("Rule", "Nightfall")},
    {"nightfall?", QT_TRANSLATE_NOOP("Rule", "Dice decide when the battle ends.")},
    {".needed", QT_TRANSLATE_NOOP("Rule", "Faces needed")},
};

const Phrase victoryRuleEvents[] = {
    {"banner.free-loss", QT_TRANSLATE_NOOP("Event", "This is a free loss for %1, and gives no banner.")},
    {"remind.free-losses", QT_TRANSLATE_N_NOOP("Event", "%1 has %n free loss(es) left.")},
    {"banner.leader", QT_TRANSLATE_N_NOOP("Event", "%1 is worth %n banner(s).")},
    {"victory.leader-lost", QT_TRANSLATE_NOOP("Event", "With %1 dead, his army gives up the fight.")},
    {"remind.leader", QT_TRANSLATE_NOOP("Event", "%1 loses if %2 falls.")},
    {"reply.due", QT_TRANSLATE_NOOP("Event", "%1 has reached its goal. %2 has until the end of its next turn to do the same and draw.")},
    {"reply.failed", QT_TRANSLATE_NOOP("Event", "%1 has not made up the difference.")},
    {"victory.card-draw", QT_TRANSLATE_N_NOOP("Event", "%1 has been played %n time(s), which ends the battle.")},
    {"remind.plays", QT_TRANSLATE_NOOP("Event", "Played %1 of %2 times.")},
    {"victory.holds", QT_TRANSLATE_N_NOOP("Event", "%1 holds the objective with %n unit(s).")},
    {"mission.done", QT_TRANSLATE_N_NOOP("Event", "%1 has %n piece(s) on its objective: the mission is accomplished.")},
    {"remind.mission-done", QT_TRANSLATE_NOOP("Event", "%1 has completed it.")},
    {"piece.exits", QT_TRANSLATE_NOOP("Event", "Leaving the board, for good: %1.")},
    {"use.exit", QT_TRANSLATE_NOOP("Event", "Take %1 off the board")},
    {"victory.all-out", QT_TRANSLATE_NOOP("Event", "All of %1 that survives has left the board.")},
    {"remind.exits", QT_TRANSLATE_NOOP("Event", "%1: %2 off the field, %3 still on it.")},
    {"refuse.no-exit", QT_TRANSLATE_NOOP("Event", "Only a piece that began the turn on an exit hex may leave.")},
    {"refuse.rearguard", QT_TRANSLATE_N_NOOP("Event", "%1 may not leave more than %n unit(s) behind.")},
    {"hex.taken", QT_TRANSLATE_NOOP("Event", "%1 takes %2.")},
    {"hex.razed", QT_TRANSLATE_NOOP("Event", "Take the terrain tile off %1.")},
    {"remind.untaken", QT_TRANSLATE_N_NOOP("Event", "%n hex(es) not yet taken.")},
    {"remind.holding", QT_TRANSLATE_N_NOOP("Event", "%1 holds hexes worth %n banner(s).")},
    {"victory.time", QT_TRANSLATE_N_NOOP("Event", "Each side has had %n turn(s), and time is up.")},
    {"remind.turns", QT_TRANSLATE_NOOP("Event", "Turn %1 of %2.")},
    {"ask.nightfall", QT_TRANSLATE_NOOP("Event", "Nightfall (%2 needed: %1)")},
    {"night.falls", QT_TRANSLATE_NOOP("Event", "Night falls (%1).")},
    {"night.holds-off", QT_TRANSLATE_NOOP("Event", "There is still light to fight by (%1).")},
    {"remind.nightfall", QT_TRANSLATE_NOOP("Event", "Rolled for after each round, from turn %1.")},
};
// clang-format on

} // namespace

RuleWords victoryRuleWords() {
    return {{"Rule", victoryRuleLabels}, {"Event", victoryRuleEvents}};
}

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
                ? tr("Each hex in %2 is worth %n banner(s) while %1 hold it.", nullptr, count("banners"))
                : tr("The hexes in %2 are worth %n banner(s) while %1 hold %3.", nullptr, count("banners")),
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
