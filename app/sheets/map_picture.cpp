#include "app/sheets/map_picture.h"

#include "app/paint/hex_layout.h"
#include "app/paint/map_painter.h"
#include "app/paint/svg.h"
#include "app/sheets/palette.h"
#include "app/text/language.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>

namespace acies::sheets {
namespace {

QSize pictureSize(const QRectF& bounds, int width) {
    const qreal longer = std::max(bounds.width(), bounds.height());
    const qreal scale = width > 0 ? std::min(width / bounds.width(), longestPictureSide / longer)
                                  : std::min(1.5, 8000 / longer);
    return (bounds.size() * scale).toSize().expandedTo({1, 1});
}

/// The part of the whole picture that is `shown`, with its corner at the painter's origin.
void paintPart(QPainter& target, const paint::Scene& scene, QSize whole, const QRect& shown, paint::Ink ink) {
    const QRectF bounds = paint::mapBounds(scene.board);
    const QTransform toPixels = QTransform::fromTranslate(-shown.left(), -shown.top())
                                    .scale(whole.width() / bounds.width(), whole.width() / bounds.width())
                                    .translate(-bounds.left(), -bounds.top());
    const auto draw = [&](QPainter& painter) {
        painter.setWorldTransform(toPixels);
        paint::paintMap(painter, scene,
                        toPixels.inverted().mapRect(QRectF(QPointF(-2, -2), shown.size() + QSize(4, 4))));
    };
    if (ink == paint::Ink::Colour)
        return draw(target);
    paint::InkFilter filter(target, shown.size(), ink, 0);
    QPainter painter(&filter);
    draw(painter);
}

} // namespace

QByteArray mapAsPng(const Scenario& scenario, paint::Ink ink, int width) {
    // Painting takes four bytes a pixel, so a band at a time is painted and copied into a leaner picture.
    constexpr int bandHeight = 512;
    const paint::Scene scene = paint::sceneOf(text::inLanguageInUse(scenario));
    const QSize size = pictureSize(paint::mapBounds(scene.board), width);
    // Compressing full colour is most of the time and size of a large picture.
    const bool isLarge = size.width() * size.height() > 16'000'000;
    QImage image(size, isLarge ? QImage::Format_RGB16 : QImage::Format_RGB888);
    for (int top = 0; top < size.height(); top += bandHeight) {
        QImage band(size.width(), std::min(bandHeight, size.height() - top), QImage::Format_RGB32);
        band.fill(Qt::white);
        {
            QPainter painter(&band);
            paintPart(painter, scene, size, band.rect().translated(0, top), ink);
        }
        band.convertTo(image.format());
        for (int line = 0; line < band.height(); ++line)
            std::copy_n(band.constScanLine(line), band.bytesPerLine(), image.scanLine(top + line));
    }
    QBuffer buffer;
    QImageWriter writer(&buffer, "PNG");
    writer.write(isLarge ? withPalette(std::exchange(image, {})) : image);
    return buffer.data();
}

QByteArray mapAsSvg(const Scenario& scenario, paint::Ink ink, int width) {
    const paint::Scene scene = paint::sceneOf(text::inLanguageInUse(scenario));
    const QSize size = pictureSize(paint::mapBounds(scene.board), width);
    return paint::asSvg(
        size, [&](QPainter& painter) { paintPart(painter, scene, size, QRect({}, size), ink); },
        text::authorsText(scenario, scenario.title).simplified());
}

} // namespace acies::sheets
