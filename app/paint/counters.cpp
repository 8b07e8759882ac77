#include "app/paint/counters.h"

#include "app/paint/free_places.h"
#include "app/paint/hex_layout.h"
#include "app/paint/pictograms.h"

#include <QCoreApplication>

namespace acies::paint {
namespace {

using gboh::Mark;
constexpr QColor crimson(0xc0, 0x22, 0x18);
constexpr QRectF face(-36, -35, 72, 64);

/// A counter, with the disc of a leader who is with it.
constexpr QRectF footprint(-38, -44, 76, 88);

class CounterPainter {
    Q_DECLARE_TR_FUNCTIONS(Counter)

public:
    explicit CounterPainter(QPainter& painter)
        : m_painter(painter),
          m_small(std::abs(painter.deviceTransform().m11()) < 0.45 || leastLettering(painter) > 30),
          m_hasRoomForTwoLines(m_small && leastLettering(painter) == 0 &&
                               std::abs(painter.deviceTransform().m11()) > 0.27) {}

    void front(const SceneCounter& unit) {
        if (unit.counter.type == gboh::UnitType::SC)
            return;
        for (const Hex hex : {unit.at, unit.second.value_or(unit.at)}) {
            const Placed placed(m_painter, centreOf(hex), m_small ? 0.9 : 1);
            m_painter.setPen(roundPen(unit.marks.has(Mark::Routed)
                                          ? crimson
                                          : liveryOf(unit.side).field.darker(unit.side == 0 ? 100 : 165),
                                      m_small ? 11 : 6));
            if (unit.marks.has(Mark::Column))
                m_painter.drawLine(sideLine(gboh::columnHeading(unit.facing, unit.second.has_value())));
            else
                for (const Direction side : gboh::sidesOf(unit.facing, gboh::Aspect::Front))
                    m_painter.drawLine(sideLine(side));
        }
    }

    /// The top unit first.
    void stack(const std::vector<const SceneCounter*>& units) {
        const SceneCounter& top = *units.front();
        const QPointF centre = (centreOf(top.at) + centreOf(top.second.value_or(top.at))) / 2;
        if (top.second)
            twoHexBody(top);
        const Upright upright(m_painter, centre);
        const Placed placed(m_painter, centre);
        if (units.size() == 1) {
            whole(top);
            return markers(top, face);
        }
        // Two halves would be too small to letter, so the lower counter only shows its edge.
        if (m_small) {
            body(*units[1], face.translated(9, 9), 13);
            m_painter.translate(-4, -4);
            whole(top);
            return markers(top, face);
        }
        for (const std::size_t index : {1U, 0U}) {
            const QRectF half(face.left(), face.top() + 33.0 * static_cast<qreal>(index), face.width(), 31);
            halved(*units[index], half);
            markers(*units[index], half);
        }
    }

    void leader(const SceneCounter& leader, bool alone, int place) {
        const Upright upright(m_painter, centreOf(leader.at));
        const Placed placed(m_painter, centreOf(leader.at));
        const Livery livery = liveryOf(leader.side);
        m_painter.setPen(QPen(ink::black, 1.5));
        m_painter.setBrush(livery.field);
        if (alone || m_small) {
            const QRectF disc = alone ? QRectF(-29, -33, 58, 58) : QRectF(-21 + 14 * place, 17, 42, 42);
            m_painter.setPen(QPen(alone ? ink::black : ink::ivory, alone ? 1.5 : 4));
            m_painter.drawEllipse(disc);
            paintFigure(m_painter, disc.adjusted(8, 7, -8, -9), "leader", livery);
        }
        if (m_small || leastLettering(m_painter) > 0)
            return;
        const QRectF ribbon(-48, 29 + 25 * place, 96, 25);
        m_painter.setPen(QPen(ink::black, 1.5));
        m_painter.setBrush(ink::ivory);
        m_painter.drawRoundedRect(ribbon, 6, 6);
        const auto rating = [&leader](int printed) {
            return QString::number(std::max(0, printed - leader.hits));
        };
        letter(m_painter, ribbon.adjusted(3, 1, -3, -10), leader.name, 14, ink::black);
        //: A leader's initiative, range and charisma, on a small counter.
        letter(m_painter, ribbon.adjusted(3, 14, -3, -1),
               tr("In %1  Rg %2  Ch %3")
                   .arg(rating(leader.counter.initiative), rating(leader.counter.range),
                        rating(leader.counter.charisma)),
               10, ink::sepia);
    }

