#include "app/paint/pen_work.h"

#include "app/paint/ink_filter.h"

#include <QFontMetricsF>
#include <QTextStream>

namespace acies::paint {
namespace {

QFont mapFont(const QString& text, int size, bool bold = true) {
    QFont font(QStringLiteral("Inter"));
    font.setStyleHint(QFont::SansSerif, shapingFor(text));
    font.setPixelSize(size);
    font.setBold(bold);
    // Hinted letters would change their widths with the zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

QFont::StyleStrategy shapingFor(const QString& text) {
    const bool isLatin = std::ranges::all_of(text, [](QChar one) {
        return one.script() == QChar::Script_Latin || one.script() == QChar::Script_Common;
    });
    return isLatin ? QFont::PreferNoShaping : QFont::PreferDefault;
}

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
    return QFontMetricsF(mapFont(text, size)).horizontalAdvance(text);
}

qreal leastLettering(const QPainter& painter) {
    const auto* filter = dynamic_cast<const InkFilter*>(painter.device());
    return filter == nullptr ? 0
                             : filter->leastLettering() /
                                   std::hypot(painter.worldTransform().m21(), painter.worldTransform().m22());
}

qreal enlargement(const QPainter& painter, qreal size) {
    return std::max(1.0, 1.001 * leastLettering(painter) / size);
}

QPointF shiftIntoView(const QPainter& painter, const QRectF& box) {
    if (leastLettering(painter) == 0 || !painter.hasClipping())
        return {};
    const QRectF view = painter.clipBoundingRect();
    // What belongs to a hex that is out of view stays there.
    if (!view.contains(box.center()))
        return {};
    return {std::max(0.0, view.left() - box.left()) - std::max(0.0, box.right() - view.right()),
            std::max(0.0, view.top() - box.top()) - std::max(0.0, box.bottom() - view.bottom())};
}

void letter(QPainter& painter, const QRectF& box, const QString& text, int size, const QColor& colour,
            bool bold) {
    constexpr qreal mostGrowth = 1.75;
    const qreal least = leastLettering(painter);
    if (least > mostGrowth * size ||
        (least > 0 && painter.hasClipping() && !painter.clipBoundingRect().contains(box)))
        return;
    const qreal narrowest = least > size ? 0.45 : 0.68;
    size = std::max(size, qCeil(least - 0.001));
    const QFont font = mapFont(text, size, bold);
    const QFontMetricsF metrics(font);
    QString shown = text.simplified();
    qreal width = metrics.horizontalAdvance(shown);
    if (width > box.width() / narrowest) {
        shown = metrics.elidedText(shown, Qt::ElideRight, box.width() / narrowest);
        width = metrics.horizontalAdvance(shown);
    }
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
