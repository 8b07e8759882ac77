#include "model/analysis/players/sandbox.h"

namespace acies::analysis {

Sandbox::Sandbox(const ancients::Table& original, Side side)
    : m_copy(original.state), m_table(original.rules, *m_copy), m_friends(original.board().size() + 1) {
    for (const PieceId piece : original.piecesStanding(side))
        addFriend(original[piece].at, original.pieceAt(original[piece].at) == piece ? 1 : 0);
}

void Sandbox::addFriend(Cell cell, int change) {
    Small* const counts = m_friends.data() + 1;
    for (const Cell next : m_table.board().neighbours(cell))
        counts[next.index()] += change;
}

void Sandbox::pickUp(PieceId piece) {
    putDown();
    m_piece = piece;
    m_was = m_table[piece];
    m_leader = m_was.isLeader() ? PieceId() : m_table.leaderWith(piece);
    m_allowance.reset();
    ancients::HexState& hex = m_copy->hexes[m_was.at];
    m_origin = hex;
    hex.release(m_was);
    if (m_leader)
        hex.release(m_table[m_leader]);
    m_vacates = m_origin.holders.hasAny(ancients::troopsOf(m_was.side)) && !m_table.pieceAt(m_was.at);
    if (m_vacates)
        addFriend(m_was.at, -1);
}

void Sandbox::putDown() {
    if (!std::exchange(m_piece, {}))
        return;
    m_copy->hexes[m_was.at] = m_origin;
    if (m_vacates)
        addFriend(m_was.at, 1);
}

const ancients::Allowance& Sandbox::judgeAllowance() {
    return m_allowance.emplace(whenIn(m_was.at, m_was.moved, [this] { return allowanceOf(m_table, m_piece); }));
}

std::span<const ancients::Destination> Sandbox::destinations() {
    return whenIn(m_was.at, m_was.moved, [this] {
        m_allowance = allowanceOf(m_table, m_piece);
        return m_table.printedCard(m_piece).noMove || m_table.objectionToMove(m_piece)
                   ? std::span<const ancients::Destination>()
                   : ancients::destinations(m_table, m_piece, *m_allowance);
    });
}

} // namespace acies::analysis
