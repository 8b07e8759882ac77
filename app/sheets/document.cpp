#include "app/sheets/document.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace acies::sheets {
namespace {

void draw(QPainter& target, const Document& document, int page, qreal scale) {
    target.setWorldTransform(QTransform::fromScale(scale, scale));
    paint::InkFilter filter(target, document.sizeOf(document.pages[page]).toSize(), document.ink,
                            textSize * point);
    QPainter painter(&filter);
    for (const Mark& mark : document.pages[page].marks)
        mark(painter);
}

} // namespace

bool print(const Document& document, QPagedPaintDevice& device, int first, int last) {
    QPainter painter;
    const qreal natural = device.logicalDpiX() / (72 * point);
    for (int page = first; page <= last; ++page) {
        device.setPageOrientation(document.pages[page].isLandscape ? QPageLayout::Landscape
                                                                   : QPageLayout::Portrait);
        if (page == first ? !painter.begin(&device) : !device.newPage())
            return false;
        const QSizeF paper = device.pageLayout().fullRectPixels(device.logicalDpiX()).size();
        const QSizeF size = document.sizeOf(document.pages[page]);
        // Smaller paper shrinks the page, but its own size rounded to whole points must not.
        const qreal fitting = std::min(paper.width() / size.width(), paper.height() / size.height());
        draw(painter, document, page, fitting < 0.99 * natural ? fitting : natural);
    }
    return painter.end();
}

QByteArray asPdf(const Document& document) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize(document.paper));
    writer.setPageMargins({});
    writer.setResolution(72 * static_cast<int>(point));
    writer.setCreator(QStringLiteral("Acies"));
    writer.setTitle(document.title);
    print(document, writer, 0, static_cast<int>(document.pages.size()) - 1);
    return buffer.data();
}

QImage asImage(const Document& document, int page, int width) {
    const QSizeF size = document.sizeOf(document.pages[page]);
    const qreal scale = width / size.width();
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    draw(painter, document, page, scale);
    return image;
}

QPageSize::PageSizeId usualPaper() {
    const QLocale::Territory territory = QLocale::system().territory();
    return territory == QLocale::UnitedStates || territory == QLocale::Canada ? QPageSize::Letter
                                                                              : QPageSize::A4;
}

} // namespace acies::sheets