    void icon(const SceneCounter& unit) {
        m_small = true;
        m_hasRoomForTwoLines = false;
        whole(unit);
    }

    /// On paper a leader is always named, in letters that may be as large as a counter.
    void printName(const SceneCounter& leader, FreePlaces& places) {
        constexpr int size = 14;
        const qreal scale = enlargement(m_painter, size);
        const qreal width = std::min(300.0, 0.82 * letteredWidth(leader.name, size) + 8);
        QRectF ribbon(-width / 2, -8.5, width, 17);
        const QPointF centre =
            places.takeBeside(footprint.translated(centreOf(leader.at)), ribbon.size() * scale,
                              m_painter.worldTransform().m11() < 0 ? -1 : 1);
        const Upright upright(m_painter, centre);
        const Placed placed(m_painter, centre, scale);
        ribbon.translate(shiftIntoView(m_painter, ribbon));
        m_painter.setPen(QPen(ink::black, 0.8));
        m_painter.setBrush(ink::ivory);
        m_painter.drawRoundedRect(ribbon, 4, 4);
        letter(m_painter, ribbon.adjusted(3, 1, -3, -1), leader.name, size, ink::black);
    }

private:
    static QColor colourOf(const SceneCounter& unit) {
        const QColor colour = QColor::fromString(QString::fromStdString(unit.counter.colour)
                                                     .remove(u' ')
                                                     .toLower()
                                                     .replace("lightbrown", "#c9a273")
                                                     .replace("darkbrown", "#4e3018")
                                                     .replace("brown", "#85542c"));
        return colour.isValid() ? colour : ink::margin;
    }
    static QString typeOf(const SceneCounter& unit) { return gboh::typeIds[indexOf(unit.counter.type)]; }
    static QString nameOf(const SceneCounter& unit) { return (unit.name + u' ' + unit.number).trimmed(); }

    void twoHexBody(const SceneCounter& unit) {
        const QLineF along(centreOf(unit.at), centreOf(*unit.second));
        const Placed placed(m_painter, along.center());
        m_painter.rotate(-along.angle());
        m_painter.setPen(QPen(ink::black, 1.4));
        m_painter.setBrush(liveryOf(unit.side).field);
        m_painter.drawRoundedRect(QRectF(-86, -32, 172, 60), 5, 5);
        m_painter.setPen(QPen(faded(liveryOf(unit.side).figure, 150), 2));
        for (const int x : {-76, -66, -56, -46, 46, 56, 66, 76})
            m_painter.drawLine(x, -24, x, 20);
    }

    void body(const SceneCounter& unit, const QRectF& box, qreal stripe) {
        const QColor colour = colourOf(unit);
        const QRectF band(box.topLeft(), QSizeF(box.width(), stripe));
        m_painter.fillRect(box, liveryOf(unit.side).field);
        m_painter.fillRect(band, colour);
        m_painter.setPen(QPen(ink::black, 1.4));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(box);
        if (!m_small && stripe > 12)
            letter(m_painter, band.adjusted(2, 0, -2, 0), nameOf(unit), static_cast<int>(stripe) - 3,
                   qGray(colour.rgb()) > 135 ? ink::black : ink::ivory);
    }

