// Every word of the special rules of Great Battles of History that Ancients does not share.
#include "app/text/language.h"
#include "app/text/phrasebooks.h"
#include "app/text/rule_wording.h"

namespace acies::text {
namespace {

// clang-format off
const Phrase gbohRuleLabels[] = {
    {".on-a-roll", QT_TRANSLATE_NOOP("Rule", "Only on a roll of at most")},
    {"independent-subordinates", QT_TRANSLATE_NOOP("Rule", "Independent subordinates")},
    {"independent-subordinates?", QT_TRANSLATE_NOOP("Rule", "SPQR: they need no leave for a first line command.")},
    {"elephant-command", QT_TRANSLATE_NOOP("Rule", "Elephant command")},
    {"elephant-command?", QT_TRANSLATE_NOOP("Rule", "SPQR, optional: after their first orders, elephants need a leader among them.")},
    {"engaged", QT_TRANSLATE_NOOP("Rule", "Engaged")},
    {"engaged?", QT_TRANSLATE_NOOP("Rule", "SPQR, optional: units that a shock leaves in contact must fight on.")},
    {"pursuit-ratings", QT_TRANSLATE_NOOP("Rule", "Pursuit ratings")},
    {"pursuit-ratings?", QT_TRANSLATE_NOOP("Rule", "SPQR, optional: cavalry checks for pursuit by its type, and not by its TQ.")},
    {"double-depth", QT_TRANSLATE_NOOP("Rule", "Double-depth phalanxes")},
    {"double-depth?", QT_TRANSLATE_NOOP("Rule", "SPQR: two phalanxes may stand in the same hexes.")},
    {"triarii-doctrine", QT_TRANSLATE_NOOP("Rule", "Triarii doctrine")},
    {"triarii-doctrine?", QT_TRANSLATE_NOOP("Rule", "SPQR: the triarii stay back until they are needed.")},
};
// clang-format on

} // namespace

RuleWords gbohRuleWords() {
    return {{"Rule", gbohRuleLabels}, {}};
}

void RuleWording::greatBattles() {
    // The book's own rules are worded once, for the sheet and for the referee's reasons.
    const auto sayRules = [this](std::initializer_list<const char*> ids) {
        for (const char* id : ids)
            m_sentences.append(ruleTexts().find(id));
    };
    if (has("army"))
        say(tr("For %1 alone."), {army()});
    if (is("engaged")) {
        sayRules({"F-ENG-1", "F-ENG-2", "F-ENG-3", "F-ENG-4"});
    } else if (is("elephant-command")) {
        sayRules({"F-EL-8"});
    } else if (is("double-depth")) {
        sayRules({"F-DD-1", "F-DD-2", "F-DD-3", "F-DD-4", "F-DD-5"});
    } else if (is("triarii-doctrine")) {
        sayRules({"F-ROME-6"});
    } else if (is("independent-subordinates")) {
        sayRules({"F-ROME-5"});
    } else if (is("pursuit-ratings")) {
        say(tr("Cavalry pursues on a roll above 5 if it is LC or LN, and otherwise above 3. Add 1 for "
               "Numidians and 2 after foot. Subtract a leader’s charisma, and 1 in an enemy zone of control."));
    } else if (is("reinforcements")) {
        m_settings.set({"who", Settings{{"group", word("group")}}});
        say(has("on-a-roll") ? tr("%1 wait off the map. From turn %2 on, roll as each turn starts: they enter "
                                  "on %3 or less.")
                             : tr("%1 wait off the map until turn %2 starts."),
            {who("who", true), number("from-turn"), number("on-a-roll")});
        say(has("where") ? tr("They enter in %1.") : tr("They enter where the map shows them."), {where()});
    } else if (is("turn-limit")) {
        say(tr("The battle ends after %n turn(s). The army with fewer rout points then wins.", nullptr,
               count("turns")));
    } else if (is("note")) {
        say(QStringLiteral("%1"), {authorsText(m_scenario, word("text"))});
    }
}

} // namespace acies::text
