#include "model/gboh/spqr/line_command.h"

#include "model/gboh/combat/sight.h"
#include "model/gboh/spqr/command.h"
#include "model/gboh/spqr/roman_command.h"
#include "model/gboh/turn/leader_range.h"
#include "model/gboh/turn/lines.h"

namespace acies::gboh::spqr {
namespace {

constexpr RuleId lineCommandRule = "F-ORD-4"_rule;
constexpr RuleId strategyRule = "F-ORD-5"_rule;

bool leadsElephants(const Table& table) {
    return table.counter(table.sequence().activation.leader).rank == Rank::ElephantLeader;
}

/// An elephant leader may command his own elephant alone.
std::size_t shortestLine(const Table& table) {
    return leadsElephants(table) ? 1 : 2;
}

bool isAtHand(const Table& table, PieceId unit) {
    const PieceId leader = table.sequence().activation.leader;
    if (leadsElephants(table))
        return table.distance(leader, unit) == 0;
    if (table.distance(leader, unit) > 2)
        return false;
    const auto [from, to] = lineOfFire(table, leader, unit);
    return obstructions(table, from, to, {UnitType::EL}).empty();
}

bool needsLeave(const Table& table) {
    const Activation& activation = table.sequence().activation;
    const PieceId overall = table.overallCommander(table.state.side);
    if (activation.lineAllowed || activation.leader == overall || leadsElephants(table))
        return false;
    return activation.byMomentum ||
           (table.state.turn > 1 && !(overall && isInRange(table, overall, activation.leader)));
}

bool isIndependent(const Table& table) {
    const Activation& activation = table.sequence().activation;
    return table.rules.book.independentSubordinates[table.state.side.index()] && !activation.byMomentum &&
           !table.did(activation.leader, Deed::Replacement);
}

bool needsRoll(const Table& table) {
    return needsLeave(table) && !isIndependent(table);
}

Refusal whyNoLineCommands(const Table& table) {
    const Activation& activation = table.sequence().activation;
    const PieceId leader = activation.leader;
    if (Refusal refusal = whyNoOrders(table))
        return refusal;
    if (activation.orders > 0 || activation.lines >= table.traitsOf(leader).lineCommands)
        return table.event("F-ORD-1"_rule, "gboh.refuse.no-lines-left"_say, leader);
    if (table.did(leader, Deed::Plotted))
        return table.event("F-OW"_rule, "gboh.refuse.plotted"_say, leader);
    if (table.did(leader, Deed::Moved))
        return table.event(lineCommandRule, "gboh.refuse.line-after-move"_say, leader);
    if (table.inEnemyZone(leader))
        return table.event(lineCommandRule, "gboh.refuse.line-from-zone"_say, leader);
    if (activation.lineDenied || (needsRoll(table) && !table.overallCommander(table.state.side)))
        return table.event(strategyRule, "gboh.refuse.line-denied"_say, leader);
    return std::nullopt;
}

void command(Game& game, const Answer& answer) {
    const Pieces line = lineOf(game, answer);
    Activation& activation = game.now.sequence.activation;
    closeOrders(game);
    if (needsLeave(game) && isIndependent(game))
        game.say("F-ROME-5"_rule, "gboh.line-independent"_say, activation.leader);
    activation.lines += 1;
    activation.lineAllowed = true;
    activation.lineMoves = activation.lineShoots = false;
    game.say(Tone::Heading, lineCommandRule, "gboh.line-command"_say, Count{static_cast<int>(line.size())},
             activation.leader, answer.piece);
    game.note(activation.leader, Deed::Ordered);
    for (const PieceId unit : line) {
        game.note(unit, Deed::Ordered);
        game.note(unit, Deed::Activated);
    }
}

struct StrategyRoll {
    Answer line;

