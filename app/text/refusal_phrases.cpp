// Why an answer is refused.
#include "app/text/phrasebooks.h"

namespace acies::text {
namespace {

// clang-format off
const Phrase refusalTable[] = {
    {"refuse.no-flip", QT_TRANSLATE_NOOP("Refusal", "A circumstance is flipped at a free table, for a roll that it bears on.")},
    {"refuse.other-seat", QT_TRANSLATE_NOOP("Refusal", "That is for another seat to say.")},
    {"refuse.passed", QT_TRANSLATE_NOOP("Refusal", "That question has been answered already.")},
    {"refuse.reaction", QT_TRANSLATE_NOOP("Refusal", "The defender has yet to say whether it strikes first.")},
    {"refuse.not-now", QT_TRANSLATE_NOOP("Refusal", "That cannot be done at this point.")},
    {"refuse.over", QT_TRANSLATE_NOOP("Refusal", "The battle is over.")},
    {"refuse.no-such-thing", QT_TRANSLATE_NOOP("Refusal", "There is no such piece, hex or army in this battle.")},
    {"refuse.no-such-rule", QT_TRANSLATE_NOOP("Refusal", "This battle has no such special rule.")},
    {"refuse.dice", QT_TRANSLATE_N_NOOP("Refusal", "This roll takes %n dice, not %1.")},
    {"refuse.no-roll", QT_TRANSLATE_NOOP("Refusal", "No roll is waiting.")},
    {"refuse.range", QT_TRANSLATE_NOOP("Refusal", "The number must be from 0 to %1.")},
    {"refuse.off-board", QT_TRANSLATE_NOOP("Refusal", "Not on the board: %1.")},
    {"refuse.record-full", QT_TRANSLATE_NOOP("Refusal", "A saved battle holds no more than %1 answers.")},

    {"refuse.not-a-unit", QT_TRANSLATE_NOOP("Refusal", "Only a unit on the board can battle; leaders never do.")},
    {"refuse.not-enemy", QT_TRANSLATE_NOOP("Refusal", "The target must be an enemy on the board.")},
    {"refuse.attached-leader", QT_TRANSLATE_NOOP("Refusal", "%1 is with a unit, and cannot be singled out.")},
    {"refuse.not-adjacent", QT_TRANSLATE_NOOP("Refusal", "Close combat needs an adjacent target, and there is a gap before %1.")},
    {"refuse.battled", QT_TRANSLATE_NOOP("Refusal", "%1 have battled this turn already.")},
    {"refuse.no-dice", QT_TRANSLATE_NOOP("Refusal", "%1 would have no dice to roll.")},
    {"refuse.card-no-fire", QT_TRANSLATE_NOOP("Refusal", "No unit may fire under %1.")},
    {"refuse.card-no-attack", QT_TRANSLATE_NOOP("Refusal", "No unit may attack in close combat under %1.")},
    {"refuse.moved-too-far", QT_TRANSLATE_N_NOOP("Refusal", "%1 have moved %n hex(es), too far for this kind of battle.")},
    {"refuse.just-entered", QT_TRANSLATE_NOOP("Refusal", "%1 cannot battle in the turn that they enter the %2.")},
    {"refuse.no-missiles", QT_TRANSLATE_NOOP("Refusal", "%1 have no missiles, so they can only attack an adjacent enemy.")},
    {"refuse.engaged", QT_TRANSLATE_NOOP("Refusal", "%1 cannot fire while an enemy unit is adjacent.")},
    {"refuse.out-of-range", QT_TRANSLATE_N_NOOP("Refusal", "It is %n hex(es) to %1, and the unit fires from 2 to %2.")},
    {"refuse.wall-approach", QT_TRANSLATE_NOOP("Refusal", "%1 may attack a wall only if they began the turn beside it.")},
    {"refuse.charged", QT_TRANSLATE_NOOP("Refusal", "%1 have charged, and must attack.")},
    {"refuse.evade-type", QT_TRANSLATE_NOOP("Refusal", "%1 may not evade %2.")},
    {"refuse.evade-room", QT_TRANSLATE_NOOP("Refusal", "%1 have no open hex behind them to evade into.")},
    {"refuse.evade-to", QT_TRANSLATE_NOOP("Refusal", "%1 must evade two hexes toward their own edge, or one if there is no way to a second.")},
    {"refuse.retreat", QT_TRANSLATE_N_NOOP("Refusal", "%1 must retreat the whole %n hex(es) toward their own edge if any path allows it, or else as far as they can.")},
    {"refuse.leader-evade", QT_TRANSLATE_NOOP("Refusal", "%1 must evade one to three hexes toward his own edge, and cannot stop with an enemy or another leader.")},

    {"refuse.not-yours", QT_TRANSLATE_NOOP("Refusal", "That is no piece of %1 on the board.")},
    {"refuse.not-held", QT_TRANSLATE_NOOP("Refusal", "%1 cannot be holding %2.")},
    {"refuse.all-played", QT_TRANSLATE_NOOP("Refusal", "Every copy of %1 is in the discards.")},
    {"refuse.not-ordered", QT_TRANSLATE_NOOP("Refusal", "There is no order for %1.")},
    {"refuse.ordered", QT_TRANSLATE_NOOP("Refusal", "No further order can be given to %1 this turn.")},
    {"refuse.not-called", QT_TRANSLATE_NOOP("Refusal", "%1 does not order %2.")},
    {"refuse.no-order-left", QT_TRANSLATE_NOOP("Refusal", "%1 has no order left for that piece.")},
    {"refuse.fallback-leader", QT_TRANSLATE_NOOP("Refusal", "The single order must go to a unit.")},
    {"refuse.wrong-section", QT_TRANSLATE_NOOP("Refusal", "%1 is not in the card’s section.")},
    {"refuse.no-detach", QT_TRANSLATE_NOOP("Refusal", "%2 cannot leave his unit under %1.")},
    {"refuse.not-linked", QT_TRANSLATE_NOOP("Refusal", "No ordered piece is adjacent to %1.")},
    {"refuse.halted", QT_TRANSLATE_NOOP("Refusal", "No further move is open to %1 this turn.")},
    {"refuse.card-no-move", QT_TRANSLATE_NOOP("Refusal", "No piece may move under %1.")},
    {"refuse.out-of-reach", QT_TRANSLATE_NOOP("Refusal", "%2 is out of reach for %1.")},
    {"refuse.impassable", QT_TRANSLATE_NOOP("Refusal", "The %2 is impassable to %1.")},
    {"refuse.occupied", QT_TRANSLATE_NOOP("Refusal", "%1 is occupied.")},
    {"refuse.two-leaders", QT_TRANSLATE_NOOP("Refusal", "There is a leader at %1 already.")},
    {"refuse.outside-zone", QT_TRANSLATE_NOOP("Refusal", "That hex is outside the set-up zone of %1.")},
    {"refuse.starts-with", QT_TRANSLATE_NOOP("Refusal", "%1 must start with a unit of the type that the scenario names.")},
    {"refuse.needed", QT_TRANSLATE_NOOP("Refusal", "%1 is needed for a piece that has nowhere else to set up.")},

    {"refuse.no-leader", QT_TRANSLATE_NOOP("Refusal", "%1 has no leader on the board, so the card orders one unit and rallies nothing.")},
    {"refuse.never-rallies", QT_TRANSLATE_NOOP("Refusal", "This rally cannot serve %1.")},
    {"refuse.whole", QT_TRANSLATE_NOOP("Refusal", "%1 have lost no blocks.")},
    {"refuse.no-leader-near", QT_TRANSLATE_NOOP("Refusal", "No leader who would rally %1 is near enough.")},
    {"refuse.no-die", QT_TRANSLATE_NOOP("Refusal", "No die is left that can restore a block to %1.")},

    {"refuse.wrong-card", QT_TRANSLATE_NOOP("Refusal", "This cannot be done under %1.")},
    {"refuse.after-card", QT_TRANSLATE_NOOP("Refusal", "This must be declared before the turn’s card is played.")},
    {"refuse.too-early", QT_TRANSLATE_NOOP("Refusal", "%1 may not do this before its turn %2.")},
    {"refuse.used-up", QT_TRANSLATE_N_NOOP("Refusal", "This may be done only %n time(s) in a battle, and once in a turn.")},
    {"refuse.before-mission", QT_TRANSLATE_NOOP("Refusal", "%1 has not accomplished its mission yet.")},
    {"refuse.rival-orders", QT_TRANSLATE_NOOP("Refusal", "%1 and %2 belong to rival forces, and one card serves one force.")},
};
// clang-format on

} // namespace

Phrasebook refusalPhrases() {
    return {"Refusal", refusalTable};
}

} // namespace acies::text
