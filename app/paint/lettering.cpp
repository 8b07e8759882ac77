#include "app/paint/lettering.h"

#include "app/paint/hex_layout.h"
#include "app/paint/map_painter.h"

#include <set>

namespace acies::paint {
namespace {

void paintLevel(QPainter& painter, QPointF centre, int level) {
    if (level > 0)
        paintLabel(painter, centre + QPointF(0, 35), QStringLiteral("+%1").arg(level),
                   {faded(ink::ivory, 190), ink::sepia}, hexWidth);
}

/// Terrain or a section line runs under its name.
bool isBusy(const Scene& scene, Hex hex) {
    const Ground& ground = scene.map.at(hex);
    return ground.hill || !ground.kind.empty() ||
           scene.board.sections(scene.board.cell(hex), Edge::Bottom).size() > 1;
}

/// What a hex's name must keep clear of.
struct Crowding {
    /// If it holds a piece, the side of it that no caption or mark of facing crosses.
    std::optional<Edge> freeSide;
    /// A leader's caption in the row above reaches over its head, and its own foot is free.
    bool isOverhung = false;
    /// With a caption of its own at its foot, its name can only move aside.
    qreal aside = 0;
    /// With captions on both sides as well it has nowhere to go, and is written over them.
    bool isCornered = false;
};

/// The hexes that have a caption at their foot.
std::set<Hex> captionedIn(const Scene& scene, bool isOnPaper) {
    std::set<Hex> captioned;
    for (const ScenePiece& piece : scene.pieces)
        if (piece.isLeader())
            captioned.insert(piece.at);
    // On paper a counter's leader is named wherever there is room.
    for (const SceneCounter& counter : scene.counters)
        if (counter.counter.type == gboh::UnitType::Leader && !isOnPaper)
            captioned.insert(counter.at);
    const auto isHeld = [&scene](Hex hex) {
        return std::ranges::count(scene.pieces, hex, &ScenePiece::at) > 0;
    };
    for (const SceneZone& zone : scene.zones)
        if (!zone.hexes.empty() && std::ranges::all_of(zone.hexes, isHeld))
            captioned.insert(zone.hexes.front());
    return captioned;
}

Crowding crowdingOf(const QPainter& painter, const std::set<Hex>& captioned, Hex hex) {
    const int up = painter.worldTransform().m11() < 0 ? -1 : 1;
    const int fromLeft = captioned.contains({hex.x - up, hex.y + up}) ? 1 : 0;
    const int fromRight = captioned.contains({hex.x + up, hex.y + up}) ? 1 : 0;
    return captioned.contains(hex)
               ? Crowding{.aside = 22.0 * (fromLeft - fromRight), .isCornered = fromLeft + fromRight == 2}
               : Crowding{.isOverhung = fromLeft + fromRight > 0};
}

/// The level has its place at the foot, so a name that stands there takes it in.
QString hexCaption(const Scene& scene, Hex hex, bool isAtFoot) {
    const QString name = QString::fromStdString(scene.board.name(hex));
    const int level = scene.map.at(hex).level;
    return isAtFoot && level > 0 ? name + QStringLiteral(" +%1").arg(level) : name;
}

/// On paper the letters are larger, so they are light and narrow, and keep clear of the rim unless a piece is
/// there.
void printHexName(QPainter& painter, const Scene& scene, Hex hex, const Crowding& crowding) {
    const bool isHeld = crowding.freeSide.has_value();
    const bool isAtFoot = crowding.freeSide == Edge::Bottom;
    const QString name = hexCaption(scene, hex, isAtFoot);
    const qreal width = !isHeld || name.size() > 5 ? 66 : name.size() > 3 ? 48 : 35;
    const qreal top = !isHeld                    ? (crowding.isOverhung ? -14 : -33)
                      : isAtFoot                 ? 31
                      : scene.board.isNumbered() ? -55
                                                 : -51;
    const QRectF box = QRectF(crowding.aside - width / 2, top, width, 20).translated(centreOf(hex));
    if (const qreal spare = std::max(0.0, width - letteredWidth(name, 21)) / 2; isHeld || isBusy(scene, hex))
        painter.fillRect(box.adjusted(spare, 0, -spare, 0), faded(ink::paper, 230));
    letter(painter, box, name, 14, isHeld ? ink::black : ink::sepia, false);
    if (const int level = scene.map.at(hex).level; level > 0 && !isAtFoot)
        letter(painter, QRectF(-20, isHeld ? 31 : 19, 40, 20).translated(centreOf(hex)),
               QStringLiteral("+%1").arg(level), 14, ink::sepia, false);
}

/// `top` is the middle of the top of its letters.
void paintHexName(QPainter& painter, const QString& name, QPointF top, int size, bool needsBacking) {
    const QRectF box(top.x() - 3 * size, top.y(), 6 * size, size);
    if (needsBacking) {
        const qreal spare = std::max(0.0, box.width() - letteredWidth(name, size)) / 2 - 2;
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(ink::paper, 205));
        painter.drawRoundedRect(box.adjusted(spare, 0, -spare, 0), 4, 4);
    }
    letter(painter, box, name, size, faded(ink::sepia, 190));
}

/// A hex's name and level on the screen.
void showHexName(QPainter& painter, const Scene& scene, Hex hex, const Crowding& crowding, bool isNamed) {
    const bool isHeld = crowding.freeSide.has_value();
    const bool isAtFoot = isNamed && isHeld && crowding.isOverhung;
    // Nine pixels high where the hex has room.
    const int size = std::clamp(qRound(9 / std::abs(painter.deviceTransform().m11())), 13, isHeld ? 16 : 20);
    const qreal top = isAtFoot ? 33 : isHeld ? -33 - size : crowding.isOverhung ? -32 : -46;
    if (isNamed)
        paintHexName(painter, hexCaption(scene, hex, isAtFoot), centreOf(hex) + QPointF(crowding.aside, top),
                     size, crowding.isCornered || isBusy(scene, hex));
    if (!isAtFoot)
        paintLevel(painter, centreOf(hex), scene.map.at(hex).level);
}

} // namespace

