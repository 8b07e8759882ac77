#include "app/paint/free_places.h"
#include "app/paint/hex_layout.h"
#include "app/paint/icons.h"
#include "app/paint/map_painter.h"
#include "app/paint/overlay.h"
#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/pieces/units.h"
#include "model/gboh/pieces/catalogue.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QPainter>
#include <QTest>

#include <functional>

namespace paint_test {

using namespace acies;
using namespace acies::paint;

namespace {

Hex named(const QString& name) {
    return Board().parse(name.toStdString()).value();
}

QImage picture(QSize size, const std::function<void(QPainter&, const QRectF&)>& draw) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    draw(painter, image.rect());
    return image;
}

/// One pixel to a map unit.
QImage pictureOf(const Scene& scene, const QRectF& clip) {
    const QRect bounds = mapBounds(scene.board).toAlignedRect();
    return picture(bounds.size(), [&](QPainter& painter, const QRectF&) {
        painter.translate(-bounds.topLeft());
        paintMap(painter, scene, clip);
    });
}

QPoint pixelAt(const Scene& scene, QPointF point) {
    return point.toPoint() - mapBounds(scene.board).toAlignedRect().topLeft();
}

/// Pixels that differ plainly in grey.
int greyDifference(const QImage& one, const QImage& other) {
    int count = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x)
            count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 32 ? 1 : 0;
    return count;
}

void verifyAllDiffer(const QMap<QString, QImage>& icons, int least) {
    for (auto one = icons.begin(); one != icons.end(); ++one)
        for (auto other = std::next(one); other != icons.end(); ++other)
            QVERIFY2(greyDifference(*one, *other) >= least, qPrintable(one.key() + " is like " + other.key()));
}

} // namespace

class PaintTest : public QObject {
    Q_OBJECT

private slots:
    void aRoadAcrossTheGrainRunsStraight() {
        Scene scene{.board = Board({.layout = BoardShape::Layout::Numbered, .columns = 9, .rows = 9})};
        for (int row = 0; row < 9; ++row)
            scene.map.set({6 + row % 2, row}, {.road = Road::Dirt});
        const QImage map = pictureOf(scene, mapBounds(scene.board));
        // Its hexes zigzag about this line, 25 units to either side.
        const qreal middle = (centreOf({6, 2}).x() + centreOf({7, 3}).x()) / 2;
        const QRgb road = map.pixel(pixelAt(scene, {middle, centreOf({6, 2}).y()}));
        QVERIFY(road != map.pixel(pixelAt(scene, centreOf({12, 2}))));
        for (int row = 2; row < 7; ++row) {
            const QPointF centre = centreOf({6 + row % 2, row});
            QCOMPARE(map.pixel(pixelAt(scene, {middle, centre.y()})), road);
            QVERIFY(map.pixel(pixelAt(scene, centre)) != road);
        }
    }

    void aNameGoesWhereItCoversNothing() {
        FreePlaces places;
        const QRectF leader(-40, -40, 80, 80);
        places.take(leader.translated(0, 90));
        QCOMPARE(places.takeBeside(leader, {200, 40}, 1), QPointF(0, -60));
        QCOMPARE(places.takeBeside(leader, {200, 40}, 1), QPointF(140, 0));
    }

    void aCaptionHidesNoHexName() {
        const auto inkOfNames = [](const Scene& scene) {
            const auto drawn = [&scene](bool hasNames) {
                return picture({1400, 900}, [&](QPainter& painter, const QRectF& box) {
                    paintMapIn(painter, box, scene, {.hexNames = hasNames});
                });
            };
            return greyDifference(drawn(true), drawn(false));
        };
        Scene scene{.board = Board(),
                    .pieces = {{named("E7"), 0, lookNamed("auxilia")}, {named("D6"), 0, lookNamed("auxilia")}}};
        const int before = inkOfNames(scene);
        scene.pieces.push_back(
            {.at = named("E7"), .look = lookNamed("leader"), .name = "Quintus Fabius Maximus"});
        // One letter has some 40 pixels, and a name that has moved differs by a few.
        QVERIFY(inkOfNames(scene) > before - 20);
        for (const char* hex : {"E6", "D6"})
            scene.pieces.push_back(
                {.at = named(hex), .look = lookNamed("leader"), .name = "Publius Cornelius"});
        QVERIFY(inkOfNames(scene) > before - 20);
    }

