#include "model/ancients/foresight.h"

#include "model/ancients/combat/retreat.h"

namespace acies::ancients {
namespace {

int countIn(Battle battle, const Answer& answer, Key key) {
    Events events;
    battle.take(answer, &events);
    const auto found = std::ranges::find(events, key, &Event::key);
    return found == events.end() ? 0 : std::get<Count>(found->arguments.front()).value;
}

} // namespace

std::vector<Card> cardsThatMatter(const Battle& battle, const Answer& answer) {
    if (battle.table().isStrict() || battle.state().turn.played != Card::None || !battle.prompt().atRest ||
        (answer.verb != Verb::Use && answer.verb != Verb::EndTurn) || battle.whyNot(answer))
        return {};
    const auto endsWith = [&answer](Battle copy) {
        copy.answer(answer);
        return std::pair(copy.prompt().question.key, copy.state().memory);
    };
    const auto plainEnd = endsWith(battle);
    std::vector<Card> cards;
    for (const CardFigures& figures : cardTable()) {
        Battle named = battle;
        if (named.answer({.verb = Verb::Play, .value = static_cast<int>(figures.card)}) ||
            figures.card == Card::CounterAttack)
            continue;
        if (answer.verb == Verb::Use ? !named.whyNot(answer) : endsWith(named) != plainEnd)
            cards.push_back(figures.card);
    }
    return cards.size() + 1 >= cardTable().size() ? std::vector<Card>() : cards;
}

Event reminderOf(const Table& table, const Answer& action) {
    return table.event(table.rules.specials[action.value]->rule,
                       action.cell ? "remind.pick-hex"_say : "remind.pick-piece"_say, action.piece);
}

int hexesToRetreat(const Battle& battle, const Answer& ignoring) {
    return countIn(battle, ignoring, "retreat.due"_say);
}

int blocksForRetreat(const Battle& battle, const Answer& retreating) {
    return countIn(battle, retreating, "retreat.blocked"_say);
}

std::vector<Cell> retreatPath(const Table& table, PieceId unit, Cell to) {
    const std::vector<Cell> way = table.isUnit(unit) ? wayBack(table, unit, to) : std::vector<Cell>();
    return way.empty() ? std::vector{table[unit].at, to} : way;
}

} // namespace acies::ancients
