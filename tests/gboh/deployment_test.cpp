// Deployment tables (G-HEX-4) and army totals (M-VIC). The rows are those of the three battles' insert.
#include "app/text/language.h"
#include "app/text/problem_text.h"
#include "model/files/exchange/deployment.h"
#include "model/files/scenario/hex_text.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/gboh/pieces/catalogue.h"
#include "model/gboh/pieces/totals.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace deployment_test {

using namespace acies;

namespace {

/// "name TYPE number colour hex", for each piece that a table has placed.
QStringList placed(const Army& army, const Board& board) {
    QStringList found;
    for (const auto* pieces : {&army.units, &army.leaders})
        for (const Piece& piece : *pieces)
            if (holds(piece.details.words("known"), "at"))
                found.append(QString::fromStdString(piece.name + ' ' + piece.type + ' ' +
                                                    piece.details.text("number") + ' ' +
                                                    piece.details.text("colour") + ' ' + board.name(*piece.at) +
                                                    (piece.second ? '+' + board.name(*piece.second) : ""))
                                 .simplified());
    found.sort();
    return found;
}

files::Deployment pasted(const char* battle, int army, const QString& table) {
    Scenario scenario = *files::openScenario(battle).scenario;
    scenario.armies[army] = {scenario.armies[army].id, {}, scenario.armies[army].edge};
    return files::readDeployment(table, scenario, army);
}

QString problemsOf(const files::Deployment& deployment) {
    QStringList lines;
    for (const files::Deployment::Row& row : deployment.rows)
        for (const Problem& problem : row.problems)
            lines.append(QString::number(problem.place.line) + ": " + text::describe(problem));
    return lines.join('\n');
}

const Board board(gboh::catalogue().usualBoard);

} // namespace

class DeploymentTest : public QObject {
    Q_OBJECT

private slots:
    void theManualsTableIsPlaced() {
        const QString table =
            QString::fromUtf8(tests::contentsOf("docs/editing.md")).section("```text", 1).section("```", 0, 0);
        const files::Deployment read =
            files::readDeployment(table, {.system = "gboh", .map = {gboh::catalogue().usualBoard}}, 0);
        QCOMPARE(read.scenario.armies[0].units.size(), 6 + 4);
        QVERIFY(read.rows.at(0).problems.empty() && read.rows.at(1).problems.empty());
    }

    void initTestCase() { text::useLanguage("en"); }

    void everyRowPastesAsTheBundledBattleHasIt_data() {
        QTest::addColumn<QString>("battle");
        QTest::addColumn<int>("army");
        QTest::addColumn<int>("units");
        QTest::addColumn<QString>("among");
        QTest::addColumn<QString>("problems");
        QTest::addColumn<QString>("table");
        // The counts of units are those of M-GAP.
        QTest::newRow("Epirotes")
            << "sipontum" << 1 << 16
            << "Epirus SK 2 red 2820;Crete SK yellow 2838;Appolonia LI red 3021;Socrates purple 3021" << ""
            << R"(| Units | Color | Hex(es) |
|---|---|---|
| The Skirmish Lines | ||
| Socrates [a] | Purple | 3021 |
| Crete SK (3) | Red | 2808, 2811, 2814 |
| Epirus SK (1-3) | Red | 2817, 2820, 2823 |
| Crete SK (5) | Yellow | 2826, 2829, 2832, 2835, 2838 |
| Illyrian LI (1-2) | Red | 3013, 3015 |
| Aetolian LI (1-2) | Red | 3017, 3019 |
| Appolonia LI | Red | 3021 |
a—a footnote.)";
        QTest::newRow("Apulians") << "sipontum" << 0 << 25
                                  << "Peuceti LI 6 light brown 1918;Lucania LI 21 dark green 2128;Dauni LI 9 "
                                     "brown 1618;Apuli Chieftain white 1614"
                                  << "" << R"(| The Skirmish Line | ||
| Culchas [d] | Brown | 2020 |
| Peuceti (Marines) LI (1-6) | Lt brown | 1908-18 (even hexes) |
| Messapi (Italy) LI (1-4) | Lt brown | 1920-26 (even hexes) |
| Lucania (Numidia) LI (21-26) | Dark green | 2128-38 (even hexes) |
| The Apulians | ||
| Apuli Chieftain (or use Varro) [OC] | White | 1614 |
| Dauni (Iberia) LI (1-9) | Brown | 1610-18 |)";
        QTest::newRow("Bruttians")
            << "consentia" << 1 << 22
            << "Bruttian LI 8 light blue 2435;Apulian MI 6 brown 2710;Rutilus white 2712"
            << "4: counters: 8; hexes: 9. They do not match, so 8 will be placed, in the first hexes."
            << R"(| Aspansius [a] | Green | 2419 |
