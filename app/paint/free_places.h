#pragma once

#include <QList>
#include <QRectF>

namespace acies::paint {

/// Finds room for names among things that they should not cover.
class FreePlaces {
public:
    void take(const QRectF& area) { m_taken.append(area); }
    /// The middle of the place beside `thing` that covers least, which is then taken. Of places that are as
    /// good, the one toward `down` (1 or -1) comes first.
    QPointF takeBeside(const QRectF& thing, QSizeF size, int down);

private:
    qreal coveredBy(const QRectF& area) const;

    QList<QRectF> m_taken;
};

} // namespace acies::paint