    void hexesAndPoints_data() {
        QTest::addColumn<QString>("hex");
        QTest::addColumn<QPointF>("centre");
        QTest::newRow("origin") << "A1" << QPointF(0, 0);
        QTest::newRow("end of a long row") << "A13" << QPointF(1200, 0);
        QTest::newRow("a short row is inset") << "B1" << QPointF(50, -86.6);
        QTest::newRow("middle") << "E7" << QPointF(600, -346.4);
        QTest::newRow("top right") << "I13" << QPointF(1200, -692.8);
    }
    void hexesAndPoints() {
        QFETCH(QString, hex);
        QFETCH(QPointF, centre);
        QVERIFY(QLineF(centreOf(named(hex)), centre).length() < 0.1);
        QCOMPARE(hexAt(Board(), centre), named(hex));
    }

    void pointsNearSides_data() {
        QTest::addColumn<QPointF>("offset");
        QTest::addColumn<QString>("hex");
        QTest::newRow("inside east") << QPointF(49, 0) << "E7";
        QTest::newRow("beyond east") << QPointF(51, 0) << "E8";
        QTest::newRow("beyond west") << QPointF(-51, 20) << "E6";
        QTest::newRow("inside the top corner") << QPointF(0, -56) << "E7";
        QTest::newRow("left of the top corner") << QPointF(-10, -56) << "F6";
        QTest::newRow("right of the top corner") << QPointF(10, -56) << "F7";
        QTest::newRow("inside south-east") << QPointF(24, 42) << "E7";
        QTest::newRow("beyond south-east") << QPointF(26, 45) << "D7";
    }
    void pointsNearSides() {
        QFETCH(QPointF, offset);
        QFETCH(QString, hex);
        QCOMPARE(hexAt(Board(), QPointF(600, -346.4) + offset), named(hex));
    }

    void aNumberedMapOfEitherParityIsHitInEveryHex() {
        for (const bool oddShifted : {false, true})
            for (const int first : {1, 2}) {
                BoardShape shape = gboh::catalogue().usualBoard;
                shape.oddShifted = oddShifted;
                shape.firstColumn = first;
                const Board board(shape);
                QVERIFY(std::ranges::all_of(board.hexes(), [&](Hex hex) {
                    return hexAt(board, centreOf(hex) + QPointF(30, 30)) == hex;
                }));
            }
    }

    void pointsOffTheBoardAreInNoHexOfIt() {
        for (const QPointF point : {QPointF(-55, 0), QPointF(-20, -86), QPointF(50, 50), QPointF(1230, -86)})
            QVERIFY(!Board().contains(hexAt(Board(), point)));
    }

    void aSmallClipTakesFewHexes() {
        const Board large({.layout = BoardShape::Layout::Custom, .columns = 100, .rows = 100});
        const Hexes near = hexesNear(large, {centreOf({100, 50}), QSizeF(10, 10)});
        QVERIFY(std::ranges::find(near, Hex{100, 50}) != near.end());
        QVERIFY(near.size() < 30);
        QCOMPARE(std::ssize(hexesNear(large, mapBounds(large))), large.size());
    }

    void aClippedMapMatchesTheWhole() {
        Scene scene;
        const Words& kinds = ancients::catalogue().terrainKinds;
        for (const Hex hex : scene.board.hexes())
            scene.map.set(hex, {.kind = kinds[(hex.x / 4 + hex.y) % kinds.size()], .level = hex.y % 3});
        scene.pieces = {{.at = named("E6"), .look = lookNamed("elephant")},
                        {.at = named("E6"), .name = "Hanno"}};
        const QRectF clip(520, -400, 200, 150);
        const QRect inside(pixelAt(scene, clip.topLeft()), clip.size().toSize());
        const QImage part = pictureOf(scene, clip);
        QCOMPARE(greyDifference(part.copy(inside), pictureOf(scene, mapBounds(scene.board)).copy(inside)), 0);
        QCOMPARE(part.pixelColor(inside.topLeft() - QPoint(3, 3)), QColor(Qt::white));
    }