    static int needed(const Table& table) {
        const PieceId overall = table.overallCommander(table.state.side);
        return std::max(0, table.traitsOf(overall).strategy - table[overall].hits);
    }
    int modifier(const Table& table, Events* reasons) const {
        const bool isEngaged = std::ranges::any_of(lineOf(table, line),
                                                   [&table](PieceId unit) { return table.inEnemyZone(unit); });
        Modifiers sum(reasons);
        sum.add(table, isEngaged ? 1 : 0, strategyRule, "gboh.mod.engaged-line"_say);
        const PieceId leader = table.sequence().activation.leader;
        const bool isFarProconsul = table.counter(leader).rank == Rank::Proconsul &&
                                    !table.did(leader, Deed::Replacement) &&
                                    !isInRange(table, table.overallCommander(table.state.side), leader);
        sum.add(table, isFarProconsul ? -1 : 0, "F-ROME-4"_rule, "gboh.mod.proconsul"_say);
        return sum.total();
    }
    bool ask(const Table& table, Prompt& prompt) const {
        if (whyNotLineCommand(table, line) || !needsRoll(table))
            return false;
        modifier(table, prompt.reasons);
        const PieceId leader = table.sequence().activation.leader;
        return askForDie(table, prompt, leader, Purpose::Strategy,
                         table.event(strategyRule, "gboh.ask.strategy"_say, leader, needed(table)));
    }
    void run(Game& game) const {
        if (!whyNotLineCommand(game, line))
            command(game, line);
    }
    void take(Game& game, const Answer& answer) const {
        if (game.rolled(answer) + modifier(game, nullptr) <= needed(game))
            return command(game, line);
        game.now.sequence.activation.lineDenied = true;
        game.say(strategyRule, "gboh.line-fails"_say, game.sequence().activation.leader);
    }
};

} // namespace

Pieces lineOf(const Table& table, const Answer& answer) {
    const std::vector<LineKind>& kinds = table.rules.armies.lines[table.state.side.index()];
    if (answer.value < 1 || answer.value > std::ssize(kinds) || answer.subject < 0 ||
        answer.subject >= std::ssize(shapeIds))
        return {};
    const LineKind& kind = kinds[answer.value - 1];
    const auto shape = static_cast<Shape>(int{answer.subject});
    Pieces candidates = unitsOfTypes(table, table.state.side, kind.types);
    const PieceId leader = table.sequence().activation.leader;
    std::erase_if(candidates, [&](PieceId unit) {
        return !mayCommandInLine(table, leader, unit) || table.counter(unit).isMount ||
               (table.isDoubleDepth(unit) && !table.traitsOf(leader).overall);
    });
    if (shape == Shape::Loose && !leadsElephants(table)) {
        const Cells range = cellsInRange(table, leader);
        std::erase_if(candidates, [&](PieceId unit) {
            return std::ranges::none_of(
                table.cellsOf(unit), [&range](Cell cell) { return std::ranges::binary_search(range, cell); });
        });
    }
    return holds(candidates, answer.piece) ? lineThrough(table, answer.piece, candidates, kind.spacing, shape)
                                           : Pieces();
}

std::vector<Answer> lineCommands(const Table& table) {
    std::vector<std::pair<Answer, Pieces>> found;
    const auto rows = std::ssize(table.rules.armies.lines[table.state.side.index()]);
    for (int shape = 0; shape < std::ssize(shapeIds) && !whyNoLineCommands(table); ++shape) {
        for (const PieceId unit : table.pieces()) {
            for (int row = 1; row <= rows && table[unit].side == table.state.side && table.stands(unit) &&
                              isAtHand(table, unit);
                 ++row) {
                const Answer answer{.verb = Verb::Line, .piece = unit, .value = row, .subject = shape};
                const Pieces line = lineOf(table, answer);
                if (line.size() < shortestLine(table) || std::ranges::any_of(found, [&line](const auto& one) {
                        return std::ranges::includes(one.second, line);
                    }))
                    continue;
                std::erase_if(found, [&](const auto& one) {
                    return one.first.subject == shape && std::ranges::includes(line, one.second);
                });
                found.emplace_back(answer, line);
            }
        }
    }
    std::vector<Answer> answers;
    std::ranges::transform(found, std::back_inserter(answers), [](const auto& one) { return one.first; });
    return answers;
}

Refusal whyNotLineCommand(const Table& table, const Answer& answer) {
    if (Refusal refusal = whyNoLineCommands(table))
        return refusal;
    const Pieces line = lineOf(table, answer);
    if (line.size() < shortestLine(table))
        return table.event("M-LINE"_rule, "gboh.refuse.no-line"_say, answer.piece);
    if (std::ranges::none_of(line, [&table](PieceId unit) { return isAtHand(table, unit); }))
        return table.event(lineCommandRule, "gboh.refuse.line-too-far"_say, table.sequence().activation.leader);
    return std::nullopt;
}

void giveLineCommand(Game& game, const Answer& answer) {
    game.then({StrategyRoll{answer}});
}

} // namespace acies::gboh::spqr
