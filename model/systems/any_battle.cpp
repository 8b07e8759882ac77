#include "model/systems/any_battle.h"

#include "model/ancients/answer_words.h"
#include "model/ancients/instructions.h"
#include "model/ancients/position.h"
#include "model/gboh/instructions.h"
#include "model/gboh/position.h"

namespace acies {

const Scenario& AnyBattle::scenario() const {
    return std::visit([](const auto& battle) -> const Scenario& { return battle.rules().scenario; }, m_battle);
}

const Board& AnyBattle::board() const {
    return std::visit([](const auto& battle) -> const Board& { return battle.rules().board; }, m_battle);
}

ancients::PlayOptions AnyBattle::options() const {
    if (ancients() != nullptr)
        return ancients()->rules().options;
    return {gboh()->rules().start.strict ? ancients::Depth::Strict : ancients::Depth::FreeTable};
}

const Prompt& AnyBattle::prompt() const {
    return std::visit([](const auto& battle) -> const Prompt& { return battle.prompt(); }, m_battle);
}

Events AnyBattle::reasons() const {
    return std::visit([](const auto& battle) { return battle.reasons(); }, m_battle);
}

Side AnyBattle::roller() const {
    const std::string_view purpose = prompt().purpose;
    if (ancients() == nullptr)
        return prompt().side;
    if (holds(ancients::strikeIds, purpose) || purpose == "re-roll" || purpose == "leader-escape")
        return sideOf(prompt().piece);
    // Each player rolls against the other's pieces (leader.check, elephant.rampage).
    const PieceId victim = prompt().target ? prompt().target : prompt().piece;
    return !victim              ? ancients()->state().turn.side
           : purpose == "marsh" ? sideOf(victim)
                                : other(sideOf(victim));
}

Side AnyBattle::winner() const {
    return std::visit([](const auto& battle) { return battle.state().winner; }, m_battle);
}

int AnyBattle::turns() const {
    return ancients() != nullptr ? ancients()->state().turn.number : gboh()->state().turn;
}

Cell AnyBattle::cellOf(PieceId piece) const {
    if (!piece || piece.index() >= pieceCount())
        return {};
    return std::visit([piece](const auto& battle) { return battle.table()[piece].at; }, m_battle);
}

Side AnyBattle::sideOf(PieceId piece) const {
    return std::visit([piece](const auto& battle) { return battle.table()[piece].side; }, m_battle);
}

int AnyBattle::pieceCount() const {
    return std::visit([](const auto& battle) { return battle.table().pieceCount(); }, m_battle);
}

Refusal AnyBattle::whyNot(const Answer& answer) const {
    return std::visit([&answer](const auto& battle) { return battle.whyNot(answer); }, m_battle);
}

Refusal AnyBattle::answer(const Answer& answer, Events* events) {
    return std::visit([&](auto& battle) { return battle.answer(answer, events); }, m_battle);
}

void AnyBattle::take(const Answer& answer, Events* events) {
    std::visit([&](auto& battle) { battle.take(answer, events); }, m_battle);
}

Lexicon AnyBattle::lexicon() const {
    return std::visit([](const auto& battle) { return lexiconOf(battle.table()); }, m_battle);
}

Position AnyBattle::position() const {
    return std::visit([](const auto& battle) { return positionOf(battle.rules(), battle.state()); }, m_battle);
}

std::optional<AnyBattle> AnyBattle::at(const Position& position) const {
    return std::visit(
        [&position]<class Battle>(const Battle& battle) -> std::optional<AnyBattle> {
            auto state = stateFrom(battle.rules(), position);
            if (!state)
                return std::nullopt;
            return Battle(battle.sharedRules(), *std::move(state));
        },
        m_battle);
}

bool AnyBattle::isAt(const Position& position) const {
    return std::visit(
        [&position](const auto& battle) { return stateFrom(battle.rules(), position) == battle.state(); },
        m_battle);
}

Events AnyBattle::instructionsSince(const AnyBattle& before) const {
    return std::visit(
        [&before]<class Battle>(const Battle& battle) {
            return instructions(battle.rules(), std::get<Battle>(before.m_battle).state(), battle.state());
        },
        m_battle);
}

} // namespace acies
