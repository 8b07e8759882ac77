#include "model/hex/board.h"
#include "model/hex/hex_sets.h"
#include "model/hex/sight_line.h"
#include "tests/support/suite.h"

#include <QTest>
#include <set>

namespace hex_test {

using namespace acies;
using Layout = BoardShape::Layout;

namespace {

int countIn(const Board& board, Sections sections) {
    int count = 0;
    for (int index = 0; index < board.size(); ++index)
        count += (board.sections(Cell(index), Edge::Bottom) & sections) == sections ? 1 : 0;
    return count;
}

} // namespace

class HexTest : public QObject {
    Q_OBJECT

private slots:
    void boardsHaveTheirHexes() {
        QCOMPARE(Board().size(), 113);
        QCOMPARE(Board({Layout::Stacked}).size(), 226);
        QCOMPARE(Board({Layout::Wide}).size(), 5 * 26 + 4 * 25);
        QCOMPARE(Board({Layout::Custom, 4, 3}).size(), 4 + 3 + 4);
    }

    void aPatchHoldsTheHexesWithinItsReach() {
        for (const BoardShape& shape :
             {BoardShape{}, BoardShape{Layout::Stacked}, BoardShape{Layout::Wide},
              BoardShape{Layout::Custom, 4, 3}, BoardShape{Layout::Custom, 5, 30},
              BoardShape{Layout::Custom, 20, 22}, BoardShape{Layout::Numbered, 7, 6}}) {
            const Board board(shape);
            HexSets whole(board.spots(), 1);
            for (const Hex hex : board.hexes())
                whole.set(0, board.spots().of(board.cell(hex)), true);
            QVERIFY(board.spots().reach() >= 2);
            for (const Hex centre : board.hexes()) {
                const Spots::Around around(board.spots(), board.cell(centre));
                const Patch onBoard = whole.patch(0, around);
                Patch near = around.within(1) & onBoard;
                for (int hexes = 1; hexes <= board.spots().reach(); ++hexes) {
                    std::set<Hex> found;
                    around.forEach(near, [&](Cell cell) { found.insert(board.hex(cell)); });
                    for (const Hex hex : board.hexes())
                        QCOMPARE(found.contains(hex), distance(centre, hex) <= hexes);
                    QVERIFY(isEmpty(near & ~around.within(hexes)));
                    near = board.spots().widened(near) & onBoard;
                }
            }
        }
    }

    void namesGoBothWays() {
        for (const BoardShape& shape : {BoardShape{}, BoardShape{Layout::Stacked}, BoardShape{Layout::Wide},
                                        BoardShape{Layout::Custom, 5, 30}}) {
            const Board board(shape);
            for (const Hex hex : board.hexes())
                QVERIFY(board.parse(board.name(hex)) == hex);
        }
        QVERIFY((Board().parse("E7") == Hex{12, 4}));
        QVERIFY((Board().parse("b01") == Hex{1, 1}));
        QVERIFY(!Board().contains(*Board().parse("B13")));
    }

    void mapOneSitsAboveMapTwoHalfAHexToTheRight() {
        const Board board({Layout::Stacked});
        const auto apart = [&board](const char* one, const char* another) {
            return distance(*board.parse(one), *board.parse(another));
        };
        QCOMPARE(apart("1/A1", "2/I1"), 1);
        QCOMPARE(apart("1/A1", "2/I2"), 1);
        QCOMPARE(apart("1/A2", "2/I1"), 2);
    }

    void sectionsShareTheHexesOnTheirLines() {
        const Board board;
        for (const Section section : allSections)
            QCOMPARE(countIn(board, {section}), 41);
        QCOMPARE(countIn(board, {Section::Left, Section::Centre}), 5);
        QCOMPARE(countIn(Board({Layout::Stacked}), {Section::Right}), 82);
        // Hexes 1-3 of five long rows, and 1-2 of four short ones.
        QCOMPARE(countIn(Board({.sectionLines = std::array{3, 11}}), {Section::Left}), 23);
    }

    void shortLinesCrossWhatTheRulesSay() {
        const Board board;
        for (const Hex to : board.hexes()) {
            const Hex from{12, 4};
            if (distance(from, to) < 2 || distance(from, to) > 3)
                continue;
            const SightLine line = sightLine(from, to);
            const bool runsBetweenTwo = line.crossed.empty() && line.left.size() == 1 && line.right.size() == 1;
            QVERIFY(distance(from, to) == 2 ? line.crossed.size() == 1 || runsBetweenTwo
                                            : line.crossed.size() == 2);
        }
    }
};

const acies::tests::Suite<HexTest> suite("hex_test");

} // namespace hex_test

#include "hex_test.moc"
