// The inks, pens and lettering that all of the map's drawing shares.
#pragma once

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QPainterPath>

namespace acies::paint {

namespace ink {
inline constexpr QColor paper{0xf1, 0xe7, 0xcd};
inline constexpr QColor margin{0xe0, 0xd2, 0xb0};
inline constexpr QColor sepia{0x5b, 0x46, 0x2c};
inline constexpr QColor black{0x26, 0x1f, 0x18};
inline constexpr QColor ivory{0xfd, 0xf8, 0xea};
} // namespace ink

/// One army is dark with light figures and the other light with dark, so that they differ in grey as well.
struct Livery {
    QColor field;
    QColor figure;
};
Livery liveryOf(int side);

QColor faded(QColor colour, int alpha);
QPen roundPen(const QColor& colour, qreal width);

/// An outline in SVG's notation, with absolute M, L, Q, C and Z only, and "O x y rx ry" for an ellipse.
QPainterPath outline(const char* notation);

/// On paper, the least size of lettering in the painter's present units; elsewhere 0.
qreal leastLettering(const QPainter& painter);
/// How much a drawing with lettering of that size must grow for it to be legible on paper; at least 1.
qreal enlargement(const QPainter& painter, qreal size);
/// The shift that brings a box within the painter's clip, on paper.
QPointF shiftIntoView(const QPainter& painter, const QRectF& box);

/// Text `size` units high in the middle of a box, narrowed and then cut short if it would not fit. On paper,
/// what is a little too small grows, and what is much too small or out of view is left out.
void letter(QPainter& painter, const QRectF& box, const QString& text, int size, const QColor& colour,
            bool bold = true);
qreal letteredWidth(const QString& text, int size);

/// Moves and scales a painter, and puts all of its state back at the end of the scope.
class Placed {
public:
    explicit Placed(QPainter& painter, QPointF origin = {}, qreal scale = 1);
    /// Fits `drawing` into the middle of `box`.
    Placed(QPainter& painter, const QRectF& box, const QRectF& drawing);
    ~Placed() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(Placed)

private:
    QPainter& m_painter;
};

/// On a board that is seen from the other seat, turns what is drawn about a point the right way up again.
class Upright : Placed {
public:
    Upright(QPainter& painter, QPointF about) : Placed(painter) {
        if (painter.worldTransform().m11() < 0)
            painter.setWorldTransform(QTransform(-1, 0, 0, -1, 2 * about.x(), 2 * about.y()), true);
    }
};

/// Latin text is left unshaped, since ligatures and alternative forms would keep a search of a PDF from finding
/// "flag" or "C3-C6". Other scripts need shaping, as Arabic does to join its letters.
QFont::StyleStrategy shapingFor(const QString& text);

} // namespace acies::paint
