#pragma once

#include "app/text/event_text.h"
#include "model/systems/any_battle.h"

#include <QCoreApplication>
#include <QStringList>

namespace acies::table {

/// Reads one moment of a battle, and names its things in the language in use. It decides no rule.
class BattleReader {
    Q_DECLARE_TR_FUNCTIONS(BattleReader)

public:
    /// What tells a piece from others of its type.
    enum class Naming : std::uint8_t {
        /// Its army, and its place as its owner sees it.
        BySeat,
        /// For a choice between pieces on the screen.
        ByHex,
        /// For a sentence that gives the army and the section itself.
        ByRank,
        /// Where it is plain which piece is meant.
        Bare
    };

    /// The battle must outlive it. With no board, no hex is named.
    BattleReader(const AnyBattle& battle, bool hasBoard) : m_battle(battle), m_hasBoard(hasBoard) {}
    Q_DISABLE_COPY_MOVE(BattleReader)
    virtual ~BattleReader() = default;

    const AnyBattle& battle() const { return m_battle; }
    const Prompt& prompt() const { return m_battle.prompt(); }
    Hex hex(Cell cell) const { return m_battle.board().hex(cell); }
    bool hasBoard() const { return m_hasBoard; }

    /// Empty for an event that means nothing without a board.
    QString words(const Event& event, Naming naming = Naming::BySeat) const;
    QString name(PieceId piece, Naming naming = Naming::ByHex) const;
    /// A section as the piece's owner sees it, or a numbered hex.
    QString placeOf(const PieceAt& piece) const;
    QString name(Cell cell) const { return QString::fromStdString(m_battle.board().name(cell)); }
    QString name(Side side) const;
    /// An answer of Verb::Choose.
    QString nameOfChoice(const Answer& option) const;

private:
    text::Whereabouts whereabouts(Naming naming) const;

    const AnyBattle& m_battle;
    bool m_hasBoard;
};

/// Adds to a reader the table of its game system.
template <class Reader>
class ForAncients : public Reader {
public:
    using Reader::Reader;

protected:
    ancients::Table m_table = Reader::battle().ancients()->table();
};

template <class Reader>
class ForGboh : public Reader {
public:
    using Reader::Reader;

protected:
    /// Whether a battle that is followed turn by turn is at rest in that phase.
    bool isIn(gboh::Phase phase) const {
        return Reader::prompt().atRest && !Reader::battle().isOver() && m_table.sequence().phase == phase;
    }
    /// The corners by which that answer would turn its unit to the right.
    int turnOf(const Answer& option) const { return (option.value - m_table[option.piece].facing + 6) % 6; }

    gboh::Table m_table = Reader::battle().gboh()->table();
};

} // namespace acies::table
