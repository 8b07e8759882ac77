#include "model/ancients/turn/rally.h"

#include "model/ancients/combat/strike.h"
#include "model/ancients/turn/order_rules.h"

namespace acies::ancients {
namespace {

constexpr RuleId rallyRule = "card.rally"_rule;

int blocksLost(const Table& table, PieceId unit) {
    return table[unit].startBlocks - table[unit].blocks;
}

bool swordsAreWild(const Table& table) {
    RallySheet sheet;
    table.consult(&Special::rally, sheet);
    return sheet.swordsWild;
}

Refusal whyNotEligible(const Table& table, PieceId unit) {
    if (!table.isActive(unit) || !table.isUnit(unit))
        return table.event(rallyRule, "refuse.not-yours"_say, table.turn().side);
    if (table.is(unit, groups::chariots | groups::elephants))
        return table.event(rallyRule, "refuse.never-rallies"_say, unit);
    if (blocksLost(table, unit) <= 0)
        return table.event(rallyRule, "refuse.whole"_say, unit);
    const auto hasHelper = [&](Cell cell) { return table.helps(table.leaderAt(cell), unit); };
    if (!hasHelper(table[unit].at) && std::ranges::none_of(table.board().neighbours(table[unit].at), hasHelper))
        return table.event(rallyRule, "refuse.no-leader-near"_say, unit);
    return whyNotWithThoseOrdered(table, unit);
}

struct Restore {
    Faces left;

    /// Its own colour is spent first, which can never cost another unit a block.
    std::optional<Face> dieFor(const Table& table, PieceId unit) const {
        for (const Face face : {table.figures(unit).colour, Face::Helmet, Face::Sword})
            if (left[face] > 0)
                return face;
        return std::nullopt;
    }
    /// The blocks that the dice can restore to this unit and to those that are not its rivals.
    int mostWith(const Table& table, PieceId unit, const std::vector<Answer>& options) const {
        std::array<int, 3> wanted{};
        for (const Answer& option : options)
            if (table.rivalry(unit, option.piece) == nullptr)
                wanted[indexOf(table.figures(option.piece).colour)] += blocksLost(table, option.piece);
        int restored = left[Face::Helmet] + left[Face::Sword];
        for (const Face colour : {Face::Green, Face::Blue, Face::Red})
            restored += std::min(wanted[indexOf(colour)], left[colour]);
        return std::min(restored, wanted[0] + wanted[1] + wanted[2]);
    }

    bool ask(const Table& table, Prompt& prompt) const {
        std::vector<Answer> found;
        for (const PieceId unit : table.pieces())
            if (table.isActive(unit) && !whyNotEligible(table, unit))
                if (const auto die = dieFor(table, unit))
                    found.push_back({.verb = Verb::Restore, .piece = unit, .value = static_cast<int>(*die)});
        prompt.options.append(found);
        std::ranges::stable_sort(prompt.options, {}, [&](const Answer& option) {
            return std::pair(-mostWith(table, option.piece, found), int{option.value});
        });
        prompt.offer({Verb::Done});
        return !found.empty() &&
               prompt.choose(table.turn().side, table.event(rallyRule, "ask.restore"_say, left));
    }
    Refusal whyNot(const Table& table, const Answer& answer) const {
        if (answer.verb != Verb::Restore || !answer.piece)
            return std::nullopt;
        return whyNotEligible(table, answer.piece)
            .value_or(table.event(rallyRule, "refuse.no-die"_say, answer.piece));
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.verb == Verb::Done)
            return run(game);
        Restore rest = *this;
        const auto face = static_cast<Face>(int{answer.value});
        rest.left.add(face, -1);
        tellDie(game, face, true, game.why(rallyRule, "die.restores"_say, answer.piece));
        game.restoreBlock(answer.piece, rallyRule);
        game.mark(answer.piece, Mark::Ordered);
        game.then(rest);
    }
    void run(Game& game) const {
        for (const Face face : allFaces)
            for (int die = 0; die < left[face]; ++die)
                tellDie(game, face, false, game.why(rallyRule, "die.no-taker"_say));
    }
};

struct RollToRally {
    bool ask(const Table& table, Prompt& prompt) const {
        const int dice = std::min(table.card().count, mostDice);
        prompt.explain(table.event(rallyRule, "why.rally-dice"_say, Count{dice}));
        for (const PieceId unit : table.pieces())
            if (prompt.reasons != nullptr && !whyNotEligible(table, unit))
                prompt.explain(
                    table.event(rallyRule, "why.may-rally"_say, Count{blocksLost(table, unit)}, unit));
        return prompt.roll(table.turn().side, dice, Purpose::Rally,
                           table.event(rallyRule, "ask.rally"_say, table.turn().side));
    }
    void take(Game& game, const Answer& answer) const {
        Faces left = answer.faces;
        for (const Face face : {Face::Flag, Face::Sword}) {
            if (face == Face::Sword && swordsAreWild(game))
                continue;
            for (; left[face] > 0; left.add(face, -1))
                tellDie(game, face, false, game.why(rallyRule, "die.no-rally"_say));
        }
        game.then(Restore{left});
    }
};

} // namespace

Step rallyCard() {
    return RollToRally{};
}

} // namespace acies::ancients
