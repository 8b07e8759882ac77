#include "model/files/disk/open_file.h"
#include "model/files/exchange/roster.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/gboh/pieces/catalogue.h"
#include "tests/support/problems.h"
#include "tests/support/suite.h"

#include <QTest>

namespace roster_test {

using namespace acies;
using namespace acies::files;
using tests::keysOf;

namespace {

const QByteArray sample = "army,type,name,at,blocks\n"
                          "Rome,heavy-infantry,Légion,C4,3\n"
                          "Rome,leader,Varro,C4,\n"
                          "Carthage,auxilia,,G1,\n"
                          "Carthage,auxilia,,G2,\n";

QByteArray changed(const char* from, const QByteArray& to) {
    if (!sample.contains(from))
        qFatal("the sample has no %s", from);
    return QByteArray(sample).replace(from, to);
}

} // namespace

class RosterTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatIsWritten() {
        const Imported imported = readRoster(sample);
        QCOMPARE(keysOf(imported.problems), "");
        const auto& [rome, carthage] = imported.scenario->armies;
        QVERIFY(rome.id == "rome" && rome.name == "Rome" && carthage.edge == Edge::Top);
        QVERIFY(
            (rome.units == std::vector<Piece>{{"heavy-infantry", "", "Légion", Hex{6, 2}, {{"blocks", 3}}}}));
        QVERIFY((rome.leaders == std::vector<Piece>{{"", "", "Varro", Hex{6, 2}}}));
        QCOMPARE(carthage.units.size(), 2);
    }

