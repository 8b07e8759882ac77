#include "app/sheets/document.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace acies::sheets {
namespace {

void draw(QPainter& target, const Document& document, int page, qreal scale) {
    target.setWorldTransform(QTransform::fromScale(scale, scale));
    paint::InkFilter filter(target, document.size().toSize(), document.ink, textSize * point);
    QPainter painter(&filter);
    for (const Mark& mark : document.pages[page])
        mark(painter);
}

} // namespace

bool print(const Document& document, QPagedPaintDevice& device, int first, int last) {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const QSizeF paper = device.pageLayout().fullRectPixels(device.logicalDpiX()).size();
    const qreal natural = device.logicalDpiX() / (72 * point);
    // Smaller paper shrinks the page, but its own size rounded to whole points must not.
    const qreal fitting =
        std::min(paper.width() / document.size().width(), paper.height() / document.size().height());
    for (int page = first; page <= last; ++page) {
        if (page > first && !device.newPage())
            return false;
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
    const qreal scale = width / document.size().width();
    QImage image((document.size() * scale).toSize(), QImage::Format_RGB32);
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