void paintLabel(QPainter& painter, QPointF centre, const QString& text, const Livery& colours, qreal most) {
    constexpr int size = 13;
    const bool isOnPaper = leastLettering(painter) > 0;
    const qreal width = std::min(letteredWidth(text, size) + 10, isOnPaper ? 4 * most : most);
    const Placed placed(painter, centre, enlargement(painter, size));
    QRectF label(-width / 2, -8.5, width, 17);
    label.translate(shiftIntoView(painter, label));
    painter.setPen(isOnPaper ? QPen(ink::black, 0.7) : Qt::NoPen);
    painter.setBrush(colours.field);
    painter.drawRoundedRect(label, 4, 4);
    letter(painter, label.adjusted(3, 0, -3, 0), text, size, colours.figure);
}

void paintPlaceNames(QPainter& painter, const Scene& scene, const Hexes& hexes) {
    for (const Hex hex : hexes) {
        if (const std::string& label = scene.map.at(hex).label; !label.empty()) {
            const Upright upright(painter, centreOf(hex));
            const Placed placed(painter, centreOf(hex));
            painter.scale(1.6, 1.6);
            paintLabel(painter, {}, QString::fromStdString(label).simplified(),
                       {faded(ink::ivory, 220), ink::sepia}, 1.8 * hexWidth);
        }
    }
}

Hexes corneredHexes(const QPainter& painter, const Scene& scene) {
    const std::set<Hex> captioned = captionedIn(scene, leastLettering(painter) > 0);
    Hexes cornered;
    std::ranges::copy_if(captioned, std::back_inserter(cornered),
                         [&](Hex hex) { return crowdingOf(painter, captioned, hex).isCornered; });
    return cornered;
}

void paintLettering(QPainter& painter, const Scene& scene, const Hexes& hexes, bool namesHexes) {
    // Letters under three pixels high are only a smudge, and a large map has thousands of them.
    if ((std::abs(painter.deviceTransform().m11()) < 0.34 && scene.board.isNumbered()) ||
        leastLettering(painter) > largestHexName)
        return;
    const bool isOnPaper = leastLettering(painter) > 0;
    const std::set<Hex> captioned = captionedIn(scene, isOnPaper);
    std::map<Hex, Edge> held;
    for (const ScenePiece& piece : scene.pieces)
        held[piece.at] = crowdingOf(painter, captioned, piece.at).isOverhung ? Edge::Bottom : Edge::Top;
    for (const SceneCounter& counter : scene.counters)
        for (const Hex hex : {counter.at, counter.second.value_or(counter.at)})
            held.emplace(hex, counter.counter.type != gboh::UnitType::Leader &&
                                      (counter.facing <= 2) == (painter.worldTransform().m11() > 0)
                                  ? Edge::Bottom
                                  : Edge::Top);
    for (const Hex hex : hexes) {
        const QPointF centre = centreOf(hex);
        Crowding crowding = crowdingOf(painter, captioned, hex);
        if (const auto holder = held.find(hex); holder != held.end())
            crowding.freeSide = holder->second;
        const Upright upright(painter, centre);
        if (isOnPaper)
            printHexName(painter, scene, hex, crowding);
        else
            showHexName(painter, scene, hex, crowding, namesHexes);
        if (const OwnTerrain* own = scene.ownKindAt(hex))
            paintLabel(painter, centre + QPointF(0, scene.map.at(hex).level > 0 ? 18 : 35),
                       QString::fromStdString(own->name.empty() ? own->id : own->name),
                       {ink::ivory, ink::sepia}, 0.8 * hexWidth);
    }
}

} // namespace acies::paint
