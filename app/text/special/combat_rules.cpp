// Every word of the rules for leaders, combat and elites: titles, labels, events and the sheet's sentences.
#include "app/text/phrasebooks.h"
#include "app/text/rule_wording.h"

namespace acies::text {
namespace {

// clang-format off
const Phrase combatRuleLabels[] = {
    {"leader-cancels-sword", QT_TRANSLATE_NOOP("Rule", "Leaders cancel swords")},
    {"leader-cancels-sword?", QT_TRANSLATE_NOOP("Rule", "An attached leader cancels a sword, in place of a flag or as well.")},
    {".both", QT_TRANSLATE_NOOP("Rule", "Cancel a sword and a flag")},
    {"helmet-limit", QT_TRANSLATE_NOOP("Rule", "Helmet limit")},
    {"helmet-limit?", QT_TRANSLATE_NOOP("Rule", "Only so many helmets hit in one roll.")},
    {".great-helmets", QT_TRANSLATE_NOOP("Rule", "Helmets with a great leader")},
    {".great-when-adjacent", QT_TRANSLATE_NOOP("Rule", "Great leaders help adjacent units too")},
    {".helmets", QT_TRANSLATE_NOOP("Rule", "Helmets that hit")},
    {"own-unit-helmets", QT_TRANSLATE_NOOP("Rule", "Junior leaders")},
    {"own-unit-helmets?", QT_TRANSLATE_NOOP("Rule", "Some leaders give helmet hits only to their own unit.")},
    {"rival-forces", QT_TRANSLATE_NOOP("Rule", "Rival forces")},
    {"rival-forces?", QT_TRANSLATE_NOOP("Rule", "The forces of one army share no card and no leader.")},
    {"swords-hit", QT_TRANSLATE_NOOP("Rule", "Swords hit")},
    {"swords-hit?", QT_TRANSLATE_NOOP("Rule", "Units hit on swords where they otherwise would not.")},
    {".fire-against", QT_TRANSLATE_NOOP("Rule", "In fire, only against")},
    {".fire-range", QT_TRANSLATE_NOOP("Rule", "In fire, only up to range")},
    {"outflanking", QT_TRANSLATE_NOOP("Rule", "Outflanking")},
    {"outflanking?", QT_TRANSLATE_NOOP("Rule", "A surrounded unit battles back weakly.")},
    {".most-dice", QT_TRANSLATE_NOOP("Rule", "Most dice")},
    {"extra-dice", QT_TRANSLATE_NOOP("Rule", "Extra dice")},
    {"extra-dice?", QT_TRANSLATE_NOOP("Rule", "Units roll more dice, or fewer.")},
    {"missiles", QT_TRANSLATE_NOOP("Rule", "Missiles")},
    {"missiles?", QT_TRANSLATE_NOOP("Rule", "Units fire that otherwise could not, or fire farther.")},
    {"may-evade", QT_TRANSLATE_NOOP("Rule", "May evade")},
    {"may-evade?", QT_TRANSLATE_NOOP("Rule", "Units evade attackers that they otherwise could not.")},
    {"retreat-distance", QT_TRANSLATE_NOOP("Rule", "Retreat distance")},
    {"retreat-distance?", QT_TRANSLATE_NOOP("Rule", "Units retreat another distance for each flag.")},
    {"pilum", QT_TRANSLATE_NOOP("Rule", "Pila")},
    {"pilum?", QT_TRANSLATE_NOOP("Rule", "Each legionary unit has one volley, thrown before its first close combat.")},
    {".darken-dice", QT_TRANSLATE_NOOP("Rule", "Dice under Darken the Sky")},
    {"legions", QT_TRANSLATE_NOOP("Rule", "Marian and Julian legions")},
    {"legions?", QT_TRANSLATE_NOOP("Rule", "Legionaries throw pila as missiles, and Julian ones march faster.")},
    {".drill", QT_TRANSLATE_NOOP("Rule", "Drill")},
    {"elite", QT_TRANSLATE_NOOP("Rule", "Elite units")},
    {"elite?", QT_TRANSLATE_NOOP("Rule", "Units score helmets by themselves, or ignore swords and flags.")},
    {".helmets-hit", QT_TRANSLATE_NOOP("Rule", "Helmets hit with no leader")},
};

const Phrase combatRuleEvents[] = {
    {"die.helmet-limit", QT_TRANSLATE_N_NOOP("Event", "a miss; no more than %n helmet(s) can hit.")},
    {"die.helmet-own-unit", QT_TRANSLATE_NOOP("Event", "a miss; helmets from %1 serve only the unit in the same hex.")},
    {"refuse.rival-hex", QT_TRANSLATE_NOOP("Event", "%1 will not enter the hex of a rival’s unit, %2.")},
    {"die.sword-special", QT_TRANSLATE_NOOP("Event", "a hit, by this unit’s special rule.")},
    {"die.sword-not-here", QT_TRANSLATE_NOOP("Event", "a miss; this unit’s swords do not hit this target at this range.")},
    {"dice.outflanked", QT_TRANSLATE_NOOP("Event", "Outflanked: half the dice, rounded up, and no more than %1.")},
    {"die.helmet-outflanked", QT_TRANSLATE_NOOP("Event", "a miss; the unit is outflanked.")},
    {"pilum.thrown", QT_TRANSLATE_NOOP("Event", "%1 throw their pila at %2.")},
    {"ask.pilum", QT_TRANSLATE_NOOP("Event", "Pila of %1 at %2")},
    {"why.pilum", QT_TRANSLATE_NOOP("Event", "Swords and %1 hit, and a flag counts as usual.")},
    {"use.pilum", QT_TRANSLATE_NOOP("Event", "%1 throw pila at %2")},
    {"refuse.no-pilum", QT_TRANSLATE_NOOP("Event", "That unit has no pila to throw.")},
    {"die.helmet-elite", QT_TRANSLATE_NOOP("Event", "a hit; this unit needs no leader.")},
    {"die.sword-elite", QT_TRANSLATE_NOOP("Event", "ignored, by the target’s special rule.")},
    {"flag.elite", QT_TRANSLATE_NOOP("Event", "One flag can be ignored, by the unit’s special rule.")},
};
// clang-format on

} // namespace

RuleWords combatRuleWords() {
    return {{"Rule", combatRuleLabels}, {"Event", combatRuleEvents}};
}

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
        say(!has("who") ? tr("A unit is outflanked if each of the six hexes around it holds or touches an "
                             "enemy unit; never at the edge of the board. It then battles back with half its "
                             "dice, rounded up, %2 at most, and its helmets miss.")
                        : tr("%1 are outflanked if each of the six hexes around them holds or touches an enemy "
                             "unit; never at the edge of the board. They then battle back with half their "
                             "dice, rounded up, %2 at most, and their helmets miss."),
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
