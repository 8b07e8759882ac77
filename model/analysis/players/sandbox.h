#pragma once

#include "model/ancients/turn/movement.h"
#include "model/base/scratch.h"

namespace acies::analysis {

/// A copy of the table on which one of an army's pieces at a time is picked up, and tried in other hexes. Its
/// sets of hexes and of sections keep the piece where it began, which is all that destinations() needs of them.
class Sandbox {
public:
    Sandbox(const ancients::Table& original, Side side);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    const ancients::Table& table() const { return m_table; }

    /// Until it is put down its hex counts as empty, though its own state still names that hex.
    void pickUp(PieceId piece);
    void putDown();
    PieceId piece() const { return m_piece; }
    const ancients::PieceState& state() const { return m_was; }
    /// The leader who goes with a unit.
    PieceId leader() const { return m_leader; }
    /// As it sets out, which is when the rules judge it.
    const ancients::Allowance& allowance() { return m_allowance ? *m_allowance : judgeAllowance(); }
    /// The list lasts until this thread's next search.
    std::span<const ancients::Destination> destinations();

    /// The neighbours of that hex which the rest of the army holds with a unit or a leader.
    int friendsBeside(Cell cell) const { return m_friends[cell.index() + 1]; }

    /// Asks something while the piece stands there, after moving that far.
    template <class Ask>
    auto whenIn(Cell cell, int hexes, Ask ask) {
        ancients::HexState& hex = m_copy->hexes[cell];
        const ancients::HexState before = hex;
        ancients::PieceState& unit = m_copy->pieces[m_piece.index()];
        ancients::PieceState* const leader =
            m_leader && !m_table.leaderAt(cell) ? &m_copy->pieces[m_leader.index()] : nullptr;
        unit.at = cell;
        unit.moved = hexes;
        hex.hold(m_piece, unit);
        if (leader != nullptr) {
            leader->at = cell;
            hex.hold(m_leader, *leader);
        }
        const auto answer = ask();
        hex = before;
        unit = m_was;
        if (leader != nullptr)
            leader->at = unit.at;
        return answer;
    }

private:
    const ancients::Allowance& judgeAllowance();
    void addFriend(Cell cell, int change);

    Scratch<ancients::State> m_copy;
    ancients::Table m_table;
    /// By cell, after one for the hexes off the board.
    std::vector<Small> m_friends;

    PieceId m_piece;
    PieceId m_leader;
    ancients::PieceState m_was;
    ancients::HexState m_origin;
    /// No one of its army stays behind there.
    bool m_vacates = false;
    std::optional<ancients::Allowance> m_allowance;
};

} // namespace acies::analysis
