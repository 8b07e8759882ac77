// Whole actions and turns on a free table, and the saved battle.
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/problem_text.h"
#include "model/files/battle_record.h"
#include "model/files/charts_file.h"
#include "model/files/scenario_writer.h"
#include "model/gboh/overrides.h"
#include "model/gboh/position.h"
#include "model/gboh/reminders.h"
#include "tests/gboh/positions.h"
#include "tests/support/files.h"

#include <QTest>

using namespace acies;
using files::BattleRecord;

namespace {

QString said(const AnyBattle& battle, const Events& events) {
    QStringList lines;
    for (const Event& event : events)
        lines.append(text::describe(event, battle.scenario(), battle.board()));
    return lines.join(u' ');
}

Answer answerOf(const AnyBattle& battle, const QString& text) {
    Words words;
    for (const QString& word : text.split(u' '))
        words.push_back(word.toStdString());
    const auto answer = battle.lexicon().answerFrom(words);
    if (!answer)
        qFatal("no such answer: %s", qUtf8Printable(text));
    return *answer;
}

/// What is wrong, or nothing.
QString faultIn(const QString& statement, BattleRecord& record) {
    const AnyBattle& battle = record.battle();
    const QString verb = statement.section(u' ', 0, 0);
    const QString rest = statement.section(u' ', 1);
    QString asked = said(battle, {battle.prompt().question}) + u' ' + said(battle, battle.reasons());
    if (verb == u"asks" || verb == u"not")
        return asked.contains(rest) == (verb == u"asks") ? QString() : asked;
    if (verb == u"rests")
        return battle.prompt().atRest ? QString() : asked;
    QStringList found;
    if (verb == u"said") {
        for (const auto& entry : record.history().entries())
            found.append(said(battle, entry.events));
        return found.join(u' ').contains(rest) ? QString() : found.join(u' ');
    }
    if (verb == u"is") {
        for (const QString& pair : rest.split(u' '))
            found.append(pair.section(u'=', 0, 0) + u'=' +
                         QString::fromStdString(battle.position().at(pair.section(u'=', 0, 0).toStdString())));
        return found.join(u' ') == rest ? QString() : found.join(u' ');
    }
    if (verb == u"ends") {
        for (const Answer& option : battle.prompt().options)
            if (option.cell)
                found.append(QString::fromStdString(battle.board().name(option.cell)));
        found.sort();
        return found.join(u' ') == rest ? QString() : found.join(u' ') + u' ' + asked;
    }
    if (verb == u"no") {
        const Refusal refusal = battle.whyNot(answerOf(battle, rest.section(" = ", 0, 0)));
        return !refusal                                                          ? "allowed"
               : refusal->rule.id.text() == rest.section(" = ", 1).toStdString() ? QString()
                                                                                 : said(battle, {*refusal});
    }
    const Refusal refusal = record.answer(answerOf(battle, statement));
    return refusal ? said(battle, {*refusal}) + u' ' + asked : QString();
}

void play(BattleRecord& record, const QString& statements) {
    for (const QString& statement : statements.split("; ")) {
        const QString fault = faultIn(statement, record);
        QVERIFY2(fault.isEmpty(), qUtf8Printable(statement + " → " + fault));
    }
}

BattleRecord recordOf(const Scenario& scenario, const gboh::Charts& charts = files::bundledCharts()) {
    return {scenario, {}, charts, text::describe};
}

Answer randomAnswer(const AnyBattle& battle, analysis::Chance& chance) {
    const Prompt& prompt = battle.prompt();
    if (prompt.kind == Prompt::Kind::Roll && (prompt.options.empty() || chance.below(3) != 0))
        return {.verb = Verb::Roll, .value = chance.below(10)};
    return prompt.options[chance.below(static_cast<int>(prompt.options.size()))];
}

Answer randomOverride(const AnyBattle& battle, analysis::Chance& chance) {
    const Lexicon lexicon = battle.lexicon();
    const auto overrides = std::ranges::count_if(
        lexicon.spellings, [](const Spelling& one) { return Answer{one.verb}.isOverride(); });
    const Verb verb = chance.below(3) == 0
                          ? Verb::SetMoved
                          : lexicon.spellings.last(overrides)[chance.below(static_cast<int>(overrides))].verb;
    // Most often a piece of the action in hand, which is where an override can do harm.
    const PieceId piece = battle.prompt().piece && chance.below(2) == 0
                              ? battle.prompt().piece
                              : PieceId(chance.below(battle.pieceCount()));
    const bool isChart = verb == Verb::SetChart;
    const Answer full{verb,
                      piece,
                      {},
                      Cell(chance.below(battle.board().size())),
                      Side(chance.below(2)),
                      chance.below(isChart                  ? static_cast<int>(gboh::chartValues().size())
                                   : verb == Verb::SetMoved ? 2
                                                            : 6),
                      {},
                      chance.below(isChart ? files::bundledCharts().size() : 6)};
    return lexicon.answerFrom(lexicon.wordsOf(full)).value();
}

} // namespace

class GbohBattleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::useLanguage("en"); }

    void plays_data() {
        QTest::addColumn<QStringList>("lines");
        for (const QString& paragraph :
             QString(tests::contentsOf("tests/gboh/plays.txt")).trimmed().split("\n\n").mid(1))
            QTest::newRow(qPrintable(paragraph.section('\n', 0, 0))) << paragraph.split('\n').mid(1);
    }
    void plays() {
        QFETCH(QStringList, lines);
        const QStringList script = lines.filter(QRegularExpression("^> "));
        const files::ScenarioFile file =
            tests::fileOf(lines[0], lines[1], lines.mid(2, lines.size() - script.size() - 2));
        QVERIFY2(file.problems.empty(),
                 qUtf8Printable(file.problems.empty() ? "" : text::describe(file.problems.front())));
        BattleRecord record = recordOf(*file.scenario);
        play(record, script.join("; ").remove("> "));
        Problems problems;
        const auto reloaded = BattleRecord::read(record.bytes(), text::describe, problems);
        QVERIFY(reloaded && problems.empty() && reloaded->battle() == record.battle());
    }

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
        const int games = std::max(150, qEnvironmentVariableIntValue("ACIES_GAMES"));
        QSet<QString> asked;
        for (int seed = 0; seed < games; ++seed) {
            analysis::Chance chance(seed);
            BattleRecord record = recordOf(tests::melee(chance));
            for (int count = 0; count < 120; ++count) {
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
                QVERIFY2(!said(before, record.history().entries().back().events).contains('%'), where);
                for (const PieceId unit : record.battle().prompt().atRest ? table.pieces() : gboh::Pieces())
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
        QVERIFY(asked.contains("gboh.ask.pursuit") && asked.contains("gboh.ask.rout-check") &&
                asked.contains("gboh.ask.rally"));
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

QTEST_GUILESS_MAIN(GbohBattleTest)
#include "gboh_battle_test.moc"
