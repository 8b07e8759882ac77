// The sentences of the rules for cards and turns.
#include "app/text/language.h"
#include "app/text/rule_wording.h"

namespace acies::text {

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
