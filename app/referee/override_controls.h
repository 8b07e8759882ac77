#pragma once

#include "app/table/battle_reader.h"

namespace acies::referee {

/// A button, a tick or a pair of − and +, which overrules something.
struct Control {
    /// Unique on the screen.
    QString id;
    QString label;
    /// For `answer`, which for a stepper is the +.
    QString key;
    Answer answer;
    /// A tick's state.
    std::optional<bool> isOn;
    /// A stepper's −.
    std::optional<Answer> less;
    QString lessKey;
};
using Controls = std::vector<Control>;

/// The answer's value, one more or one less.
inline Control stepper(const QString& id, const QString& label, Answer now, const QString& moreKey = {},
                       const QString& lessKey = {}) {
    Answer less = now;
    less.value -= 1;
    now.value += 1;
    return {id, label, moreKey, now, std::nullopt, less, lessKey};
}

/// What the referee can overrule in each game system.
class OverrideControls : public table::BattleReader {
public:
    using BattleReader::BattleReader;
    static std::unique_ptr<OverrideControls> of(const AnyBattle& battle, bool hasBoard) {
        return battle.gboh() != nullptr ? ofGboh(battle, hasBoard) : ofAncients(battle, hasBoard);
    }

    /// For the selected piece and hex, either of which may be none.
    virtual Controls pieceControls(PieceId piece, Cell cell) const = 0;
    /// For the roll in hand.
    virtual Controls rollControls() const = 0;
    /// Pieces that can be put on the board; their answers lack only a hex.
    virtual Controls spares() const = 0;

private:
    static std::unique_ptr<OverrideControls> ofAncients(const AnyBattle& battle, bool hasBoard);
    static std::unique_ptr<OverrideControls> ofGboh(const AnyBattle& battle, bool hasBoard);
};

} // namespace acies::referee