    void riversJoinAndLeaveTheBoard() {
        Scene scene;
        for (const char* name : {"E1", "E2", "D2"})
            scene.map.set(named(name), {.kind = "river"});
        const QImage image = pictureOf(scene, mapBounds(scene.board));
        const auto wet = [&](const char* name, Direction side, qreal reach) {
            const QColor colour =
                image.pixelColor(pixelAt(scene, centreOf(named(name)) + reach * sideMiddle(side)));
            return colour.blue() > colour.red() + 30;
        };
        QVERIFY(wet("E1", Direction::East, 0.9));
        QVERIFY(wet("E2", Direction::SouthEast, 0.9));
        QVERIFY(wet("E1", Direction::West, 1.14));
        QVERIFY(!wet("E2", Direction::East, 0.9));
    }

    void everyTerrainDiffersInGrey() {
        QMap<QString, QImage> icons;
        Words kinds = ancients::catalogue().terrainKinds;
        kinds.emplace_back("clear");
        for (const std::string& kind : kinds)
            icons[kind.c_str()] = picture(
                {56, 64}, [&](QPainter& painter, const QRectF& box) { paintTerrainIcon(painter, box, kind); });
        verifyAllDiffer(icons, 100);
    }

    void everyBlockDiffersInGrey() {
        QMap<QString, QImage> icons;
        for (const auto& figures :
             std::span(ancients::standardUnits()).first(indexOf(ancients::UnitType::Leader)))
            for (const int side : {0, 1})
                icons[figures.id + QString::number(side)] =
                    picture({56, 50}, [&](QPainter& painter, const QRectF& box) {
                        paintTypeIcon(painter, box, figures.id, side);
                    });
        for (const Face face : allFaces)
            icons[idOf(face)] =
                picture({56, 50}, [&](QPainter& painter, const QRectF& box) { paintDie(painter, box, face); });
        verifyAllDiffer(icons, 60);
    }

    void aSceneHoldsWhatIsOnTheBoard() {
        Scenario scenario;
        scenario.zones = {{.id = "left", .hexes = {named("A1"), named("A2")}}};
        scenario.armies[1].groups = {
            {.id = "horse", .details = {{"set-up", Settings{{"zone", std::string("left")}}}}}};
        scenario.armies[1].units = {
            {.type = "warriors", .at = named("C3"), .details = {{"blocks", 2}, {"status", Words{"refuge"}}}},
            {.type = "warriors"},
            {.type = "warriors", .at = named("B13")},
            {.type = "dragons", .at = named("C4")}};
        const Scene scene = sceneOf(scenario);
        QCOMPARE(scene.pieces.size(), 1U);
        QCOMPARE(scene.pieces[0].side, 1);
        QCOMPARE(scene.pieces[0].blocks, 2);
        QCOMPARE(scene.pieces[0].startBlocks, 4);
        QVERIFY(scene.pieces[0].markers == EnumSet<Marker>{Marker::Refuge});
        QCOMPARE(scene.zones.size(), 1U);
        QCOMPARE(scene.zones[0].side, 1);
        QCOMPARE(scene.zones[0].caption, "horse");
    }

    void aRingPassesBehindAPhalanxsRatings() {
        Scene scene;
        const Hex left = named("E6");
        const Hex right = named("E7");
        scene.counters.push_back({.at = left, .second = right, .counter = {gboh::UnitType::PH}, .tq = 7});
        const QImage plain = pictureOf(scene, mapBounds(scene.board));
        QImage ringed = plain;
        QPainter painter(&ringed);
        painter.translate(pixelAt(scene, {}));
        paintOverlay(painter, scene, {.lit = {{left, Light::Selected}, {right, Light::Selected}}});
        painter.end();
        const QRect face =
            QRect(-30, -25, 60, 50).translated(pixelAt(scene, (centreOf(left) + centreOf(right)) / 2));
        QCOMPARE(greyDifference(plain.copy(face), ringed.copy(face)), 0);
        QVERIFY(greyDifference(plain, ringed) > 1000);
    }
};

const acies::tests::Suite<PaintTest> suite("paint_test");

} // namespace paint_test

#include "paint_test.moc"
