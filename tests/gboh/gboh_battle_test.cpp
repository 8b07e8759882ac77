// Whole actions and turns on a free table, and the saved battle.
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/problem_text.h"
#include "model/files/battle/battle_record.h"
#include "model/files/battle/charts_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/gboh/aids/overrides.h"
#include "model/gboh/aids/reminders.h"
#include "model/gboh/pieces/position.h"
#include "tests/gboh/positions.h"
#include "tests/gboh/statements.h"
#include "tests/house/random_rules.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace gboh_battle_test {

using namespace acies;
using namespace acies::tests;
using files::BattleRecord;

namespace {

BattleRecord recordOf(const Scenario& scenario, const gboh::Charts& charts = files::bundledCharts()) {
    return {scenario, {Depth::FreeTable}, charts, text::describe};
}

Answer randomAnswer(const AnyBattle& battle, analysis::Chance& chance) {
    const Prompt& prompt = battle.prompt();
    if (prompt.kind == Prompt::Kind::Roll && (prompt.options.empty() || chance.below(3) != 0))
        return {.verb = Verb::Roll, .value = chance.below(10)};
    return prompt.options[chance.below(static_cast<int>(prompt.options.size()))];
}

} // namespace

class GbohBattleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::useLanguage("en"); }

    void plays_data() {
        addPlays({"tests/gboh/plays.txt", "tests/gboh/special-plays.txt", "tests/gboh/book-plays.txt"});
    }
    void plays() { playRow(Depth::FreeTable); }

    /// An id counts as tested if the title of a case or a ruling file names it.
    void everyRuleThatIsCitedHasACase() {
        const QString cases = tests::contentsUnder({"tests/gboh", "tests/rulings/spqr", "tests/rulings/simple"},
                                                   {"*.txt", "*.yaml", "*.cpp"});
        const QString model = tests::contentsUnder({"model/gboh"}, {"*.cpp", "*.h"});
        QSet<QString> missing;
        int cited = 0;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(R"(\b[BFGMS]-(?:[A-Z]{2,5}\b(?:-\d)?|\d))").globalMatch(model)) {
            ++cited;
            if (!cases.contains(match.captured()))
                missing.insert(match.captured());
        }
        QVERIFY(cited > 100);
        QCOMPARE(missing.values().join(' '), "");
    }

    void randomPlayAndOverridesKeepThePositionPossible() {
        const int games = std::max(300, qEnvironmentVariableIntValue("ACIES_GAMES"));
        QSet<QString> asked;
        for (int seed = 0; seed < games; ++seed) {
            analysis::Chance chance(seed);
            Scenario scenario = tests::melee(chance);
            if (seed % 3 == 2)
                tests::addRandomHouseRules(scenario, chance);
            BattleRecord record = recordOf(scenario);
            for (int count = 0; count < 120 && !record.battle().isOver(); ++count) {
                const AnyBattle before = record.battle();
                const bool overrides = chance.below(seed % 2 == 0 ? 4 : 12) == 0;
                const Answer answer = overrides ? randomOverride(before, chance) : randomAnswer(before, chance);
                const QByteArray where = QByteArray::number(seed) + ' ' + QByteArray::number(count);
                if (record.answer(answer)) {
                    QVERIFY2(overrides && record.battle() == before, where);
                    continue;
                }
                const gboh::Table table = record.battle().gboh()->table();
                asked.insert(std::string(record.battle().prompt().question.key.text()).c_str());
                QVERIFY2(gboh::inconsistency(table).empty(),
                         where + std::string(gboh::inconsistency(table)).c_str());
                const QString told = said(before, record.history().entries().back().events);
                QVERIFY2(!told.contains('%'), where + told.toUtf8());
                for (const PieceId unit : record.battle().prompt().atRest && !record.battle().isOver()
                                              ? table.pieces()
                                              : gboh::Pieces())
                    QVERIFY2(!table.isUnit(unit) || table[unit].hits < table.tq(unit), where);
                if (chance.below(20) != 0)
                    continue;
                record.undo();
                QVERIFY2(record.battle() == before, where);
                record.redo();
            }
            Problems problems;
            const auto reloaded =
                seed % 5 == 0 ? BattleRecord::read(record.bytes(), text::describe, problems) : record;
            QVERIFY2(reloaded && problems.empty() && reloaded->battle() == record.battle(),
                     QByteArray::number(seed));
        }
        for (const char* question : {"pursuit", "pursuit-rating", "rout-check", "rally", "rampage",
                                     "screen-fire", "fright", "grief", "let-through"})
            QVERIFY2(asked.contains(QStringLiteral("gboh.ask.") + question), question);
    }

    void eachBattleServesBothRuleSets() {
        // M-SEIZE names the leaders that Simple leaves out.
        for (const auto& [id, leftOut] :
             {std::pair("sipontum", "Culchas Socrates"), std::pair("consentia", "Socrates Aspansius"),
              std::pair("paestum", "Socrates")}) {
            Scenario scenario = *files::openScenario(id).scenario;
            const gboh::Battle full(scenario, files::bundledCharts());
            QCOMPARE(std::ssize(full.table().pieces()), full.table().pieceCount());
            scenario.ruleset = "simple";
            const gboh::Battle simple(scenario, files::bundledCharts());
            QStringList absent;
            for (const PieceId piece : full.table().pieces())
                if (!simple.table().onMap(piece))
                    absent.append(QString::fromStdString(simple.rules().ids[piece.index()]));
            QCOMPARE(absent.join(' '), leftOut);
        }
    }

    /// G-HEX-4
    void aPieceOutsideItsSetUpZoneIsPointedOut() {
        BattleRecord record = recordOf(*files::openScenario("consentia").scenario);
        play(record, "put Socrates 1801");
        QVERIFY(!said(record.battle(), gboh::reminders(record.battle().gboh()->table())).contains("outside"));
        play(record, "put Socrates 1901");
        QVERIFY(said(record.battle(), gboh::reminders(record.battle().gboh()->table()))
                    .contains("1 piece of “Socrates, SK and LI” outside"));
    }

    void correctionsGoIntoACopyOfTheScenario() {
        const files::ScenarioFile file = files::openScenario("sipontum");
        BattleRecord record = recordOf(*file.scenario);
        play(record, "put apulians-27 1519; set-rating apulians-27 tq 7; set-rating Varro range 7; set-terrain "
                     "0101 marsh; set-level 0101 2");
        const files::ScenarioFile copy = files::readScenario(
            files::writeScenario(gboh::corrected(record.battle().gboh()->table()), file.bytes));
        QVERIFY(copy.bytes.contains("# Reconstructed, to meet the totals."));
        // The stated total is now one short.
        QVERIFY(copy.problems.size() == 1 && copy.problems[0].key == "totals.rout-points"_say);
        const gboh::Battle battle(*copy.scenario, files::bundledCharts());
        const gboh::Table table = battle.table();
        const auto at = [&table](const char* name) { return table.board().cell(*table.board().parse(name)); };
        QVERIFY(table.site(at("0101")) == (gboh::Site{gboh::Terrain::Marsh, 2}) &&
                table.site(at("0102")).reconstructed);
        const gboh::Counter& unit = table.counter(table.unitsAt(at("1620")).at(0));
        QVERIFY(unit.tq == 7 && unit.reconstructed == (gboh::Ratings{gboh::Rating::Size, gboh::Rating::Ma}));
        QCOMPARE(table.counter(table.unitsAt(at("1621")).at(0)).tq, 6);
        QVERIFY(!table.counter(table.leadersWith(table.unitsAt(at("1614"))).at(0))
                     .reconstructed.has(gboh::Rating::Range));
    }

    void aReplacementIsNoCorrectionOfTheLeaderWhoFell() {
        const Scenario scenario =
            *fileOf("a HI 1010 6 5 5; King 1010 5 3 0 overall=true; A 1020 4 5 2", "d HI 3010 6 5 5").scenario;
        BattleRecord record(scenario, {Depth::Strict}, files::bundledCharts(), text::describe);
        play(record, "eliminate A; activate King; replace A 1010; is A.initiative=3");
        QVERIFY(gboh::corrected(record.battle().gboh()->table()) == scenario);
    }

    void aSavedBattleCarriesItsChartsAndOutlivesAChangedRule() {
        gboh::Charts charts = files::bundledCharts();
        charts.set(charts.find("results", "-3", "attacker"), *gboh::chartValue("retreats"));
        BattleRecord record = recordOf(*tests::fileOf("a HI 2010 6 5 5", "d MI 2110 6 5 4").scenario, charts);
        play(record,
             "set-chart clash-front/MI/HI 13; set-terrain 0101 woods; set-rating d ma 6; shock a d; roll 4");
        Problems problems;
        const auto reopened = BattleRecord::read(
            QByteArray(record.bytes()).replace("[roll, \"4\"]", "[roll, \"0\"]"), text::describe, problems);
        QVERIFY(reopened && problems.size() == 1 && problems[0].key == "battle.disagrees"_say);
        QVERIFY(reopened->battle().gboh()->state() == record.battle().gboh()->state());
        QCOMPARE(reopened->battle().gboh()->state().charts.cell("results", "-3", "attacker"), "retreats");
    }

    void anOwnersChartsAreCheckedCellByCell() {
        const auto faultOf = [](const char* charts) {
            Problems problems;
            return files::readOwnCharts(QByteArray("format: 1\ncharts: ") + charts, problems)
                       ? ""
                       : problems.back().key.text();
        };
        QCOMPARE(faultOf("{Superiority: {ph: {LG: as}}}"), "");
        QCOMPARE(faultOf("{superiority: {PH: {LG: 3}}}"), "chart.value");
        QCOMPARE(faultOf("{superiority: {XX: {LG: AS}}}"), "chart.unknown");
        QCOMPARE(faultOf("{results: {-9: {attacker: routs}}}"), "chart.unknown");
        QCOMPARE(faultOf("{missiles: {foot-bow: [5, 3]}}"), "chart.row");
    }

    void everyFormatStillOpens() {
        Problems problems;
        const auto charts = files::readOwnCharts(tests::contentsOf("tests/formats/charts-1.yaml"), problems);
        QVERIFY(charts && charts->number("weapons-front", "PH", "LG") == 0 &&
                charts->number("simple-terrain", "woods", "shock") == -1);
        QCOMPARE(files::writeOwnCharts(*charts), tests::contentsOf("tests/formats/charts-1.yaml"));
        auto record = BattleRecord::open("tests/formats/battle-1-gboh.yaml", text::describe, problems);
        QVERIFY(record && !hasErrors(problems));
        play(*record, "is a.hits=2 a.at=2110 d.at=2310 d.tq=5 ground=0101/woods/0");
        QCOMPARE(record->label().text(), "Table 1");
    }
};

const acies::tests::Suite<GbohBattleTest> suite("gboh_battle_test");

} // namespace gboh_battle_test

#include "gboh_battle_test.moc"
