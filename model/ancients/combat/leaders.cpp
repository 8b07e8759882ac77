#include "model/ancients/combat/leaders.h"

#include "model/ancients/combat/leader_evade.h"
#include "model/ancients/combat/strike.h"

namespace acies::ancients {
namespace {

struct Check {
    PieceId leader;

    static int dice(const Table& table, PieceId leader) { return table.isLoneLeader(leader) ? 1 : 2; }

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.onBoard(leader))
            return false;
        const int count = dice(table, leader);
        prompt.piece = leader;
        prompt.explain(
            table.event("leader.check"_rule, count == 1 ? "why.check-one"_say : "why.check-two"_say));
        return prompt.roll(other(table[leader].side), count, Purpose::LeaderCheck,
                           table.event("leader.check"_rule, "ask.check"_say, leader));
    }
    void take(Game& game, const Answer& answer) const {
        const bool dies = answer.faces[Face::Helmet] >= dice(game, leader);
        game.say("leader.check"_rule, dies ? "check.failed"_say : "check.passed"_say, leader, answer.faces);
        if (dies)
            game.eliminate(leader);
        else
            game.then(leaderEvades(leader));
    }
};

struct Checks {
    PieceId checked;

    void run(Game& game) const {
        for (const PieceId leader :
             game.pieces([](const PieceSets& all) { return all.with(Mark::CheckOwed); })) {
            game.mark(leader, Mark::CheckOwed, false);
            if (leader == checked)
                game.say("leader.check.once"_rule, "check.once"_say, leader);
            return game.then(leader == checked ? leaderEvades(leader) : Check{leader}, *this);
        }
    }
};

} // namespace

void sufferColours(Game& game, PieceId piece, const Faces& faces, RuleRef rule) {
    if (game[piece].isLeader()) {
        for (const Face face : allFaces)
            for (int die = 0; die < faces[face]; ++die)
                tellDie(game, face, face == Face::Helmet,
                        game.why(rule, face == Face::Helmet ? "die.kills-leader"_say : "die.miss-leader"_say));
        if (faces[Face::Helmet] > 0)
            game.eliminate(piece);
        return;
    }
    const UnitFigures& figures = game.figures(piece);
    for (const Face face : allFaces)
        for (int die = 0; die < faces[face]; ++die)
            tellDie(game, face, face == figures.colour, [&] {
                return face == figures.colour ? game.event(rule, "die.colour-hit"_say, figures)
                                              : game.event(rule, "die.only-colour"_say, figures.colour);
            });
    game.loseBlocks(piece, faces[figures.colour], rule);
}

Step leaderChecks(PieceId checked) {
    return Checks{checked};
}

} // namespace acies::ancients