    /// Size, TQ and MA, as on the printed counters. TQ is boxed.
    void ratings(const SceneCounter& unit, const QRectF& box, int size) {
        const Livery livery = liveryOf(unit.side);
        const auto third = [&box](int index) {
            return QRectF(box.left() + index * box.width() / 3, box.top(), box.width() / 3, box.height());
        };
        m_painter.fillRect(third(1).adjusted(1, 0, -1, 0), livery.figure);
        letter(m_painter, third(0), QString::number(unit.counter.size), size, livery.figure);
        letter(m_painter, third(1), QString::number(unit.tq), size, livery.field);
        letter(m_painter, third(2), QString::number(unit.counter.ma), size, livery.figure);
    }

    void whole(const SceneCounter& unit) {
        const QColor figure = liveryOf(unit.side).figure;
        body(unit, face, m_small ? 13 : 15);
        if (m_hasRoomForTwoLines) {
            letter(m_painter, {-34, -24, 68, 26}, typeOf(unit), 29, figure);
            m_painter.fillRect(QRectF(1, 2, 33, 26), figure);
            letter(m_painter, {-34, 2, 33, 26}, QString::number(unit.counter.size), 29, figure);
            return letter(m_painter, {1, 2, 33, 26}, QString::number(unit.tq), 29, liveryOf(unit.side).field);
        }
        if (m_small)
            return letter(m_painter, face.adjusted(1, 13, -1, 0), typeOf(unit), 48, figure);
        letter(m_painter, {-24, -19, 48, 25}, typeOf(unit), 26, figure);
        letter(m_painter, {23, -19, 12, 14}, gboh::missileIds[indexOf(unit.counter.missile)], 13, figure);
        ratings(unit, {-33, 7, 66, 19}, 18);
    }

    void halved(const SceneCounter& unit, const QRectF& box) {
        const QColor figure = liveryOf(unit.side).figure;
        body(unit, box, leastLettering(m_painter) > 14 ? 6 : 13);

        // On paper there is room for the type and TQ alone.
        if (leastLettering(m_painter) > 14)
            return letter(m_painter, box.adjusted(1, 9, -1, 0), typeOf(unit) + u' ' + QString::number(unit.tq),
                          22, figure);
        letter(m_painter, {box.left() + 1, box.top() + 14, 29, 16},
               typeOf(unit) + QString(gboh::missileIds[indexOf(unit.counter.missile)]).toLower(), 14, figure);
        ratings(unit, {box.left() + 31, box.top() + 15, 40, 14}, 13);
    }

    void badge(QPointF centre, qreal radius, const QString& text, const QColor& field, const QColor& colour) {
        m_painter.setPen(QPen(field == ink::ivory ? ink::black : ink::ivory, 1.5));
        m_painter.setBrush(field);
        m_painter.drawEllipse(centre, radius, radius);
        letter(m_painter, QRectF(-0.8 * radius, -radius, 1.6 * radius, 2 * radius).translated(centre), text,
               static_cast<int>(1.45 * radius), colour);
    }

