#include "model/gboh/spqr/shying.h"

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

} // namespace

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
