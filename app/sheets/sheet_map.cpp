#include "app/sheets/sheet_map.h"

#include "app/paint/hex_layout.h"
#include "app/paint/map_painter.h"
#include "app/paint/pen_work.h"
#include "app/text/phrases.h"
#include "app/text/special_rule_text.h"
#include "model/files/scenario/systems.h"
#include "model/scenario/where.h"

#include <QCoreApplication>

namespace acies::sheets {
namespace {

using text::filled;

struct MapText {
    Q_DECLARE_TR_FUNCTIONS(MapText)
};

/// Sheet units to a map unit, below which hexes are named in the margin instead.
constexpr qreal namedScale = textSize * point / paint::largestHexName;
constexpr qreal tileScale = 1.01 * namedScale;
constexpr qreal ruler = 13 * point;

void addObjectives(paint::Scene& scene, const Scenario& scenario) {
    for (const RuleSetting& rule : scenario.rules) {
        const RuleDeclaration* declaration = files::catalogueOf(scenario).rule(rule.kind);
        if (!rule.enabled || declaration == nullptr || declaration->topic != "victory" ||
            !rule.parameters.has("where"))
            continue;
        const Hexes hexes = hexesWhere(rule.parameters.record("where"), scenario, scene.board);
        std::erase_if(scene.zones, [&hexes](const paint::SceneZone& zone) {
            return !zone.side && !zone.isObjective && zone.hexes == hexes;
        });
        const QString zone = text::fromUtf8(rule.parameters.record("where").text("zone"));
        scene.zones.push_back({zone.isEmpty() ? text::ruleTitle(rule)
                                              : filled(MapText::tr("%1: %2"), {zone, text::ruleTitle(rule)}),
                               hexes, std::nullopt, true});
    }
}

/// Row names down both sides, and along the top the numbers of the unshifted rows' hexes.
void paintRulers(QPainter& painter, const paint::Scene& scene, const QRectF& field, const QRectF& frame,
                 const QTransform& toPage) {
    const auto write = [&](QPointF centre, const QString& name) {
        paint::letter(painter, QRectF(-ruler / 2, -ruler / 2, ruler, ruler).translated(centre), name,
                      qRound(textSize * point), textInk, false);
    };
    const int every = qCeil(0.8 * ruler / (std::abs(toPage.m11()) * paint::rowHeight) - 0.05);
    const Board& board = scene.board;
    std::map<int, QString> rows;
    std::map<int, QString> columns;
    for (const Hex hex : board.hexes()) {
        if (!field.contains(paint::centreOf(hex)))
            continue;
        const QString name = QString::fromStdString(board.name(hex)).section(u'/', -1);
        const qsizetype split = board.isNumbered()
                                    ? name.size() / 2
                                    : std::ranges::count_if(name, [](QChar one) { return one.isLetter(); });
        if (hex.y % every == 0)
            rows[hex.y] = name.left(split);
        if (hex.x % 2 == 0 && (hex.x / 2) % every == 0)
            columns[hex.x] = name.mid(split);
    }
    for (const auto& [y, name] : rows)
        for (const qreal x : {frame.left() - ruler / 2, frame.right() + ruler / 2})
            write({x, toPage.map(paint::centreOf({0, y})).y()}, name);
    for (const auto& [x, name] : columns)
        write({toPage.map(paint::centreOf({x, 0})).x(), frame.top() - ruler / 2}, name);
}

qreal scaleIn(QSizeF room, const QRectF& field) {
    return std::min(room.width() / field.width(), room.height() / field.height());
}

Mark mapMark(const std::shared_ptr<const paint::Scene>& scene, const QRectF& field, QRectF box, Edge seat) {
    const bool hasRulers = scaleIn(box.size(), field) < namedScale;
    box = hasRulers ? box.adjusted(ruler, ruler, -ruler, 0) : box;
    const qreal scale = (seat == Edge::Top ? -1 : 1) * scaleIn(box.size(), field);
    const QTransform toPage = QTransform::fromTranslate(box.center().x(), box.center().y())
                                  .scale(scale, scale)
                                  .translate(-field.center().x(), -field.center().y());
    return [=](QPainter& painter) {
        {
            const paint::Placed placed(painter);
            painter.setWorldTransform(toPage, true);
            paint::paintMap(painter, *scene, field);
        }
        painter.setPen(QPen(textInk, 0.6 * point));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(toPage.mapRect(field));
        if (hasRulers)
            paintRulers(painter, *scene, field, toPage.mapRect(field), toPage);
    };
}

} // namespace

SheetMap::SheetMap(const Scenario& scenario) : SheetMap(scenario, paint::sceneOf(scenario)) {}

SheetMap::SheetMap(const Scenario& scenario, paint::Scene scene) : m_field(paint::fieldOf(scene)) {
    addObjectives(scene, scenario);
    QStringList entries;
    for (paint::SceneZone& zone : scene.zones) {
        const QString number =
            (zone.isObjective ? QStringLiteral("★") : QString()) + QString::number(entries.size() + 1);
        entries.append(filled(zone.side ? MapText::tr("[%1]\u00a0%2 (%3)") : MapText::tr("[%1]\u00a0%2"),
                              {number, zone.caption,
                               zone.side ? text::fromUtf8(scenario.armies[*zone.side].title()) : QString()}));
        zone.caption = number;
    }
    if (!entries.isEmpty())
        m_legend = {MapText::tr("Outlined:"), entries.join(QStringLiteral(" · "))};
    m_scene = std::make_shared<const paint::Scene>(std::move(scene));
}

qreal SheetMap::fullHeight(qreal width) const {
    const bool hasRulers = width / m_field.width() < namedScale;
    // A small board need not fill the page.
    const qreal scale = std::min((width - (hasRulers ? 2 * ruler : 0)) / m_field.width(), 2 * namedScale);
    return scale * m_field.height() + (hasRulers ? ruler : 0);
}

qreal SheetMap::leastHeight(qreal width) const {
    return std::min(fullHeight(width), 1.001 * namedScale * m_field.height());
}

SheetMap SheetMap::around(const Hexes& hexes) const {
    SheetMap part = *this;
    part.m_field &= paint::areaOf(hexes);
    return part;
}

void SheetMap::add(Composer& composer, qreal height, Edge seat) const {
    height *= composer.fit().map;
    composer.add(
        mapMark(m_scene, m_field, {composer.room().topLeft(), QSizeF(composer.room().width(), height)}, seat));
    composer.skip(height);
}

void SheetMap::addForSeat(Composer& composer, qreal height, Edge seat) const {
    if (composer.fit().map == 0)
        return;
    add(composer, height, seat);
    composer.skip(gap / 2);
    if (!m_legend.text.isEmpty())
        composer.paragraph(m_legend);
}

void SheetMap::addTiled(Composer& composer, const QString& title) const {
    constexpr qreal overlap = 1.5 * paint::hexWidth;
    const auto begin = [&](const QString& which) { composer.begin(title, MapText::tr("Large map"), which); };

    const QSizeF tile = composer.roomUnder(title, MapText::tr("Large map"), QStringLiteral("1")) / tileScale;
    const auto count = [](qreal whole, qreal part) {
        return std::max(1, qCeil((whole - overlap) / (part - overlap)));
    };
    const int across = count(m_field.width(), tile.width());
    const int down = count(m_field.height(), tile.height());
    const QSizeF part((m_field.width() + (across - 1) * overlap) / across,
                      (m_field.height() + (down - 1) * overlap) / down);
    for (int row = 0; row < down; ++row) {
        for (int column = 0; column < across; ++column) {
            begin(filled(MapText::tr("%1 of %2 across, %3 of %4 down"),
                         {QString::number(column + 1), QString::number(across), QString::number(row + 1),
                          QString::number(down)}));
            const QRectF field(m_field.topLeft() +
                                   QPointF(column * (part.width() - overlap), row * (part.height() - overlap)),
                               part);
            const qreal scale = std::min(scaleIn(composer.room().size(), field), 2 * namedScale);
            composer.add(
                mapMark(m_scene, field,
                        {composer.room().topLeft(), QSizeF(composer.room().width(), scale * part.height())},
                        Edge::Bottom));
        }
    }
}

} // namespace acies::sheets
