// Reads a strike's dice one by one, and removes the blocks (combat.sequence steps 3-5, elephant.reroll).
#include "model/ancients/aids/circumstance_overrides.h"
#include "model/ancients/combat/leader_evade.h"
#include "model/ancients/combat/leaders.h"
#include "model/ancients/combat/strike.h"

namespace acies::ancients {
namespace {

/// What a roll and its re-rolls have come to so far.
struct Tally {
    Strike strike;
    Small hits;
    Small flags;
    /// The colours and swords that were ignored, and the helmets that hit.
    Small colours;
    Small swords;
    Small helmets;
    /// The attached leader has cancelled a sword, and whether that cost him his flag.
    bool swordCancelled = false;
    bool leaderSpent = false;
    /// He has chosen to keep his flag.
    bool swordDeclined = false;
    bool isReRoll = false;
};

struct Read {
    Tally tally;
    Faces faces;

    bool bothThere(const Table& table) const {
        return table.isUnit(tally.strike.roller) && table.onBoard(tally.strike.target);
    }
    bool mayCancel(const FaceSheet& sheet) const {
        return sheet.swordsHit && sheet.leaderCancels != FaceSheet::Cancel::Nothing && !tally.swordCancelled &&
               !tally.swordDeclined && tally.swords + faces[Face::Sword] > sheet.swords.total();
    }

    bool ask(const Table& table, Prompt& prompt) const;
    void take(Game& game, const Answer& answer) const {
        Read decided = *this;
        decided.tally.swordDeclined = answer.verb == Verb::CancelFlag;
        decided.run(game);
    }
    void run(Game& game) const;
};

struct ReRoll {
    Tally tally;
    Small dice;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!Read{tally}.bothThere(table))
            return false;
        prompt.piece = tally.strike.roller;
        prompt.target = tally.strike.target;
        prompt.explain(table.event("elephant.reroll"_rule, "why.re-roll"_say));
        return prompt.roll(table[tally.strike.roller].side, dice, Purpose::ReRoll,
                           table.event("elephant.reroll"_rule, "ask.re-roll"_say, tally.strike.roller));
    }
    void take(Game& game, const Answer& answer) const { game.then(Read{tally, answer.faces}); }
};

bool Read::ask(const Table& table, Prompt& prompt) const {
    const Strike& strike = tally.strike;
    if (table.rules.specials.with(&Special::faces).empty() || !bothThere(table) || !table.isUnit(strike.target))
        return false;
    const FaceSheet sheet = facesFor(table, strike);
    // An elephant's re-rolls may yet bring a flag.
    const bool flagsInView = faces[Face::Flag] > 0 || table.is(strike.roller, groups::elephants);
    if (!mayCancel(sheet) || sheet.leaderCancels != FaceSheet::Cancel::SwordOrFlag || !flagsInView)
        return false;
    prompt.piece = strike.target;
    prompt.offer({Verb::CancelSword});
    prompt.offer({Verb::CancelFlag});
    return prompt.choose(table[strike.target].side,
                         table.event(sheet.cancelRule, "ask.cancel"_say, table.helperOf(strike.target), faces));
}

[[gnu::noinline]] void againstLoneLeader(Game& game, PieceId leader, const Faces& faces) {
    sufferColours(game, leader, faces, "leader.attacked"_rule);
    if (game.onBoard(leader))
        game.then(leaderEvades(leader));
}

/// Each returns whether the die is a hit.
bool readColour(Game& game, Face face, const FaceSheet& sheet, Tally& tally) {
    const UnitFigures& target = game.figures(tally.strike.target);
    if (face != target.colour) {
        tellDie(game, face, false, game.why("dice.effects"_rule, "die.colour-miss"_say, target, target.colour));
        return false;
    }
    const int index = tally.colours;
    const bool hits = index >= sheet.colours.total();
    tally.colours += hits ? 0 : 1;
    tellDie(game, face, hits, [&] {
        return hits ? game.event("dice.effects"_rule, "die.colour-hit"_say, target) : sheet.colours.why(index);
    });
    return hits;
}

