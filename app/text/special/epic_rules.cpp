// Every word of Epic and of changes to the deck: titles, labels, events, terms and the sheet's sentences.
#include "app/text/language.h"
#include "app/text/phrasebooks.h"
#include "app/text/rule_wording.h"

namespace acies::text {
namespace {

// clang-format off
const Phrase epicRuleLabels[] = {
    {"epic", QT_TRANSLATE_NOOP("Rule", "Epic")},
    {"epic?", QT_TRANSLATE_NOOP("Rule", "A commander gives up to three cards a turn to his three generals.")},
    {".deck", QT_TRANSLATE_NOOP("Rule", "Deck")},
    {".flag-retreat", QT_TRANSLATE_NOOP("Rule", "A general’s flag sends a unit back (unconfirmed)")},
    {".victim-picked-by", QT_TRANSLATE_NOOP("Rule", "The unit that suffers is picked by (unconfirmed)")},
    {"deck-change", QT_TRANSLATE_NOOP("Rule", "Changed deck")},
    {"deck-change?", QT_TRANSLATE_NOOP("Rule", "The deck has more copies of some cards, or fewer, or none.")},
    {".copies", QT_TRANSLATE_NOOP("Rule", "Copies")},
    {"house-rule.like", QT_TRANSLATE_NOOP("Rule", "It gives the orders of")},
};

const Phrase epicRuleEvents[] = {
    {"ask.cards", QT_TRANSLATE_NOOP("Event", "%1: play an army card, or the first of up to three field cards.")},
    {"ask.further-card", QT_TRANSLATE_NOOP("Event", "%1: is there a further field card?")},
    {"ask.general-orders", QT_TRANSLATE_NOOP("Event", "%1, %2: give the orders for %3.")},
    {"ask.initiative", QT_TRANSLATE_NOOP("Event", "%1, %2: with no card, he may roll for initiative.")},
    {"ask.victim-of-flag", QT_TRANSLATE_NOOP("Event", "%1: which unit of this section retreats (%2)?")},
    {"ask.victim-of-sword", QT_TRANSLATE_NOOP("Event", "%1: which unit of this section loses a block (%2)?")},
    {"why.initiative", QT_TRANSLATE_NOOP("Event", "A colour orders a unit of that colour, and a helmet any piece. A flag makes a unit retreat, and a sword costs one a block.")},
    {"why.victim-unconfirmed", QT_TRANSLATE_NOOP("Event", "Who picks the unit is unconfirmed, and is a setting of the Epic rule.")},
    {"epic.flag-unconfirmed", QT_TRANSLATE_NOOP("Event", "How far it retreats is unconfirmed, and is a setting of the Epic rule.")},
    {"epic.thirds", QT_TRANSLATE_NOOP("Event", "The section lines divide the board in thirds. That is unconfirmed; a scenario can state its own.")},
    {"epic.given", QT_TRANSLATE_NOOP("Event", "%1 plays %2 (%3).")},
    {"epic.given-again", QT_TRANSLATE_NOOP("Event", "%1 plays a second %2 (%3).")},
    {"epic.rolled", QT_TRANSLATE_NOOP("Event", "Initiative (%1): %2.")},
    {"epic.declined", QT_TRANSLATE_NOOP("Event", "Initiative (%1): no roll.")},
    {"epic.no-taker", QT_TRANSLATE_NOOP("Event", "No piece of this section fits that face, so nothing happens.")},
    {"epic.no-battle", QT_TRANSLATE_NOOP("Event", "No battle this turn for %1.")},
    {"deck.draw-and-keep", QT_TRANSLATE_N_NOOP("Event", "%1: draw %n card(s), and discard one of them.")},
    {"refuse.army-card-alone", QT_TRANSLATE_NOOP("Event", "An army card is played alone, and a field card has been played already.")},
    {"refuse.general-has-card", QT_TRANSLATE_NOOP("Event", "%2 has been played there already (%1). Only a second copy of a section card may join it.")},
    {"refuse.three-field-cards", QT_TRANSLATE_NOOP("Event", "That would count as more than three field cards.")},
    {"refuse.nothing-to-counter", QT_TRANSLATE_NOOP("Event", "A Counter Attack copies the enemy’s army card, or the card of the general opposite. There was none.")},
    {"refuse.no-card-yet", QT_TRANSLATE_NOOP("Event", "The commander must play at least one card.")},
    {"refuse.not-for-generals", QT_TRANSLATE_NOOP("Event", "%1 cannot be played in that way.")},
    {"refuse.other-section", QT_TRANSLATE_NOOP("Event", "These orders are for another section (%2), so they do not reach %1.")},
};

const Phrase epicTermsTable[] = {
    {"generals/left", QT_TRANSLATE_NOOP("EpicTerm", "left general")},
    {"generals/centre", QT_TRANSLATE_NOOP("EpicTerm", "centre general")},
    {"generals/right", QT_TRANSLATE_NOOP("EpicTerm", "right general")},
    {"generals/left-centre", QT_TRANSLATE_NOOP("EpicTerm", "left and centre generals")},
    {"generals/left-right", QT_TRANSLATE_NOOP("EpicTerm", "left and right generals")},
    {"generals/centre-right", QT_TRANSLATE_NOOP("EpicTerm", "centre and right generals")},
    {"generals/all", QT_TRANSLATE_NOOP("EpicTerm", "all three generals")},
    {"generals/", QT_TRANSLATE_NOOP("EpicTerm", "the whole army")},
    {"deck/standard", QT_TRANSLATE_NOOP("EpicTerm", "the ordinary 60 cards")},
    {"deck/epic", QT_TRANSLATE_NOOP("EpicTerm", "the Epic deck of 100 cards")},
    {"flag-retreat/one-flag", QT_TRANSLATE_NOOP("EpicTerm", "as for one flag")},
    {"flag-retreat/its-move", QT_TRANSLATE_NOOP("EpicTerm", "by its full move")},
    {"picker/general", QT_TRANSLATE_NOOP("EpicTerm", "the general himself")},
    {"picker/enemy", QT_TRANSLATE_NOOP("EpicTerm", "the enemy")},
    {"card/one-left", QT_TRANSLATE_NOOP("EpicTerm", "Order One Unit Left")},
    {"card/one-centre", QT_TRANSLATE_NOOP("EpicTerm", "Order One Unit Center")},
    {"card/one-right", QT_TRANSLATE_NOOP("EpicTerm", "Order One Unit Right")},
    {"card/coordinated-advance", QT_TRANSLATE_NOOP("EpicTerm", "Coordinated Advance")},
    {"card/part-ranks", QT_TRANSLATE_NOOP("EpicTerm", "Part Ranks and Pass Through")},
    {"card/retire-and-reform", QT_TRANSLATE_NOOP("EpicTerm", "Retire and Reform")},
    {"card/initiative", QT_TRANSLATE_NOOP("EpicTerm", "his own initiative")},
};
// clang-format on

} // namespace

RuleWords epicRuleWords() {
    return {{"Rule", epicRuleLabels}, {"Event", epicRuleEvents}};
}

Phrasebook epicTerms() {
    return {"EpicTerm", epicTermsTable};
}

void RuleWording::epicAndDeck() {
    if (is("epic")) {
        say(tr("This is an Epic battle, played with %1. Each turn the commander plays one army card, or up to "
               "three "
               "field cards for his generals."),
            {term("deck", word("deck"))});
        say(tr("Unconfirmed: after a general’s flag a unit retreats %1, and %2 picks the unit that a flag or "
               "sword "
               "falls on."),
            {term("flag-retreat", word("flag-retreat")), term("picker", word("victim-picked-by"))});
    } else if (is("deck-change")) {
        say(count("copies") == 0
                ? tr("Take these cards out of the deck: %1.")
                : tr("The deck has %n copy(s) of each of these cards: %1.", nullptr, count("copies")),
            {allOf(names("card", "cards"))});
    }
}

} // namespace acies::text
