#pragma once

#include "app/table/battle_reader.h"

namespace acies::table {

/// The statuses of Great Battles of History that a player marks on the map.
inline constexpr std::array shownMarks{gboh::Mark::Routed,     gboh::Mark::Depleted, gboh::Mark::Reduced,
                                       gboh::Mark::Engaged,    gboh::Mark::Limbered, gboh::Mark::ScreenLow,
                                       gboh::Mark::ScreenNone, gboh::Mark::Column,   gboh::Mark::Rallied,
                                       gboh::Mark::Pursued};

/// What each game system calls its options, its score and its pieces' figures.
class Captions : public BattleReader {
public:
    using BattleReader::BattleReader;
    static std::unique_ptr<Captions> of(const AnyBattle& battle, bool hasBoard) {
        return battle.gboh() != nullptr ? ofGboh(battle, hasBoard) : ofAncients(battle, hasBoard);
    }

    struct Score {
        QString text;
        int points = 0;
        /// 0 for an army that has no goal or limit.
        int limit = 0;
        QString detail;
        bool takesTurns = true;
        bool isActive = false;
    };
    struct RosterLine {
        /// -1 for an army's heading.
        int piece = -1;
        QString label;
        QString hits;
        QString missiles;
        QString condition;
    };

    /// A piece as the combat card shows it.
    struct Portrait {
        /// Both are subjects for a Picture.
        QString picture;
        QString ground;
        QString groundName;
        QString figures;
        QStringList leaders;
    };

    /// The piece must be on the board.
    virtual Portrait portrait(PieceId piece) const = 0;
    /// What an option says, with its consequence.
    virtual QString label(const Answer& option) const = 0;
    /// The same, where the piece that acts is selected and need not be named.
    virtual QString ownLabel(const Answer& option) const { return label(option); }
    virtual Score score(Side side) const = 0;
    virtual QString turn() const = 0;
    /// The piece's figures under this scenario's rules.
    virtual QStringList card(PieceId piece) const = 0;
    /// Every piece's state, where there are too many to read it off the board.
    virtual QList<RosterLine> roster() const { return {}; }

private:
    static std::unique_ptr<Captions> ofAncients(const AnyBattle& battle, bool hasBoard);
    static std::unique_ptr<Captions> ofGboh(const AnyBattle& battle, bool hasBoard);
};

} // namespace acies::table
