#include "model/files/exchange/force_list.h"
#include "model/files/scenario/hex_text.h"
#include "model/files/scenario/scenario_file.h"
#include "model/scenario/where.h"
#include "tests/support/problems.h"
#include "tests/support/suite.h"

#include <QTest>

namespace force_list_test {

using namespace acies;
using namespace acies::files;
using tests::keysOf;

namespace {

/// The bundled battle's forces, in each of the ways that its author lists them.
const QByteArray listed = R"(Roman Army: (Sets up First, Moves First)
Advance Guard: x2 Light Infantry, x1 Medium Cavalry, x2 Auxillia, x2 Medium Infantry x1 Leader (Tribunes): It sets up on Map 2 in the C and D hexrows
Main Army: x2 Medium Cavalry, x3 Medium Infantry, x3 Heavy Infantry x2 Leaders (Scipio and Manilius): Sets up in any passable hex of the A and B hexrows, Map 2. Scipio must start stacked with a Medium Cavalry unit.
Carthaginian Army: (Sets up Second)
Main Army: x1 Light Infantry, x1 Auxillia, x3 Medium Infantry, x1 Light Cavalry, x1 Medium Cavalry x1 Leader (Hasdrubal) Set-up anywhere on Map 1 except the A, B and C hexrows.
Skirmishers: x2 Light Infantry x1 Auxillia Set-up anywhere on Map 1 except the A, and B hexrows.
Stronghold Garrison: x1 Auxillia, x1 Light Cavalry, x1 Medium Infantry x1 Leader (Mago) ---Set-up on any Rampart or Camp Tiles of Map 1. It is held for 2 turns.
)";

/// A line for each piece, with all that is said of it but its hex.
QStringList piecesOf(const Scenario& scenario) {
    const Board board(scenario.map.board);
    QStringList all;
    for (const Army& army : scenario.armies) {
        for (const auto* pieces : {&army.units, &army.leaders}) {
            for (const Piece& piece : *pieces) {
                const Settings& group =
                    std::ranges::find(army.groups, piece.details.text("group"), &Group::id)->details;
                Words words = runsOf(hexesWhere(group.record("set-up"), scenario, board), board);
                words.insert(words.end(), {army.id, piece.type, piece.name, group.text("name"),
                                           std::to_string(group.number("order"))});
                words.insert(words.end(), piece.details.words("starts-with").begin(),
                             piece.details.words("starts-with").end());
                all << QString();
                for (const std::string& word : words)
                    all.back() += QString::fromStdString(word) + ' ';
            }
        }
    }
    all.sort();
    return all;
}

} // namespace

class ForceListTest : public QObject {
    Q_OBJECT

private slots:
    void blocksInBracketsAreAStrength() {
        for (const int blocks : {3, 10, 12}) {
            const Imported imported =
                readForceFile("x2 Auxilia (" + QByteArray::number(blocks) + " blocks)", nullptr);
            const Piece& unit = imported.scenario.value().armies[0].units.at(1);
            QCOMPARE(unit.details.number("start-blocks"), blocks);
            QCOMPARE(unit.name, "");
        }
    }

    void buildsTheArmiesOfABundledBattle() {
        const Scenario whole = *openScenario("nepheris").scenario;
        Scenario bare = whole;
        bare.rules.clear();
        for (Army& army : bare.armies)
            army = {army.id, army.name, army.edge};
        const Imported imported = readForceFile(listed, &bare);
        QCOMPARE(keysOf(imported.problems), "7:1 force.unread");
        QCOMPARE(piecesOf(*imported.scenario), piecesOf(whole));
    }

    void aListAloneNamesItsArmiesAndBoard() {
        const Imported imported = readForceFile(listed);
        QCOMPARE(keysOf(imported.problems), "7:1 force.unread; 7:1 force.no-zone");
        QVERIFY(imported.scenario->map.board.layout == BoardShape::Layout::Stacked);
        QCOMPARE(imported.scenario->armies[1].name, "Carthaginian Army");
        QCOMPARE(imported.scenario->armies[1].units.size(), 13);
    }

    void aBareListStandsAtItsOwnEdge() {
        const Army army = readForceList("x2 Light Infantry, x1 Medium Cavalry (2 blocks) x1 Leader (Tribunes)",
                                        blankScenario("ancients"), 1)
                              .scenario.armies[1];
        QCOMPARE(army.units.size(), 3);
        QVERIFY(army.groups.empty() && army.units[2].at->y == 8 &&
                army.units[2].details.number("start-blocks") == 2);
        QVERIFY(army.leaders.at(0).at == army.units[0].at);
    }

    void anArmysNameMayHeadItsOwnLine() {
        const Scenario made =
            *readForceFile("Roman Army: x2 Light Infantry\nGallic Army: x3 Warriors\n").scenario;
        QCOMPARE(made.armies[0].name + '/' + made.armies[1].name, "Roman Army/Gallic Army");
        QVERIFY(made.armies[0].units.size() == 2 && made.armies[1].units.size() == 3);
    }

    void anUnknownArmyIsTheOneThatNoHeadingNames() {
        const Scenario ford = *openScenario("ford").scenario;
        const Imported imported = readForceFile("Punic Army:\nx2 Elephants\nRoman Army:\nx1 HI\n", &ford);
        QCOMPARE(keysOf(imported.problems), "1:1 roster.other-army");
        QCOMPARE(imported.scenario->armies[0].units.size(), ford.armies[0].units.size() + 1);
        QCOMPARE(imported.scenario->armies[1].units.size(), ford.armies[1].units.size() + 2);
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* problem, const QByteArray& bytes) { QTest::newRow(problem) << bytes; };
        row("1:4 word.unit; 1:35 word.unit", "x2 Lihgt Infantry, x1 Auxilia, x1 Tank");
        row("1:4 force.names", "x2 Leaders (Varro)");
        row("1:1 force.unread", "x2 Auxilia of Gaul");
        row("2:1 force.unread", "\nRoman Army: Command 4 (Moves First)\nx2 Auxilia");
        row("1:1 force.one-map", "x2 Auxilia. Set up on Map 1, rows A-B");
        row("1:1 force.no-room", "x200 Auxilia");
        row("1:1 limit.pieces", "x9999 Auxilia");
        row("2:1 limit.pieces", "x2 Auxilia\nx123456789012 Warriors");
        row("1:4 shape.number", "x2 Auxilia (13 blocks)");
        row("1:1 force.none", "Nothing to count.");
    }
    void namesWhatIsWrong() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(keysOf(readForceFile(bytes).problems), QTest::currentDataTag());
    }
};

const acies::tests::Suite<ForceListTest> suite("force_list_test");

} // namespace force_list_test

#include "force_list_test.moc"
