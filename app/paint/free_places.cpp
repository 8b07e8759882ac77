#include "app/paint/free_places.h"

#include <algorithm>

namespace acies::paint {

qreal FreePlaces::coveredBy(const QRectF& area) const {
    qreal sum = 0;
    for (const QRectF& taken : m_taken) {
        const QRectF shared = taken & area;
        sum += shared.width() * shared.height();
    }
    return sum;
}

QPointF FreePlaces::takeBeside(const QRectF& thing, QSizeF size, int down) {
    const qreal across = (thing.width() + size.width()) / 2;
    const qreal along = down * (thing.height() + size.height()) / 2;
    // A name that is shifted along still begins or ends at its thing.
    const qreal shift = std::max(0.0, size.width() - thing.width()) / 2;
    QList<QRectF> places;
    for (const QPointF by :
         {QPointF(0, along), QPointF(0, -along), QPointF(across, 0), QPointF(-across, 0), QPointF(shift, along),
          QPointF(-shift, along), QPointF(shift, -along), QPointF(-shift, -along)}) {
        places.append({{}, size});
        places.last().moveCenter(thing.center() + by);
    }
    const QRectF best =
        std::ranges::min(places, {}, [this](const QRectF& place) { return qRound(coveredBy(place)); });
    take(best);
    return best.center();
}

} // namespace acies::paint