    void forgives_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("semicolons") << changed(",", ";");
        QTest::newRow("tabs") << changed(",", "\t");
        QTest::newRow("Excel's hint") << "sep=;\r\n" + changed(",", ";").replace("\n", "\r\n");
        QTest::newRow("a title") << "\"Cannae, 216 BC,,,,\nBy type and army\n,,,,\n" + sample;
        QTest::newRow("empty rows and cells") << changed("\n", ",,,\n,,,,\n\n");
        QTest::newRow("an empty first column") << ',' + changed("\n", "\n,");
        QTest::newRow("an accent of its own") << changed("é", "e\u0301");
        QTest::newRow("quotes and spaces")
            << changed("heavy-infantry,Légion,C4,3", " \"Heavy Infantry\" ,\"Légion\", c04 ,3.0");
        QTest::newRow("other headings")
            << changed("army,type,name,at,blocks", "SIDE,Unit type,Unit,Hex:,Strength");
        QTest::newRow("a wrapped heading") << changed("army,type", "army,\"Unit\ntype\"");
        QTest::newRow("merged cells") << changed("Rome,leader", ",leader");
        QTest::newRow("a heading for each army")
            << changed("Carthage,", ",").replace(",auxilia,,G1", "Carthage\n,auxilia,,G1");
        QTest::newRow("the header again")
            << changed("Carthage,auxilia,,G1", "army,type,name,at,blocks\nCarthage,Auxillia,,G1");
        QTest::newRow("another order, a run and a column of leaders") << QByteArray(
            "Hex;Leader;Blocks;Army;Name;Type\nC4;Varro;3;Rome;Légion;HI\nG1–G2;;;Carthage;;auxilia");
    }
    void forgives() {
        QFETCH(QByteArray, bytes);
        const Imported imported = readRoster(bytes);
        QCOMPARE(keysOf(imported.problems), "");
        QVERIFY(imported.scenario == readRoster(sample).scenario);
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* problem, const QByteArray& bytes) { QTest::newRow(problem) << bytes; };
        row("1:1 roster.no-header", sample.mid(sample.indexOf('\n')));
        row("1:1 roster.empty", "army,type\n");
        row("4:1 roster.like-names", changed("Carthage", "Rome."));
        row("1:1 file.workbook", "PK\3\4");
        row("1:19 roster.column", changed("blocks", "bloks"));
        row("1:19 roster.column-twice", changed("blocks", "hex"));
        row("2:21 roster.quote", changed("Légion", "\"Légion"));
        row("3:13 roster.quote", changed("Varro", "\"Varro").replace(",,G2", ",\"Third\",G2"));
        row("2:1 force.no-room", "army,type,count\nRome,auxilia,200\n");
        row("2:1 word.unit; 4:19 hex.past-row", changed("heavy", "hevy").replace("G1", "B13"));
        row("2:33 roster.no-heading", changed("C4,3", "C4,3,veteran"));
        row("5:1 roster.third-army", changed("Carthage,auxilia,,G2", "Cartage,auxilia,,G2"));
        row("6:1 roster.row", sample + "Total,,,,11\n");
        row("1:1 limit.pieces", "type,count\nauxilia,2001\n");
        row("1:1 limit.size", sample + QByteArray(4LL * 1024 * 1024, ','));
    }
    void namesWhatIsWrong() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(keysOf(readRoster(bytes).problems), QTest::currentDataTag());
    }

    void piecesWithNoHexStandAtTheirOwnEdge() {
        const Imported imported = readRoster("Army,Unit,Qty\nRome,Auxilia,3\nCarthage,Elephants,1\n");
        QCOMPARE(keysOf(imported.problems), "2:1 roster.mustered; 3:1 roster.mustered");
        QCOMPARE(imported.scenario->armies[0].units.at(2).at->y, 0);
        QVERIFY((imported.scenario->armies[1].units.at(0).at == Hex{12, 8}));
    }

    void aHexThatLostItsZeroIsMended() {
        const Imported imported = readRoster("army;type;at;tq;size;ma\nrome;LG;709;6;3;5\n");
        QCOMPARE(imported.scenario->system, "gboh");
        QCOMPARE(Board(imported.scenario->map.board).name(*imported.scenario->armies[0].units.at(0).at),
                 "0709");
    }

    void aFormulaStaysText() {
        Scenario scenario = *readRoster(sample).scenario;
        scenario.armies[0].units[0].name = "=SUM(A1;A2)";
        scenario.armies[0].leaders[0].name = "@Varro";
        const QByteArray table = QByteArray::fromStdString(writeRoster(scenario, ',').bytes);
        QVERIFY2(table.contains(",\"'=SUM(A1;A2)\",") && table.contains(",'@Varro,"), table.constData());
        QVERIFY(readRoster(table).scenario == scenario);
    }

    void bundledBattlesComeBack() {
        for (const QString& id : bundledBattles()) {
            const ScenarioFile file = openScenario(id);
            const QByteArray table = QByteArray::fromStdString(writeRoster(*file.scenario, ',').bytes);
            QCOMPARE(writeScenario(readRoster(table, &*file.scenario).scenario.value(), file.bytes),
                     file.bytes);
            const Imported alone = readRoster(table);
            QVERIFY2(!hasErrors(alone.problems), qPrintable(id + keysOf(alone.problems)));
            QCOMPARE(alone.scenario->armies[1].units.size(), file.scenario->armies[1].units.size());
        }
    }

    void replacesOnlyTheArmyThatItNames() {
        const Scenario ford = *openScenario("ford").scenario;
        const Scenario after = *readRoster("army,type,at\nCARTHAGE,camel,I1\n", &ford).scenario;
        QVERIFY(after.armies[0] == ford.armies[0] && after.map == ford.map);
        QVERIFY(after.armies[1].units.size() == 1 && after.armies[1].leaders.empty());
    }

    void aPlayersOwnRosterIsOneArmyWithMarkedGuesses() {
        const Imported read = readRoster(
            "Kind\tSubclass\tOrigin\tNumber\tUnit code\tTQ\tSize\tMissile\tHits\tState\tMissileStatus\n"
            "LI\tVe\t5\tb\t5Veb\t5\t2\tJ\t\t\tLow\nPH\t\tOscan\t2\tOscPH2\t7\t10\t\t3\tDepleted\n"
            "LC\t\tNumidian\t1\tNumLC1\t6\t2\tMJ\t\tOK\nLC\t\tScythian\t1\tScyLC1\t6\t2\tMA\n"
            "EL\t\tIndian\t1\tIndEL1\t5\t5\tMJ,ES\n",
            nullptr, 0, "Southern League");
        QCOMPARE(keysOf(read.problems), "2:1 roster.guessed; 2:1 roster.mustered");
        const Army& army = read.scenario->armies[0];
        QCOMPARE(army.title(), "Southern League");
        QStringList units;
        for (const Piece& unit : army.units) {
            const gboh::Counter counter = gboh::counterOf(unit);
            units << QString::fromStdString(unit.name + '/' + counter.unitClass + '/' +
                                            unit.details.text("missile") + '/' + std::to_string(counter.ma));
            QCOMPARE(unit.details.words("known"), (Words{"tq", "size"}));
        }
        QCOMPARE(units.join(' '), "5 Ve/VE/J/5 Oscan///4 Numidian//J/8 Scythian//A/8 Indian/Indian/J/7");
        QVERIFY(read.guessesRatings && army.units[1].second);
        QCOMPARE(army.units[0].details.words("status"), Words{"missile-low"});
        QCOMPARE(army.units[1].details.words("status"), Words{"depleted"});
    }
};

const acies::tests::Suite<RosterTest> suite("roster_test");

} // namespace roster_test

#include "roster_test.moc"
