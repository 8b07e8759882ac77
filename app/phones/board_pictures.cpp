#include "app/phones/board_pictures.h"

#include "app/paint/hex_layout.h"
#include "app/paint/map_painter.h"
#include "app/paint/svg.h"
#include "app/text/language.h"

namespace acies::phones {
namespace {

/// The painter sizes its lettering by this, as for a hex 50 pixels across.
constexpr qreal drawingScale = 0.5;
constexpr qreal tileSide = 1500;

QRectF turnedIf(bool isTurned, const QRectF& area) {
    return isTurned ? QRectF(-area.bottomRight(), area.size()) : area;
}

/// On whole pixels, so that the pictures lie exactly on each other.
QRectF aligned(const QRectF& area) {
    const QTransform toPixels = QTransform::fromScale(drawingScale, drawingScale);
    return toPixels.inverted().mapRect(QRectF(toPixels.mapRect(area).toAlignedRect()));
}

QByteArray svgOf(const QRectF& area, bool isTurned, const std::function<void(QPainter&)>& draw) {
    return paint::asSvg((area.size() * drawingScale).toSize(), [&](QPainter& painter) {
        painter.scale(drawingScale, drawingScale);
        painter.translate(-turnedIf(isTurned, area).topLeft());
        painter.scale(isTurned ? -1 : 1, isTurned ? -1 : 1);
        draw(painter);
    });
}

QRectF spriteArea(Hex hex) {
    return aligned(paint::areaAround(hex, 1.8));
}

} // namespace

void BoardPictures::show(paint::Scene scene) {
    const bool hasNewGround = m_tiles.empty() || !paint::changesBetween(m_scene, scene);
    m_scene = std::move(scene);
    if (hasNewGround)
        drawGround();
    m_former = std::exchange(m_sprites, {});
    for (const paint::ScenePiece& piece : m_scene.pieces)
        m_sprites[piece.at].stack.pieces.push_back(piece);
    for (const paint::SceneCounter& counter : m_scene.counters)
        m_sprites[counter.at].stack.counters.push_back(counter);
    for (const paint::SceneMarker& marker : m_scene.markers)
        m_sprites[marker.at].stack.markers.push_back(marker);
    for (auto& [hex, sprite] : m_sprites) {
        if (const auto former = m_former.find(hex);
            former != m_former.end() && former->second.stack == sprite.stack)
            sprite.picture = former->second.picture;
        else
            sprite.picture = m_gallery.add([svg = svgOf(spriteArea(hex), m_isTurned, [&](QPainter& painter) {
                                                paint::paintPiecesIn(painter, m_scene, {hex});
                                            })] { return svg; });
    }
}

void BoardPictures::drawGround() {
    auto ground = std::make_shared<paint::Scene>(m_scene);
    ground->pieces.clear();
    ground->counters.clear();
    ground->markers.clear();
    const QRectF bounds = paint::mapBounds(ground->board);
    m_tiles.clear();
    for (int row = 0; row * tileSide < bounds.height(); ++row) {
        for (int column = 0; column * tileSide < bounds.width(); ++column) {
            // Tiles overlap, or a seam would show between them.
            const QRectF area = aligned(QRectF(bounds.topLeft() + QPointF(column, row) * tileSide,
                                               QSizeF(tileSide + 20, tileSide + 20)) &
                                        bounds);
            m_tiles.emplace_back(
                area, m_gallery.add([ground, area, isTurned = m_isTurned, language = text::languageInUse()] {
                    const text::InLanguage speaking(language);
                    return svgOf(area, isTurned,
                                 [&](QPainter& painter) { paint::paintMap(painter, *ground, area); });
                }));
        }
    }
}

QJsonObject BoardPictures::json(const std::array<bool, 2>& movers) const {
    QJsonArray tiles;
    for (const auto& [area, picture] : m_tiles)
        tiles.append(QJsonObject{{"picture", picture->address}, {"box", boxOf(area)}});
    QJsonArray sprites;
    // A leader's name reaches into the next row, so it lies on top.
    for (const bool onTop : {false, true}) {
        for (const auto& [hex, sprite] : m_sprites) {
            const auto& [pieces, counters, markers] = sprite.stack;
            const bool hasLeader = std::ranges::any_of(pieces, &paint::ScenePiece::isLeader) ||
                                   std::ranges::any_of(counters, [](const paint::SceneCounter& one) {
                                       return one.counter.type == gboh::UnitType::Leader;
                                   });
            if (hasLeader == onTop)
                sprites.append(QJsonObject{
                    {"picture", sprite.picture->address},
                    {"box", boxOf(spriteArea(hex))},
                    {"hex", QString::fromStdString(m_scene.board.name(hex))},
                    {"drags", !pieces.empty() ? movers.at(pieces.front().side)
                                              : !counters.empty() && movers.at(counters.front().side)}});
        }
    }
    return {{"bounds", boxOf(aligned(paint::mapBounds(m_scene.board)))},
            {"field", boxOf(paint::fieldOf(m_scene))},
            {"hexWidth", paint::hexWidth},
            {"tiles", tiles},
            {"sprites", sprites}};
}

QString BoardPictures::addressOf(const paint::Overlay& overlay) const {
    const QByteArray svg = svgOf(aligned(paint::mapBounds(m_scene.board)), m_isTurned,
                                 [&](QPainter& painter) { paint::paintOverlay(painter, {Board()}, overlay); });
    return "data:image/svg+xml," + QString::fromLatin1(svg.toPercentEncoding(" <>=\"/,:()"));
}

QJsonArray BoardPictures::boxOf(const QRectF& area) const {
    const QRect box = turnedIf(m_isTurned, area).toRect();
    return {box.x(), box.y(), box.width(), box.height()};
}

Cell BoardPictures::cellAt(QPointF point) const {
    point = m_isTurned ? -point : point;
    return paint::mapBounds(m_scene.board).contains(point)
               ? m_scene.board.cell(paint::hexAt(m_scene.board, point))
               : Cell();
}

} // namespace acies::phones
