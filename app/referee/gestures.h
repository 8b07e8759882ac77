#pragma once

#include "app/table/battle_reader.h"

namespace acies::referee {

/// What clicks, drags and keys stand for in each game system, and which options need a button.
class Gestures : public table::BattleReader {
public:
    using BattleReader::BattleReader;
    static std::unique_ptr<Gestures> of(const AnyBattle& battle, bool hasBoard) {
        return battle.gboh() != nullptr ? ofGboh(battle, hasBoard) : ofAncients(battle, hasBoard);
    }

    /// The answer that a click on `piece` in `cell` looks like, whether or not it is allowed.
    virtual std::optional<Answer> meaningOf(PieceId actor, PieceId piece, Cell cell) const = 0;
    /// The same for a drag, where that is not simply an option or an override.
    virtual std::optional<Answer> meaningOfDrag(PieceId /*piece*/, Cell /*from*/, Cell /*to*/,
                                                PieceId /*selected*/) const {
        return std::nullopt;
    }
    /// Whether an option needs a button. The rest are picked on the board.
    virtual bool isListed(const Answer& option, PieceId selected) const = 0;
    /// Whether an option could come to nothing, and so is not worth showing.
    virtual bool isInVain(const Answer& /*option*/) const { return false; }
    /// The earlier answer that a click on that piece takes back, if any.
    virtual std::optional<Answer> revokedBy(PieceId /*piece*/) const { return std::nullopt; }
    /// The piece to keep selected after that answer, since it may do more.
    virtual PieceId stillInHand(const Answer& /*answer*/) const { return {}; }
    /// Whether Enter takes the option. At rest it only ever ends a phase.
    virtual bool isDefault(const Answer& option) const {
        return prompt().atRest ? option.verb == Verb::Done
                               : !prompt().options.empty() && option == prompt().options.front();
    }
    /// The key that an option always has, if any.
    virtual QString keyOf(const Answer& option) const {
        switch (option.verb) {
        case Verb::EndTurn: return QStringLiteral("E");
        case Verb::Evade: return QStringLiteral("V");
        case Verb::FirstStrike: return QStringLiteral("X");
        case Verb::Decline: return prompt().kind == Prompt::Kind::Roll ? QStringLiteral("N") : QString();
        default: return {};
        }
    }
    /// Who acts next, and what the lit pieces are.
    virtual QString outlook() const { return {}; }

protected:
    /// The piece or hex that a house rule asks for. A click on a hex means its piece, and not only the one on
    /// top.
    std::optional<Answer> choiceAt(PieceId piece, Cell cell) const {
        if (const Answer own{Verb::Choose, piece}; piece && holds(prompt().options, own))
            return own;
        for (const Answer& option : prompt().options)
            if (option.verb == Verb::Choose &&
                (option.piece ? battle().cellOf(option.piece) : option.cell) == cell)
                return option;
        return std::nullopt;
    }
    /// A long list of pieces or hexes is picked from on the board.
    bool isListedChoice(const Answer& option) const {
        constexpr std::size_t few = 9;
        return prompt().options.size() <= few || isDefault(option) ||
               !(option.piece ? battle().cellOf(option.piece) : option.cell);
    }

private:
    static std::unique_ptr<Gestures> ofAncients(const AnyBattle& battle, bool hasBoard);
    static std::unique_ptr<Gestures> ofGboh(const AnyBattle& battle, bool hasBoard);
};

} // namespace acies::referee
