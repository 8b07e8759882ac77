// One roll by a unit against a piece: how many dice, what each face does, and what follows.
#pragma once

#include "model/ancients/game.h"

namespace acies::ancients {

/// A strike with both pieces' strength judged now.
inline Strike strikeOf(const Table& table, Strike::Kind kind, PieceId roller, PieceId target) {
    return {.kind = kind,
            .roller = roller,
            .target = target,
            .rollerFull = table.atFullStrength(roller),
            .targetFull = table.atFullStrength(target)};
}

// The shorter form of each is compiled with no reasons at all, since a computer player asks it so often.
/// dice.count.
int diceFor(const Table& table, const Strike& strike);
int diceFor(const Table& table, const Strike& strike, Events* reasons);
/// dice.effects.
FaceSheet facesFor(const Table& table, const Strike& strike);
FaceSheet facesFor(const Table& table, const Strike& strike, Explained explained);

/// The terrain that shelters the target from this strike, if any does.
const Terrain* coverFrom(const Table& table, const Strike& strike);

/// Fills in the prompt for a strike's dice. False if either piece is gone, or there are no dice.
bool askForDice(const Table& table, const Strike& strike, Prompt& prompt);
/// Reads the dice, with any re-rolls, and carries out the hits, the leader's check and the flags.
Step outcome(const Strike& strike, const Faces& faces);
/// flag.ignore and the retreat. `checked` is a leader who has already had his check for this roll.
Step flags(const Strike& strike, int rolled, bool leaderSpent, PieceId checked);

/// Logs what one die did.
void tellDie(Game& game, Face face, bool counts, const Wording auto& why) {
    if (!game.heard())
        return;
    Event told = why().as(counts ? Tone::Hit : Tone::Miss);
    told.die = face;
    game.tell(told);
}

} // namespace acies::ancients
