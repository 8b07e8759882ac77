// The sentences of the rules for leaders, combat and elites.
#include "app/text/rule_wording.h"

namespace acies::text {

void RuleWording::combat() {
    if (is("leader-cancels-sword")) {
        say(tr("%1, if attached, may cancel one sword hit on his unit in each roll, in place of ignoring a "
               "flag."),
            {anyLeader()});
        if (has("both"))
            say(tr("%1 may do both."), {allOf(names("leader", "both"))});
    } else if (is("helmet-limit")) {
        say(tr("No more than %n helmet(s) can hit in one roll.", nullptr, count("helmets")));
        if (has("great-leaders"))
            say(flag("great-when-adjacent") ? tr("With %1 attached or adjacent, the limit is %2.")
                                            : tr("With %1 attached, the limit is %2."),
                {anyLeader("great-leaders"), number("great-helmets")});
    } else if (is("own-unit-helmets")) {
        say(tr("Helmet hits from %1 serve only the unit in the same hex."), {anyLeader()});
    } else if (is("rival-forces")) {
        say(tr("%1 may order only one of its forces with each card. A leader never moves into the hex of "
               "another force’s unit, and gives it no helmets, support, rally or link."),
            {army()});
    } else if (is("swords-hit")) {
        QStringList when = names("strike", "when");
        if (when.removeOne(term("strike", "fire"))) {
            const QString firing = has("fire-against") ? filled(tr("firing at %1"), {who("fire-against")})
                                                       : term("strike", "fire");
            when.prepend(has("fire-range") ? filled(tr("%1 within range %2"), {firing, number("fire-range")})
                                           : firing);
        }
        say(tr("%1 hit on swords when %2."), {who(), oneOf(when)});
    } else if (is("outflanking")) {
        say(tr("%1 are outflanked if each of the six hexes around them holds or touches an enemy unit; never "
               "at the edge of the board. They then battle back with half their dice, rounded up, %2 at most, "
               "and their helmets miss."),
            {who(), number("most-dice")});
    } else if (is("extra-dice")) {
        const QString when = oneOf(names("strike", "when"));
        say(count("dice") < 0
                ? tr("%1 roll %n dice fewer when %2.", nullptr, -count("dice"))
                : tr("%1 roll %n dice more, above any terrain limit, when %2.", nullptr, count("dice")),
            {who(), when});
        if (has("against"))
            say(tr("This holds only against %1."), {who("against")});
    } else if (is("missiles")) {
        say(has("dice") ? tr("%1 may fire at up to range %2, always with %n dice.", nullptr, count("dice"))
                        : tr("%1 may fire at up to range %2, with 2 dice, or 1 after moving."),
            {who(), number("range")});
    } else if (is("may-evade")) {
        say(tr("%1 may evade when attacked by %2."), {who(), who("against")});
    } else if (is("retreat-distance")) {
        say(tr("%1 retreat %n hex(es) for each flag.", nullptr, count("hexes")), {who()});
    } else if (is("pilum")) {
        say(tr("%1 start with a pilum marker. Before its first close combat, unless the defender evades, each "
               "spends it to roll %n dice, the attacker first: colours, swords and flags count. If that kills "
               "a unit or drives it back, the attack is over.",
               nullptr, count("dice")),
            {who()});
        if (count("darken-dice") > 0)
            say(tr("Under Darken the Sky a unit may instead throw %n dice at an adjacent enemy unit.", nullptr,
                   count("darken-dice")));
    } else if (is("legions")) {
        say(tr("%1 may fire 1 die at range 2, even after moving a hex."), {who()});
        if (word("drill") == "julian")
            say(tr("They may instead move 2 hexes and not battle."));
    } else if (is("elite")) {
        say(tr("%1 are elite."), {who()});
        if (flag("helmets-hit"))
            say(tr("Their helmets hit in close combat with no leader near."));
        if (count("swords-ignored") > 0)
            say(tr("They ignore %n sword(s) in close combat.", nullptr, count("swords-ignored")));
        if (count("flags-ignored") > 0)
            say(tr("They may ignore %n flag(s).", nullptr, count("flags-ignored")));
    }
}

} // namespace acies::text