bool readHelmet(Game& game, const FaceSheet& sheet, Tally& tally) {
    const bool hits = tally.helmets < sheet.helmets;
    tally.helmets += hits ? 1 : 0;
    tellDie(game, Face::Helmet, hits, hits ? sheet.helmetsWhy : sheet.helmetsWhyNot);
    return hits;
}

bool readSword(Game& game, const FaceSheet& sheet, Tally& tally) {
    const int index = tally.swords;
    if (!sheet.swordsHit || index < sheet.swords.total()) {
        tally.swords += 1;
        tellDie(game, Face::Sword, false,
                [&] { return sheet.swordsHit ? sheet.swords.why(index) : sheet.swordsWhy(); });
        return false;
    }
    if (sheet.leaderCancels != FaceSheet::Cancel::Nothing && !tally.swordCancelled && !tally.swordDeclined) {
        tally.swordCancelled = true;
        tally.leaderSpent = sheet.leaderCancels == FaceSheet::Cancel::SwordOrFlag;
        tellDie(game, Face::Sword, false,
                game.why(sheet.cancelRule, "die.sword-cancelled"_say, game.helperOf(tally.strike.target)));
        return false;
    }
    tellDie(game, Face::Sword, true, sheet.swordsWhy);
    return true;
}

[[gnu::flatten]] void Read::run(Game& game) const {
    const Strike& strike = tally.strike;
    for (const Special* special : game.rules.specials.with(&Special::rolled))
        if (bothThere(game))
            special->rolled(game, strike, faces);
    if (!bothThere(game))
        return;
    if (!tally.isReRoll && game.rules.house.heeds(house::When::AfterRoll)) {
        house::Scope scope = game.about(strike);
        scope.faces = faces;
        game.announce(house::When::AfterRoll, scope);
    }
    if (game[strike.target].isLeader()) {
        endOverridesOfRoll(game, strike.roller);
        return againstLoneLeader(game, strike.target, faces);
    }
    const FaceSheet sheet = facesFor(game, strike, Explained{game.heard()});
    Tally sum = tally;
    sum.isReRoll = true;
    int swordHits = 0;
    for (const Face face : faces.shown()) {
        for (int die = 0; die < faces[face]; ++die) {
            if (sheet.miss.has(face) || sheet.alsoHit.has(face)) {
                const bool hits = !sheet.miss.has(face);
                sum.hits += hits ? 1 : 0;
                tellDie(game, face, hits,
                        game.why(sheet.facesRule, hits ? "die.sword-special"_say : "die.house-miss"_say));
            } else if (face == Face::Flag) {
                sum.flags += strike.evading ? 0 : 1;
                tellDie(game, face, !strike.evading, [&] {
                    return strike.evading ? sheet.swordsWhy() : game.event("dice.effects"_rule, "die.flag"_say);
                });
            } else if (face == Face::Sword) {
                swordHits += readSword(game, sheet, sum) ? 1 : 0;
            } else if (face == Face::Helmet ? readHelmet(game, sheet, sum)
                                            : readColour(game, face, sheet, sum)) {
                sum.hits += 1;
            }
        }
    }
    // Hits that can change nothing more would only keep the odds' branches apart.
    sum.hits = std::min<int>(sum.hits + swordHits, game[strike.target].startBlocks);
    if (swordHits > 0 && strike.isCloseCombat() && game.is(strike.roller, groups::elephants))
        return game.then(ReRoll{sum, swordHits});

    endOverridesOfRoll(game, strike.roller);
    if (sum.hits == 0)
        game.say("dice.effects"_rule, "strike.no-hits"_say, strike.target);
    const PieceId checked = sum.hits > 0 ? game.leaderAt(game[strike.target].at) : PieceId();
    game.loseBlocks(strike.target, sum.hits, "dice.effects"_rule);
    if (sum.flags > 0)
        game.then(flags(strike, sum.flags, sum.leaderSpent, checked));
    if (checked || game.hasSpecialRules())
        game.then(leaderChecks());
}

} // namespace

Step outcome(const Strike& strike, const Faces& faces) {
    return Read{{strike}, faces};
}

} // namespace acies::ancients