    void markers(const SceneCounter& unit, const QRectF& box) {
        if (unit.marks.has(Mark::Routed)) {
            m_painter.setPen(QPen(crimson, m_small ? 9 : 4));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRect(box);
            //: Routed, on a counter.
            const QString mark = tr("R");
            badge({box.right() + 4, box.center().y()}, m_small ? 19 : 12, mark, crimson, ink::ivory);
        } else if (unit.hits > 0) {
            badge({box.right() + 4, box.center().y()}, m_small ? 19 : 12, QString::number(unit.hits), crimson,
                  ink::ivory);
        }
        QPointF at(box.left() - 3, box.top() + (box == face ? 22 : 8));
        // Engaged units are told apart even from afar, since they cannot be moved.
        if (unit.marks.has(Mark::Engaged)) {
            //: Engaged, on a counter.
            const QString mark = tr("E");
            badge(box.bottomRight() + QPointF(0, -2), m_small ? 15 : 9, mark, ink::black, ink::ivory);
        }
        //: Depleted, reduced, low on missiles, out of missiles, on a counter.
        for (const auto& [on, text] :
             {std::pair(unit.moved, QStringLiteral("»")), std::pair(unit.marks.has(Mark::Depleted), tr("D")),
              std::pair(unit.marks.has(Mark::Reduced), tr("½")),
              std::pair(unit.marks.has(Mark::MissileLow), tr("M1")),
              std::pair(unit.marks.has(Mark::MissileNone), tr("M0")),
              std::pair(unit.marks.has(Mark::ScreenLow), QStringLiteral("a1")),
              std::pair(unit.marks.has(Mark::ScreenNone), QStringLiteral("a0")),
              std::pair(unit.marks.has(Mark::Limbered), QStringLiteral("→")),
              std::pair(unit.marks.has(Mark::Fought), QStringLiteral("✓"))}) {
            if (!on || m_small)
                continue;
            badge(at, 8.5, text, ink::ivory, ink::black);
            at.ry() += 16;
        }
    }

    QPainter& m_painter;
    bool m_small;
    /// Though small, it can show Size and TQ under its type.
    bool m_hasRoomForTwoLines;
};

} // namespace

void paintCounters(QPainter& painter, const std::vector<SceneCounter>& counters, const QRectF& shown) {
    const QRectF near = shown.adjusted(-0.7 * hexWidth, -0.7 * hexWidth, 0.7 * hexWidth, 0.7 * hexWidth);
    // A leader's name may hang far below him, and he is drawn by what else is in his hex.
    const QRectF far = shown.adjusted(-2 * hexWidth, -2 * hexWidth, 2 * hexWidth, 2 * hexWidth);
    const auto isNear = [&near](const SceneCounter& unit) {
        return near.contains(centreOf(unit.at)) || near.contains(centreOf(unit.second.value_or(unit.at)));
    };
    const auto isTuckedAway = [&counters](const SceneCounter& unit) {
        return unit.counter.isMount && std::ranges::any_of(counters, [&unit](const SceneCounter& one) {
                   return one.counter.type != gboh::UnitType::Leader && !one.counter.isMount &&
                          (one.at == unit.at || one.second == unit.at);
               });
    };
    std::map<Hex, std::vector<const SceneCounter*>> stacks;
    std::vector<const SceneCounter*> leaders;
    for (const SceneCounter& counter : counters)
        if (far.contains(centreOf(counter.at)) && !isTuckedAway(counter))
            (counter.counter.type == gboh::UnitType::Leader ? leaders : stacks[counter.at]).push_back(&counter);
    CounterPainter counterPainter(painter);
    // All the bars first, since one may reach under a neighbour's counter.
    for (const auto& [hex, units] : stacks)
        if (isNear(*units.front()))
            counterPainter.front(*units.front());
    for (const auto& [hex, units] : stacks)
        if (isNear(*units.front()))
            counterPainter.stack(units);
    std::map<Hex, int> places;
    for (const SceneCounter* leader : leaders) {
        const bool alone = !stacks.contains(leader->at) &&
                           std::ranges::count(counters, leader->at, &SceneCounter::second) == 0;
        counterPainter.leader(*leader, alone, places[leader->at]++);
    }
    if (leastLettering(painter) == 0)
        return;
    FreePlaces free;
    for (const SceneCounter& counter : counters)
        for (const Hex hex : {counter.at, counter.second.value_or(counter.at)})
            free.take(face.translated(centreOf(hex)));
    for (const SceneCounter* leader : leaders)
        counterPainter.printName(*leader, free);
}

void paintCounterIcon(QPainter& painter, const QRectF& box, gboh::UnitType type, int side) {
    const Placed placed(painter, box, face.adjusted(-2, -2, 2, 2));
    CounterPainter(painter).icon({.side = side, .counter = {type}});
}

} // namespace acies::paint
