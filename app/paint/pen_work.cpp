#include "app/paint/pen_work.h"

#include <QFontMetricsF>
#include <QTextStream>

namespace acies::paint {
namespace {

QFont mapFont(int size) {
    QFont font(QStringLiteral("DejaVu Sans"));
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(size);
    font.setBold(true);
    // Hinted letters would change their widths with the zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

Livery liveryOf(int side) {
    return side == 0 ? Livery{{0x35, 0x3b, 0x49}, ink::ivory} : Livery{{0xe9, 0xb9, 0x55}, ink::black};
}

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath outline(const char* notation) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    QTextStream in{QByteArray(notation)};
    const auto point = [&in] {
        QPointF read;
        in >> read.rx() >> read.ry();
        return read;
    };
    for (char command = 0; !(in >> Qt::ws).atEnd();) {
        in >> command;
        if (command == 'Z') {
            path.closeSubpath();
            continue;
        }
        const QPointF first = point();
        if (command == 'M') {
            path.moveTo(first);
        } else if (command == 'L') {
            path.lineTo(first);
        } else if (const QPointF second = point(); command == 'O') {
            path.addEllipse(first, second.x(), second.y());
        } else if (command == 'Q') {
            path.quadTo(first, second);
        } else {
            path.cubicTo(first, second, point());
        }
    }
    return path;
}

qreal letteredWidth(const QString& text, int size) {
    return QFontMetricsF(mapFont(size)).horizontalAdvance(text);
}

void letter(QPainter& painter, const QRectF& box, const QString& text, int size, const QColor& colour) {
    constexpr qreal narrowest = 0.68;
    const QFont font = mapFont(size);
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, box.width() / narrowest);
    const qreal width = metrics.horizontalAdvance(shown);
    const Placed placed(painter, box.center());
    if (width > box.width())
        painter.scale(box.width() / width, 1);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF(-width / 2, 0.36 * size), shown);
}

Placed::Placed(QPainter& painter, QPointF origin, qreal scale) : m_painter(painter) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(origin);
    painter.scale(scale, scale);
}

Placed::Placed(QPainter& painter, const QRectF& box, const QRectF& drawing)
    : Placed(painter, box.center(), std::min(box.width() / drawing.width(), box.height() / drawing.height())) {
    painter.translate(-drawing.center());
}

} // namespace acies::paint
