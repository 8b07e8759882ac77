#include "model/ancients/combat/leader_evade.h"

#include "model/ancients/combat/leaders.h"
#include "model/ancients/combat/retreat.h"

namespace acies::ancients {
namespace {

struct Escape {
    PieceId leader;
    Cell cell;

    bool ask(const Table& table, Prompt& prompt) const {
        const PieceId unit = table.unitAt(cell);
        if (!table.onBoard(leader) || !unit || table[unit].side == table[leader].side)
            return false;
        const int dice = table.is(unit, groups::elephants)
                             ? 1
                             : table.figures(unit).attackDice + (table.atFullStrength(unit) ? 1 : 0);
        prompt.piece = unit;
        prompt.target = leader;
        prompt.explain(table.event("leader.escape"_rule, "why.escape"_say));
        return prompt.roll(table[unit].side, dice, Purpose::LeaderEscape,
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
        if (!cell || table.terrain(cell).barred.has(table.rules.unitTypes[UnitType::Leader]))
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
    // He joins a rival's unit only if any other hex would take him past more enemies.
    const auto isRivals = [&](const LeaderPath& path) {
        return table.unitAt(path.end) && !table.helps(leader, table.unitAt(path.end));
    };
    const auto own =
        std::ranges::find_if(best, [&](const LeaderPath& path) { return path.end && !isRivals(path); });
    if (own != best.end())
        std::erase_if(best, [&, enemies = own->enemies](const LeaderPath& path) {
            return isRivals(path) && path.enemies >= enemies;
        });
    return best;
}

Step leaderEvades(PieceId leader) {
    return Evade{leader};
}

Step leaderFollows(PieceId leader, const LeaderPath& path) {
    return Follow{leader, path};
}

} // namespace acies::ancients
