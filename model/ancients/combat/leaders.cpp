#include "model/ancients/combat/leaders.h"

#include "model/ancients/combat/retreat.h"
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
        return prompt.roll(count, "leader-check", table.event("leader.check"_rule, "ask.check"_say, leader));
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
        for (const PieceId leader : game.pieces()) {
            if (!game[leader].has(Mark::CheckOwed))
                continue;
            game.mark(leader, Mark::CheckOwed, false);
            if (leader == checked)
                game.say("leader.check.once"_rule, "check.once"_say, leader);
            return game.then(leader == checked ? leaderEvades(leader) : Check{leader}, *this);
        }
    }
};

struct Escape {
    PieceId leader;
    Cell cell;

    bool ask(const Table& table, Prompt& prompt) const {
        const PieceId unit = table.unitAt(cell);
        if (!table.onBoard(leader) || !unit || table[unit].side == table[leader].side)
            return false;
        const int dice = table.is(unit, {UnitType::Elephant})
                             ? 1
                             : table.figures(unit).attackDice + (table.atFullStrength(unit) ? 1 : 0);
        prompt.piece = unit;
        prompt.target = leader;
        prompt.explain(table.event("leader.escape"_rule, "why.escape"_say));
        return prompt.roll(dice, "leader-escape",
                           table.event("leader.escape"_rule, "ask.escape"_say, leader, unit));
    }
    void take(Game& game, const Answer& answer) const {
        sufferColours(game, leader, answer.faces, "leader.escape"_rule);
    }
};

struct Arrive {
    PieceId leader;
    Cell end;

    void run(Game& game) const {
        const PieceId there = game.pieceAt(end);
        if (!game.onBoard(leader) || game.leaderAt(end) || (there && game[there].side != game[leader].side))
            return;
        if (end) {
            game.say("leader.evade"_rule, "leader.evaded"_say, leader, end);
            game.put(leader, end);
        } else {
            game.say("victory.none"_rule, "leader.left"_say, leader);
            game.lift(leader, Fate::Left);
        }
    }
};

struct Follow {
    PieceId leader;
    LeaderPath path;

    void run(Game& game) const {
        game.then(Arrive{leader, path.end});
        for (const Cell cell : path.cells | std::views::reverse)
            if (cell)
                game.then(marshTest(leader, cell), Escape{leader, cell});
    }
};

struct Evade {
    PieceId leader;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.isLoneLeader(leader))
            return false;
        for (const LeaderPath& path : leaderPaths(table, leader))
            prompt.offer({.verb = Verb::Retreat, .piece = leader, .cell = path.end});
        prompt.piece = leader;
        return !prompt.options.empty() &&
               prompt.choose(table[leader].side,
                             table.event("leader.evade"_rule, "ask.leader-evade"_say, leader));
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb != Verb::Retreat)
            return std::nullopt;
        return table.event("leader.evade"_rule, "refuse.leader-evade"_say, leader);
    }
    void take(Game& game, const Answer& answer) const {
        const std::vector<LeaderPath> paths = leaderPaths(game, leader);
        game.then(Follow{leader, *std::ranges::find(paths, answer.cell, &LeaderPath::end)});
    }
    void run(Game& game) const {
        if (!game.isLoneLeader(leader))
            return;
        game.say("leader.evade"_rule, "leader.trapped"_say, leader);
        game.eliminate(leader);
    }
};

void extend(const Table& table, PieceId leader, const LeaderPath& path, std::vector<LeaderPath>& found) {
    if (path.hexes == std::ssize(path.cells))
        return;
    const Side side = table[leader].side;
    if (table.board().hex(path.end).y == table.board().homeRow(table.rules.edge(side)))
        found.push_back({path.cells, {}, path.enemies, path.hexes + 1, path.marshes});
    for (const Cell cell : table.rearHexes(path.end, side)) {
        if (!cell || table.terrain(cell).barred.has(UnitType::Leader))
            continue;
        const bool hostile = table.unitAt(cell) && table[table.unitAt(cell)].side != side;
        LeaderPath next{path.cells, cell, path.enemies + (hostile ? 1 : 0), path.hexes + 1,
                        path.marshes + (table.terrain(cell).marsh ? 1 : 0)};
        next.cells[path.hexes] = cell;
        if (!hostile && !table.leaderAt(cell))
            found.push_back(next);
        extend(table, leader, next, found);
    }
}

} // namespace

std::vector<LeaderPath> leaderPaths(const Table& table, PieceId leader) {
    std::vector<LeaderPath> all;
    extend(table, leader, {.end = table[leader].at}, all);
    std::ranges::stable_sort(all, {}, [](const LeaderPath& path) {
        return std::array<int, 4>{path.enemies, path.hexes, path.end ? 0 : 1, path.marshes};
    });
    std::vector<LeaderPath> best;
    for (const LeaderPath& path : all)
        if (std::ranges::find(best, path.end, &LeaderPath::end) == best.end())
            best.push_back(path);
    return best;
}

void sufferColours(Game& game, PieceId piece, const Faces& faces, RuleRef rule) {
    if (game[piece].isLeader()) {
        for (const Face face : allFaces)
            for (int die = 0; die < faces[face]; ++die)
                tellDie(
                    game, face, face == Face::Helmet,
                    game.event(rule, face == Face::Helmet ? "die.kills-leader"_say : "die.miss-leader"_say));
        if (faces[Face::Helmet] > 0)
            game.eliminate(piece);
        return;
    }
    const UnitFigures& figures = game.figures(piece);
    for (const Face face : allFaces)
        for (int die = 0; die < faces[face]; ++die)
            tellDie(game, face, face == figures.colour,
                    face == figures.colour ? game.event(rule, "die.colour-hit"_say, Term{"unit", figures.id})
                                           : game.event(rule, "die.only-colour"_say, figures.colour));
    game.loseBlocks(piece, faces[figures.colour], rule);
}

Step leaderChecks(PieceId checked) {
    return Checks{checked};
}

Step leaderEvades(PieceId leader) {
    return Evade{leader};
}

Step leaderFollows(PieceId leader, const LeaderPath& path) {
    return Follow{leader, path};
}

} // namespace acies::ancients
