// A numbered map's roads and streams.
#include "app/paint/hex_layout.h"
#include "app/paint/terrain.h"

#include <map>

namespace acies::paint {
namespace {

/// Straight links between the centres or the corners of hexes, to be drawn as curves.
class Network {
public:
    void link(QPointF one, QPointF another) {
        m_links[nodeAt(one)][nodeAt(another)] = another;
        m_links[nodeAt(another)][nodeAt(one)] = one;
    }
    /// The middles of a zigzag's links lie on one straight line, so the curve goes by those and not by the
    /// nodes.
    void trace(QPainterPath& path, QPointF one, QPointF another) const {
        path.moveTo(jointAt(one, another));
        path.quadTo((one + another) / 2, jointAt(another, one));
    }

private:
    using Node = std::pair<int, int>;

    static Node nodeAt(QPointF point) {
        return {qRound(2 * point.x() / hexWidth), qRound(2 * point.y() / hexRadius)};
    }
    /// Where the link from `far` meets the next one. An end or a junction stays on its node.
    QPointF jointAt(QPointF node, QPointF far) const {
        const std::map<Node, QPointF>& others = m_links.at(nodeAt(node));
        if (others.size() != 2)
            return node;
        const QPointF next = (others.begin()->first == nodeAt(far) ? *others.rbegin() : *others.begin()).second;
        return node / 2 + (far + next) / 4;
    }

    std::map<Node, std::map<Node, QPointF>> m_links;
};

/// Calls `visit` with each side of a hex that has a stream, or that a road crosses.
template <class Visit>
void forEachWay(const Scene& scene, Hex hex, Visit visit) {
    const Ground& ground = scene.map.at(hex);
    if (ground.road == Road::None && ground.streams.empty())
        return;
    for (const Direction way : allDirections) {
        if (ground.streams.has(way))
            visit(Road::None, sideLine(way).translated(centreOf(hex)));
        if (const Road other = scene.map.at(neighbour(hex, way)).road;
            ground.road != Road::None && other != Road::None)
            visit(other == ground.road ? other : Road::Dirt,
                  QLineF(centreOf(hex), centreOf(neighbour(hex, way))));
    }
}

} // namespace

void paintWays(QPainter& painter, const Scene& scene, const Hexes& hexes) {
    // Streams are kept under Road::None.
    std::array<QPainterPath, roadIds.size()> paths;
    Network roads;
    Network streams;
    const auto note = [&](Road kind, const QLineF& line) {
        (kind == Road::None ? streams : roads).link(line.p1(), line.p2());
    };
    for (const Hex hex : hexes) {
        const Ground& ground = scene.map.at(hex);
        if (ground.road == Road::None && ground.streams.empty())
            continue;
        // A curve depends on the links next to it, which may lie outside what is being drawn.
        forEachWay(scene, hex, note);
        for (const Direction way : allDirections)
            forEachWay(scene, neighbour(hex, way), note);
        bool isJoined = false;
        forEachWay(scene, hex, [&](Road kind, const QLineF& line) {
            isJoined = isJoined || kind != Road::None;
            (kind == Road::None ? streams : roads).trace(paths[indexOf(kind)], line.p1(), line.p2());
        });
        if (ground.road != Road::None && !isJoined)
            paths[indexOf(ground.road)].addEllipse(centreOf(hex), 1, 1);
    }
    const auto stroke = [&](Road kind, const QColor& colour, qreal width) {
        painter.strokePath(paths[indexOf(kind)], roundPen(colour, width));
    };
    stroke(Road::None, {0x3f, 0x6f, 0x8e}, 13);
    stroke(Road::None, {0x8f, 0xc0, 0xda}, 8);
    stroke(Road::Dirt, {0xb8, 0x94, 0x5c}, 11);
    stroke(Road::Roman, {0x7d, 0x73, 0x66}, 20);
    stroke(Road::Roman, {0xdc, 0xd5, 0xc8}, 13);
}

} // namespace acies::paint
