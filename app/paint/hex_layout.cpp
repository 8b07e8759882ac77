#include "app/paint/hex_layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace acies::paint {
namespace {

constexpr qreal halfWidth = hexWidth / 2;

QPointF corner(int number) {
    const qreal angle = (2 * number - 1) * std::numbers::pi / 6;
    return {hexRadius * std::cos(angle), -hexRadius * std::sin(angle)};
}

} // namespace

QPointF centreOf(Hex hex) {
    return {hex.x * halfWidth, -hex.y * rowHeight};
}

Hex hexAt(const Board& board, QPointF point) {
    // Which rows are inset depends on the board.
    const Hex known = board.hexes().front();
    const auto nearestIn = [point, known](int row) {
        const int parity = (known.x + known.y + row) & 1;
        return Hex{2 * qRound((point.x() / halfWidth - parity) / 2) + parity, row};
    };
    const auto away = [point](Hex hex) { return QLineF(point, centreOf(hex)).length(); };
    const int rowBelow = static_cast<int>(std::floor(-point.y() / rowHeight));
    return std::ranges::min({nearestIn(rowBelow), nearestIn(rowBelow + 1)}, {}, away);
}

QPointF sideMiddle(Direction direction) {
    return centreOf(neighbour({}, direction)) / 2;
}

QLineF sideLine(Direction direction) {
    const int number = static_cast<int>(direction);
    return {corner(number), corner(number + 1)};
}

const QPolygonF& hexOutline() {
    static const QPolygonF outline{corner(0), corner(1), corner(2), corner(3), corner(4), corner(5), corner(0)};
    return outline;
}

QRectF mapBounds(const Board& board) {
    constexpr qreal margin = 14;
    const QPointF reach(halfWidth + margin, hexRadius + margin);
    return {centreOf({0, board.rows() - 1}) - reach, centreOf({board.width() - 1, 0}) + reach};
}

QRectF boundsOf(const Board& board, const std::vector<Hex>& hexes) {
    constexpr qreal margin = 1.7 * hexWidth;
    QRectF bounds;
    for (const Hex hex : hexes)
        bounds |= QRectF(-margin, -margin, 2 * margin, 2 * margin).translated(centreOf(hex));
    return hexes.empty() ? mapBounds(board) : bounds & mapBounds(board);
}

std::vector<Hex> hexesNear(const Board& board, const QRectF& area) {
    // A river runs on from its hex to the frame, up to a hex and a half away.
    constexpr qreal reach = 1.5 * hexWidth;
    const QRectF wider = area.intersected(mapBounds(board)).adjusted(-reach, -reach, reach, reach);
    const Hex first = hexAt(board, wider.topLeft());
    const Hex last = hexAt(board, wider.bottomRight());
    std::vector<Hex> found;
    for (int y = first.y; y >= last.y; --y)
        for (int x = first.x; x <= last.x; ++x)
            if (board.contains({x, y}))
                found.push_back({x, y});
    return found;
}

} // namespace acies::paint