| Apulian (Iberia) LI (1-3) | Brown | 2405-09 (odd hexes) |
| Lucanian (Numidia) LI (21-25) | Dark Green | 2411-19 (odd hexes) |
| Bruttian (Iberian) LI (1-8) | Lt blue | 2421-37 (odd hexes) |
| The Allies | ||
| Rutilus [b] | White | 2712 |
| Apulian (Nmdia) MI (1-6) | Brown | 2705-10 |)";
        QTest::newRow("Samnites")
            << "paestum" << 1 << 16
            << "Samnite Van LG b red 2209;Samnite Van LG c red 2211;Legio Van LG h white 2219" << ""
            << R"(| Units | Color | Hex(es) | Source |
|---|---|---|---|
| Pontius [OC] [b] | Orange | Anywhere | Barb |
| The Samnites | |||
| Herrenius [c] | Orange | With any LG unit | Barb |
| Samnite Van LG (a-d) | Red | 2209, 2211 (2 ea) | Barb |
| Samnite Main LG (a-d) | Red | 2409, 2411 (2 ea) | Barb |
| Legio Van LG (a-h) | White | 2213, 2215, 2217, 2219 (2 ea) | Barb |)";
    }
    void everyRowPastesAsTheBundledBattleHasIt() {
        QFETCH(QString, battle);
        QFETCH(int, army);
        QFETCH(QString, among);
        QFETCH(QString, table);
        const files::Deployment deployment = pasted(qPrintable(battle), army, table);
        const Army& made = deployment.scenario.armies[army];
        QTEST(problemsOf(deployment), "problems");
        QTEST(static_cast<int>(made.units.size()), "units");
        QCOMPARE(made.leaders.size(), battle == "sipontum" && army == 1 ? 1 : 2);
        QStringList found = placed(made, board);
        for (const QString& piece : among.split(';'))
            QVERIFY2(found.contains(piece), qPrintable(piece + " is not among " + found.join("; ")));
        found.replaceInStrings("Apuli Chieftain", "Varro").sort();
        QCOMPARE(found, placed(files::openScenario(battle).scenario->armies[army], board));
        QVERIFY(files::readScenario(files::writeScenario(deployment.scenario)).problems.empty());
        // As a spreadsheet or a word processor would have it.
        const QString tabbed = QString(table)
                                   .replace(" | ", "\t")
                                   .remove("| ")
                                   .remove(" |")
                                   .replace(QRegularExpression("(?<=\\w)-(?=\\w)"), "–")
                                   .replace("\n", "\r\n");
        QVERIFY(pasted(qPrintable(battle), army, tabbed).scenario == deployment.scenario);
    }

    void whatARowSaysBesidesItsHexes() {
        const Army army = pasted("paestum", 1,
                                 "| Chief (or use Varro) [OC] | White | With any LG unit |\n| Tribe (Marines) "
                                 "LI | Red | 2001 |\n"
                                 "| Samnite Van LG (a) | Red | 2005 |\n| Pikes PH (2) | Red | 2010-13 |")
                              .scenario.armies[1];
        QVERIFY(army.leaders.at(0).details.flag("overall") &&
                army.leaders[0].details.text("printed") == "Varro" &&
                army.leaders[0].at == board.parse("2005"));
        QVERIFY(army.units.at(0).details.text("printed") == "Marines" &&
                army.units.at(1).details.text("class") == "Van");
        QCOMPARE(placed(army, board).filter("PH"),
                 QStringList({"Pikes PH red 2010+2011", "Pikes PH red 2012+2013"}));
    }

    void aFaultyRowIsNamedAndTheRestArePlaced() {
        const files::Deployment deployment = pasted("sipontum", 0,
                                                    "| A LI (2) | Red | 1910, 4710 |\n| B LI | Red | 1912 |\nC "
                                                    "LI 1914\n| D | Red | With any EL unit |");
        QCOMPARE(problemsOf(deployment),
                 "1: 4710 is off the board.\n3: this row needs its units, colour and hexes, parted by | or by "
                 "tabs.\n4: there is no such unit yet for D to stand with.");
        QCOMPARE(deployment.scenario.armies[0].units.size(), 1);
    }

    void pastingAgainReplacesAndKeepsTheRatings() {
        const Scenario scenario = *files::openScenario("sipontum").scenario;
        const files::Deployment deployment = files::readDeployment(
            "| Peuceti (Marines) LI (1-6) | Lt brown | 1908-18 (even hexes) |", scenario, 0);
        QVERIFY(deployment.replaced == 6 && !deployment.guessesRatings);
        QCOMPARE(gboh::totalsOf(deployment.scenario.armies[0]).size, 223);
    }

    void aSetUpZoneFollowsTheCompass() {
        const Scenario scenario = *files::openScenario("paestum").scenario;
        const files::Deployment deployment =
            files::readDeployment("Socrates and all SK/LI deploy in or southwest of hexrow 11xx.\nAll other "
                                  "units deploy in or southwest of hexrow 07xx.\n"
                                  "All HC deploy in or south of hexrow 07xx.",
                                  scenario, 0);
        QCOMPARE(files::runsOf(deployment.rows.at(0).hexes, board), Words{"01xx-11xx"});
        QCOMPARE(deployment.rows[0].pieces, 1 + 16 + 5);
        QCOMPARE(deployment.rows.at(1).pieces, 55 - 22);
        QVERIFY(problemsOf(deployment).startsWith("3: “south” does not say which columns"));
    }

    void theArmiesMeetTheirPrintedTotals() {
        const auto totalsOf = [](const char* battle, int army) {
            const gboh::Totals totals = gboh::totalsOf(files::openScenario(battle).scenario->armies[army]);
            return QList{totals.units, totals.size, totals.routPoints, totals.withdrawsAt.value_or(0)};
        };
        QCOMPARE(totalsOf("sipontum", 0), QList({53, 223, 277, 100}));
        QCOMPARE(totalsOf("consentia", 1), QList({48, 246, 326, 110}));
        QCOMPARE(totalsOf("paestum", 1), QList({56, 220, 351, 120}));
        for (const auto& [battle, army] :
             {std::pair("sipontum", 1), std::pair("consentia", 0), std::pair("paestum", 0)})
            QCOMPARE(totalsOf(battle, army), QList({50, 208, 250, 100}));
    }

    void aTotalThatDiffersIsReported() {
        const QByteArray text = files::openScenario("sipontum").bytes;
        const Problems problems =
            files::readScenario(QByteArray(text).replace("at: 1630-39", "at: 1630-34")).problems;
        QCOMPARE(problems.size(), 4);
        QCOMPARE(text::describe(problems[0]),
                 "by its rout ratio Apulian Army withdraws at 90, but the stated level is 100.");
        QCOMPARE(text::describe(problems[1]), "Apulian Army has 48 units, but its stated total is 53.");
        QVERIFY(!hasErrors(problems));
    }
};

const acies::tests::Suite<DeploymentTest> suite("deployment_test");

} // namespace deployment_test

#include "deployment_test.moc"
