#include "model/ancients/aids/lookahead.h"

#include "model/ancients/combat/retreat.h"

namespace acies::ancients {
namespace {

int countIn(Battle battle, const Answer& answer, Event::Kind kind) {
    Events events;
    battle.take(answer, &events);
    const auto found = std::ranges::find(events, kind, &Event::kind);
    return found == events.end() ? 0 : found->count();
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
    for (const CardFigures& figures : battle.rules().cards) {
        Battle named = battle;
        if (named.answer({.verb = Verb::Play, .value = static_cast<int>(figures.card)}) || figures.copiesLast)
            continue;
        if (answer.verb == Verb::Use ? !named.whyNot(answer) : endsWith(named) != plainEnd)
            cards.push_back(figures.card);
    }
    return cards.size() + 1 >= battle.rules().cards.size() ? std::vector<Card>() : cards;
}

Events reminders(const Battle& battle) {
    const Table table = battle.table();
    Events found;
    for (const Answer& option : battle.prompt().options) {
        if (option.verb != Verb::Use || !option.piece)
            continue;
        if (const RuleRef rule = table.rules.specials[option.value]->rule;
            found.empty() || found.back().rule != rule)
            found.push_back(
                table.event(rule, option.cell ? "remind.pick-hex"_say : "remind.pick-piece"_say, option.piece));
    }
    table.consult(&Special::remind, found);
    return found;
}

int hexesToRetreat(const Battle& battle, const Answer& ignoring) {
    return countIn(battle, ignoring, Event::Kind::Retreat);
}

int blocksForRetreat(const Battle& battle, const Answer& retreating) {
    return countIn(battle, retreating, Event::Kind::RetreatBlocked);
}

std::vector<Cell> retreatPath(const Table& table, PieceId unit, Cell to) {
    const std::vector<Cell> way = table.isUnit(unit) ? wayBack(table, unit, to) : std::vector<Cell>();
    return way.empty() ? std::vector{table[unit].at, to} : way;
}

} // namespace acies::ancients
