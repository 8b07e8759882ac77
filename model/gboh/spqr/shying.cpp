#include "model/gboh/spqr/shying.h"

#include "model/gboh/spqr/collapse.h"
#include "model/gboh/turn/withdrawal.h"

namespace acies::gboh::spqr {
namespace {

template <class Test>
bool fearsAnElephant(const Table& table, PieceId unit, Test test) {
    if (table.rules.simple || !table.is(unit, cavalry) || !table.stands(unit))
        return false;
    for (int index = 0; index < table.pieceCount(); ++index)
        if (const PieceId enemy(index); table.is(enemy, {UnitType::EL}) &&
                                        table[enemy].side != table[unit].side && table.stands(enemy) &&
                                        test(enemy))
            return true;
    return false;
}

constexpr RuleId frightRule = "F-EL-5"_rule;

struct Fright {
    PieceId elephant;
    PieceId unit;

    bool ask(const Table& table, Prompt& prompt) const {
        return frightens(table, elephant, unit) && !boltsFrom(table, unit, elephant) &&
               askForDie(table, prompt, unit, Purpose::RoutCheck,
                         table.event(frightRule, "gboh.ask.fright"_say, unit, checkedTq(table, unit)));
    }
    void take(Game& game, const Answer& answer) const {
        game.hit(unit, std::max(1, excess(game, unit, game.rolled(answer))), frightRule);
        if (!game.isBroken(unit))
            return;
        game.say(Tone::Loss, frightRule, "gboh.routs"_say, unit);
        game.eliminate(unit, frightRule);
    }
    void run(Game& game) const {
        if (!frightens(game, elephant, unit))
            return;
        game.say(frightRule, "gboh.bolts"_say, unit);
        game.then({withdraw(unit, {elephant, game[elephant].at, true})});
    }
};

struct StartledHorses {
    static void run(Game& game) {
        std::vector<Step> steps;
        for (const PieceId unit : game.pieces()) {
            if (!game[unit].has(Mark::Startled))
                continue;
            game.mark(unit, Mark::Startled, false);
            const Pieces all = game.pieces();
            if (const auto elephant =
                    std::ranges::find_if(all, [&](PieceId one) { return frightens(game, one, unit); });
                elephant != all.end())
                steps.emplace_back(Fright{*elephant, unit});
        }
        game.then(steps);
    }
};

} // namespace

bool frightens(const Table& table, PieceId mover, PieceId unit) {
    return !table.rules.simple && table.stands(mover) && table.is(mover, {UnitType::EL}) &&
           !table.counter(mover).isMount && table.stands(unit) && table.is(unit, cavalry) &&
           table[unit].side != table[mover].side && table.distance(mover, unit) == 1;
}

bool boltsFrom(const Table& table, PieceId unit, PieceId mover) {
    return frightens(table, mover, unit) && mayWithdraw(table, unit, {mover, table[mover].at, true});
}

void startleHorses(Game& game, PieceId mover, const Cells& left) {
    for (const PieceId unit : game.is(mover, {UnitType::EL}) ? game.pieces() : Pieces())
        if (frightens(game, mover, unit) &&
            std::ranges::none_of(left, [&](Cell cell) { return game.distance(unit, cell) <= 1; }))
            game.mark(unit, Mark::Startled);
}

Step startledHorses() {
    return StartledHorses{};
}

Step fright(PieceId elephant, PieceId unit) {
    return Fright{elephant, unit};
}

int shyingHits(const Table& table, PieceId unit, Cell cell) {
    return fearsAnElephant(table, unit, [&](PieceId elephant) { return table.distance(elephant, cell) == 1; })
               ? 2
               : 0;
}

bool balksAt(const Table& table, PieceId unit, Cell cell) {
    return fearsAnElephant(table, unit, [&](PieceId elephant) { return table.controls(elephant, cell); });
}

void tellOfShying(Game& game, PieceId unit) {
    if (shyingHits(game, unit, game[unit].at) > 0)
        game.say("F-EL-4"_rule, "gboh.shies"_say, unit);
}

} // namespace acies::gboh::spqr
