#include "model/systems/any_battle.h"

#include "model/ancients/aids/answer_words.h"
#include "model/ancients/aids/instructions.h"
#include "model/ancients/aids/lookahead.h"
#include "model/ancients/pieces/position.h"
#include "model/gboh/aids/instructions.h"
#include "model/gboh/aids/reminders.h"
#include "model/gboh/pieces/position.h"
#include "model/gboh/turn/phases.h"

namespace acies {

const Scenario& AnyBattle::scenario() const {
    return std::visit([](const auto& battle) -> const Scenario& { return battle.rules().scenario; }, m_battle);
}

const Board& AnyBattle::board() const {
    return std::visit([](const auto& battle) -> const Board& { return battle.rules().board; }, m_battle);
}

PlayOptions AnyBattle::options() const {
    if (ancients() != nullptr)
        return ancients()->rules().options;
    return {gboh()->rules().start.strict ? Depth::Strict : Depth::FreeTable};
}

const Prompt& AnyBattle::prompt() const {
    return std::visit([](const auto& battle) -> const Prompt& { return battle.prompt(); }, m_battle);
}

Events AnyBattle::reasons() const {
    return std::visit([](const auto& battle) { return battle.reasons(); }, m_battle);
}

const house::Book& AnyBattle::houseRules() const {
    return std::visit([](const auto& battle) -> const house::Book& { return battle.rules().house; }, m_battle);
}

const house::Memory& AnyBattle::counts() const {
    return std::visit([](const auto& battle) -> const house::Memory& { return battle.state().house; },
                      m_battle);
}

AnyBattle AnyBattle::knownTo(Seat seat) const {
    return std::visit([seat](const auto& battle) { return AnyBattle(battle.knownTo(seat)); }, m_battle);
}

Side AnyBattle::winner() const {
    return std::visit([](const auto& battle) { return battle.state().winner; }, m_battle);
}

int AnyBattle::turns() const {
    return visit([](const auto& battle) { return battle.turns(); });
}

Cell AnyBattle::cellOf(PieceId piece) const {
    if (!piece || piece.index() >= pieceCount())
        return {};
    return std::visit([piece](const auto& battle) { return battle.table()[piece].at; }, m_battle);
}

Side AnyBattle::sideOf(PieceId piece) const {
    return std::visit([piece](const auto& battle) { return battle.table()[piece].side; }, m_battle);
}

int AnyBattle::strengthOf(PieceId piece) const {
    return gboh() != nullptr ? -gboh()->table()[piece].hits : int{ancients()->table()[piece].blocks};
}

Cell AnyBattle::anchorOf(PieceId piece) const {
    return gboh() != nullptr ? std::ranges::min(gboh()->table().cellsOf(piece)) : cellOf(piece);
}

PieceAt AnyBattle::facts(PieceId piece) const {
    return {piece, cellOf(piece),
            gboh() != nullptr ? gboh()->table().typeOf(piece) : ancients()->table().figures(piece).id};
}

std::vector<PieceId> AnyBattle::piecesAt(Cell cell) const {
    if (ancients() != nullptr) {
        std::vector<PieceId> found{ancients()->table().unitAt(cell), ancients()->table().leaderAt(cell),
                                   ancients()->table().objectAt(cell)};
        std::erase(found, PieceId());
        return found;
    }
    const gboh::Table table = gboh()->table();
    gboh::Pieces found = table.unitsAt(cell);
    std::ranges::copy_if(table.pieces(), std::back_inserter(found),
                         [&](PieceId piece) { return !table.isUnit(piece) && table[piece].at == cell; });
    return found;
}

std::vector<Answer> AnyBattle::unlistedAnswers(PieceId piece) const {
    return hasLongActions() && prompt().atRest ? gboh::answersFor(gboh()->table(), piece)
                                               : std::vector<Answer>();
}

Events AnyBattle::reminders() const {
    return gboh() != nullptr ? gboh::reminders(gboh()->table()) : ancients::reminders(*ancients());
}

bool AnyBattle::isStrict() const {
    return gboh() != nullptr ? gboh()->state().strict : ancients()->table().isStrict();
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
            auto state = stateFrom(battle.rules(), position, battle.rules().start);
            if (!state)
                return std::nullopt;
            return Battle(battle.sharedRules(), *std::move(state));
        },
        m_battle);
}

bool AnyBattle::isAt(const Position& position) const {
    return std::visit(
        [&position](const auto& battle) {
            return stateFrom(battle.rules(), position, battle.state()) == battle.state();
        },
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
