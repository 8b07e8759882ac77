// Every word of the rules for cards and turns: titles, labels, events and the sheet's sentences.
#include "app/text/language.h"
#include "app/text/phrasebooks.h"
#include "app/text/rule_wording.h"

namespace acies::text {
namespace {

// clang-format off
const Phrase cardsRuleLabels[] = {
    {"card-change", QT_TRANSLATE_NOOP("Rule", "Changed card")},
    {"card-change?", QT_TRANSLATE_NOOP("Rule", "A card’s orders, sections or dice change.")},
    {".close-dice", QT_TRANSLATE_NOOP("Rule", "Extra dice in close combat")},
    {".extra-orders", QT_TRANSLATE_NOOP("Rule", "Extra orders")},
    {".fire-dice", QT_TRANSLATE_NOOP("Rule", "Extra dice in fire")},
    {"opening-hand", QT_TRANSLATE_NOOP("Rule", "Opening hand")},
    {"opening-hand?", QT_TRANSLATE_NOOP("Rule", "Cards that a first hand must hold, or may not.")},
    {".without", QT_TRANSLATE_NOOP("Rule", "Without")},
    {"opening-hand.with", QT_TRANSLATE_NOOP("Rule", "With")},
    {"hand-size", QT_TRANSLATE_NOOP("Rule", "Changing Command")},
    {"hand-size?", QT_TRANSLATE_NOOP("Rule", "A hand grows or shrinks, by turn or when a leader dies.")},
    {".change", QT_TRANSLATE_NOOP("Rule", "Change in Command")},
    {".on-losing", QT_TRANSLATE_NOOP("Rule", "On losing these leaders")},
    {"pass-turn", QT_TRANSLATE_NOOP("Rule", "Pass turn")},
    {"pass-turn?", QT_TRANSLATE_NOOP("Rule", "A side changes cards in place of its turn.")},
    {".not-in-a-row", QT_TRANSLATE_NOOP("Rule", "Never straight after a pass")},
    {".shuffle", QT_TRANSLATE_NOOP("Rule", "Shuffle the draw pile afterwards")},
    {"rally-swords", QT_TRANSLATE_NOOP("Rule", "Swords rally")},
    {"rally-swords?", QT_TRANSLATE_NOOP("Rule", "Swords on the Rally card restore blocks.")},
    {"line-rally", QT_TRANSLATE_NOOP("Rule", "Line rally")},
    {"line-rally?", QT_TRANSLATE_NOOP("Rule", "After some cards, idle units near a leader roll to regain a block.")},
    {".great-reach", QT_TRANSLATE_NOOP("Rule", "Reach of a great leader")},
    {".reach", QT_TRANSLATE_NOOP("Rule", "Reach in linked hexes")},
    {".sword-types", QT_TRANSLATE_NOOP("Rule", "A sword serves")},
    {".sword-units", QT_TRANSLATE_NOOP("Rule", "Units for each sword")},
    {"note", QT_TRANSLATE_NOOP("Rule", "Note")},
    {"note?", QT_TRANSLATE_NOOP("Rule", "Your own words, printed on the sheet and shown to the referee.")},
    {".on-turn", QT_TRANSLATE_NOOP("Rule", "Only on turn")},
    {".shown", QT_TRANSLATE_NOOP("Rule", "Shown to the referee")},
    {".uses", QT_TRANSLATE_NOOP("Rule", "Uses in a battle")},
};

const Phrase cardsRuleEvents[] = {
    {"hand.changed", QT_TRANSLATE_N_NOOP("Event", "%1: your Command is now %n card(s). Draw up to it at the end of a turn, and draw nothing while you hold more.")},
    {"pass.declared", QT_TRANSLATE_N_NOOP("Event", "%1 passes: discard %n card(s) and draw as many.")},
    {"pass.shuffle", QT_TRANSLATE_NOOP("Event", "Shuffle the draw pile, but not the discards.")},
    {"use.pass", QT_TRANSLATE_N_NOOP("Event", "Pass, and change %n card(s)")},
    {"refuse.pass-in-a-row", QT_TRANSLATE_NOOP("Event", "No one may pass straight after a pass, his own or the enemy’s.")},
    {"refuse.pass-leaderless", QT_TRANSLATE_NOOP("Event", "%1 has lost the leader that it needs in order to pass.")},
    {"line-rally.rolled", QT_TRANSLATE_NOOP("Event", "%1 rallies its line: %2.")},
    {"use.line-rally", QT_TRANSLATE_NOOP("Event", "Rally the line (%1)")},
    {"refuse.has-acted", QT_TRANSLATE_NOOP("Event", "%1 have moved or battled this turn.")},
    {"note", QT_TRANSLATE_NOOP("Event", "%1")},
    {"note.used", QT_TRANSLATE_NOOP("Event", "%1 invokes this rule (use %2): %3")},
};
// clang-format on

} // namespace

RuleWords cardsRuleWords() {
    return {{"Rule", cardsRuleLabels}, {"Event", cardsRuleEvents}};
}

void RuleWording::cardsAndTurns() {
    const auto signedNumber = [this](const char* key) {
        return (count(key) > 0 ? u'+' : u'−') + QString::number(std::abs(count(key)));
    };
    if (is("card-change")) {
        QStringList changes;
        for (const auto& [key, pattern] : {std::pair("orders", tr("it gives %1 orders at most")),
                                           std::pair("left", tr("its orders on the left are %1")),
                                           std::pair("centre", tr("its orders in the centre are %1")),
                                           std::pair("right", tr("its orders on the right are %1"))})
            if (has(key))
                changes.append(filled(pattern, {number(key)}));
        for (const auto& [key, pattern] :
             {std::pair("extra-orders", tr("its orders, or the dice rolled for them, change by %1")),
              std::pair("close-dice", tr("its units’ attack dice change by %1")),
              std::pair("fire-dice", tr("its units’ fire dice change by %1"))})
            if (count(key) != 0)
                changes.append(filled(pattern, {signedNumber(key)}));
        if (has("also"))
            changes.append(filled(tr("it may also order %1"), {who("also")}));
        say(tr("When %1 plays %2, %3."), {has("army") ? army() : tr("either side"), cards(),
                                          changes.isEmpty() ? tr("nothing changes") : allOf(changes)});
        if (has("while"))
            say(tr("This lasts while %1 is on the board."), {anyLeader("while")});
    } else if (is("opening-hand")) {
        if (has("with"))
            say(tr("%1 starts with %2 in hand, and draws the rest."), {army(), allOf(names("card", "with"))});
        if (has("without"))
            say(tr("%1 starts without %2, which is shuffled into the deck after the deal."),
                {army(), cards("without")});
        if (!has("with") && !has("without"))
            say(tr("The opening hands are dealt as usual."));
    } else if (is("hand-size")) {
        say(has("on-losing")
                ? tr("The Command of %1 changes by %2 when it loses %4.")
                : tr("The Command of %1 changes by %2 at the start of its turn %3, for %n turn(s) running.",
                     nullptr, count("times")),
            {army(), signedNumber("change"), number("from-turn"), anyLeader("on-losing")});
        say(tr("A side draws up to its Command at the end of a turn, and draws nothing while it holds more."));
    } else if (is("pass-turn")) {
        say(tr("From its turn %2 on, %1 may pass in place of its turn, discarding %n card(s) and drawing as "
               "many.",
               nullptr, count("discards")),
            {army(), number("from-turn")});
        if (flag("shuffle"))
            say(tr("The draw pile is then shuffled."));
        if (has("times"))
            say(tr("A side may pass %n time(s) in the battle.", nullptr, count("times")));
        if (flag("not-in-a-row"))
            say(tr("It may not pass in two of its turns running, or straight after an enemy pass."));
        if (has("while"))
            say(tr("It needs %1 on the board."), {anyLeader("while")});
    } else if (is("rally-swords")) {
        say(tr("On the Rally card, %1 may use a sword to restore a block to any eligible unit."), {army()});
    } else if (is("line-rally")) {
        say(tr("At the end of a turn under %1, roll %n dice for %2 that have lost blocks, have neither moved "
               "nor battled, and are within %3 linked hexes of a leader.",
               nullptr, count("dice")),
            {cards(), who(), number("reach")});
        if (has("great-leaders"))
            say(tr("From %1 the reach is %2."), {anyLeader("great-leaders"), number("great-reach")});
        say(tr("Each may regain one block: on its colour, on a helmet, or on a flag if it then retreats in "
               "full. A sword serves up to %n unit(s) of %1.",
               nullptr, count("sword-units")),
            {oneOf(names("unit", "sword-types"))});
    } else if (is("note")) {
        say(QStringLiteral("%1"), {authorsText(m_scenario, word("text"))});
        if (has("uses"))
            say(tr("%1 may invoke this %n time(s).", nullptr, count("uses")), {army()});
        if (count("banners") > 0)
            say(tr("It is worth %n banner(s) each time.", nullptr, count("banners")));
    }
}

} // namespace acies::text
