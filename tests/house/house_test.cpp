// House rules as files: the examples, their sentences, what a check says, and the aids that must count them.
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/special_rule_text.h"
#include "model/analysis/odds/odds.h"
#include "model/analysis/players/player.h"
#include "model/files/battle/battle_record.h"
#include "model/files/battle/charts_file.h"
#include "model/files/battle/rule_trial.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"
#include "tests/gboh/statements.h"
#include "tests/house/random_rules.h"
#include "tests/support/answers.h"
#include "tests/support/files.h"
#include "tests/support/problems.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace house_test {

using namespace acies;

namespace {

QStringList exampleIds() {
    QStringList ids;
    for (const QFileInfo& file : QDir("examples/house-rules").entryInfoList({"*.yaml"}))
        ids.append(file.baseName());
    return ids;
}

files::ScenarioFile example(const QString& id) {
    return files::openScenario("examples/house-rules/" + id + ".yaml");
}

/// The clause is on line 8, from column 9.
files::ScenarioFile withClause(const QByteArray& clause) {
    return files::readScenario("format: 1\narmies:\n"
                               "  rome: {units: [{id: a, type: HI, at: D7}, {id: b, type: LC, at: B2}]}\n"
                               "  carthage: {units: [{id: d, type: MI, at: E7}]}\n"
                               "rules:\n  - rule: house-rule\n    clauses:\n      - " +
                               clause + '\n');
}

files::BattleRecord freeTable(const Scenario& scenario) {
    return {scenario, {Depth::FreeTable}, files::bundledCharts(), text::describe};
}

QString sentencesOf(const Scenario& scenario) {
    QStringList sentences;
    for (const OwnUnitType& type : scenario.unitTypes)
        sentences.append(text::unitTypeSentence(type, scenario));
    for (const RuleSetting& rule : scenario.rules)
        if (rule.kind == "house-rule")
            sentences.append(text::ruleSentence(rule, scenario));
    return sentences.join(' ');
}

} // namespace

class HouseTest : public QObject {
    Q_OBJECT

private slots:
    void init() { text::useLanguage("en"); }

    void anExampleIsCleanAndKeepsItsMeaningWhenSaved_data() {
        QTest::addColumn<QString>("id");
        for (const QString& id : exampleIds())
            QTest::newRow(qPrintable(id)) << id;
    }
    void anExampleIsCleanAndKeepsItsMeaningWhenSaved() {
        QFETCH(QString, id);
        const files::ScenarioFile file = example(id);
        QCOMPARE(tests::keysOf(file.problems), "");
        QVERIFY(!file.bytes.contains("rule: note"));
        QCOMPARE(files::writeScenario(*file.scenario, file.bytes), file.bytes);
        QVERIFY(files::readScenario(files::writeScenario(*file.scenario)).scenario == file.scenario);
    }

    void aTrialOfAnExampleIsARulingThatPasses_data() { anExampleIsCleanAndKeepsItsMeaningWhenSaved_data(); }
    void aTrialOfAnExampleIsARulingThatPasses() {
        QFETCH(QString, id);
        const Scenario scenario = *example(id).scenario;
        if (scenario.rules.empty())
            QSKIP("It has a unit type, and no rule to try.");
        const auto trial = files::trialOf(scenario, static_cast<int>(scenario.rules.size()) - 1, 0);
        QVERIFY(trial);
        Problems problems;
        const auto replayed = files::playRuling(
            files::readScenario(files::rulingText(scenario, trial->ruling, trial->with)), problems);
        QCOMPARE(tests::keysOf(problems), "");
        QCOMPARE(files::jsonOf(*replayed), files::jsonOf(trial->with));
    }

    /// ACIES_UPDATE=1 accepts a change of wording.
    void theExamplesPageHasTheirSentences() {
        QString page = "# Examples of house rules\n\nEach file is a small battle with one rule. "
                       "[House rules](../../docs/reference/house-rules.md) explains the parts.\n"
                       "Below is what Acies prints for each.\n";
        for (const QString& id : exampleIds()) {
            const Scenario scenario = *example(id).scenario;
            page += QString("\n**[%1](%2.yaml)**%3. %4\n")
                        .arg(QString::fromStdString(scenario.title), id,
                             files::isGboh(scenario) ? " (Great Battles)" : "", sentencesOf(scenario));
        }
        QVERIFY(tests::isCurrent("examples/house-rules/README.md", page.toUtf8()));
    }

    void anyRuleHasWholeSentencesInEveryLanguageAndSurvivesSaving() {
        for (int seed = 0; seed < 60; ++seed) {
            analysis::Chance chance(seed);
            Scenario scenario = *example(seed % 3 == 0 ? "reserve-on-a-roll" : "changing-sides").scenario;
            tests::addRandomHouseRules(scenario, chance);
            const QByteArray bytes = files::writeScenario(scenario);
            QVERIFY2(files::readScenario(bytes).scenario == scenario, bytes.constData());
            text::useLanguage(std::array{"en", "de", "es", "fr", "it"}[seed % 5]);
            QVERIFY2(!sentencesOf(scenario).contains('%'), qUtf8Printable(sentencesOf(scenario)));
        }
    }

    void anAuthorsOwnWordsTakeThePlaceOfTheSentence() {
        Scenario scenario = *example("weariness").scenario;
        scenario.rules[0].parameters.set({"text", std::string("Tired men fight worse.")});
        QCOMPARE(sentencesOf(scenario), "Tired men fight worse.");
    }

    void theManualNamesEveryMomentAndPart() {
        const QByteArray manual = tests::contentsOf("docs/reference/house-rules.md");
        QByteArrayList ids(house::whenIds.begin(), house::whenIds.end());
        for (std::size_t part = 0; part < house::partCount; ++part)
            ids.append(house::idOf(static_cast<house::Part>(part)));
        ids.removeIf([&manual](const QByteArray& id) { return manual.contains('`' + id + '`'); });
        QCOMPARE(ids.join(' '), "");
    }

    void aCheckPointsAtThePartAtFault_data() {
        QTest::addColumn<QByteArray>("clause");
        QTest::addColumn<QString>("key");
        const auto row = [](const char* key, const char* clause) {
            QTest::newRow(clause) << QByteArray(clause) << key;
        };
        row("house.needs-always", "{when: turn-start, then: [{dice: {by: 1}}]}");
        row("house.needs-moment", "{then: [award]}");
        row("house.unknown-here", "{when: turn-start, if: [alike], then: [award]}");
        row("house.misplaced", "{when: turn-start, during: moves, then: [award]}");
        row("house.no-counter", "{when: turn-end, if: [{counter: {name: dusk}}], then: [award]}");
        row("house.no-marker", "{if: [{who: {marked: arrows}}], then: [{forbid: fire}]}");
        row("house.no-piece", "{if: [{who: {types: elephants}}], then: [{forbid: move}]}");
        row("house.no-hex", "{if: [{where: {terrain: forest}}], then: [{forbid: enter}]}");
        row("house.no-hexside",
            "{if: [{across: {between: {hexes: A1}, and: {hexes: C1}}}], then: [{require: stop}]}");
        row("house.never", "{when: turn-end, if: [{turn: {at-least: 5, at-most: 3}}], then: [award]}");
        row("house.never", "{when: turn-end, then: [roll, {branch: {if: [alike], then: [award]}}]}");
        row("house.does-nothing", "{then: [dice]}");
        row("field.missing", "{when: turn-end, then: [hit]}");
    }
    void aCheckPointsAtThePartAtFault() {
        QFETCH(QByteArray, clause);
        QFETCH(QString, key);
        const QString found = tests::keysOf(withClause(clause).problems);
        QVERIFY2(QRegularExpression("^8:\\d+ " + key + '$').match(found).hasMatch(), qPrintable(found));
    }

    void tooManyPartsAreRefused() {
        const QByteArray many = QByteArray("award, ").repeated(2000);
        QVERIFY(tests::keysOf(withClause("{when: turn-end, then: [" + many + "award]}").problems)
                    .contains("limit.parts"));
    }

    void theMessageOfALoopNamesTheRule() {
        Scenario scenario = *withClause("{when: banner, then: [{award: {by: -1}}, award]}").scenario;
        scenario.rules[0].name = "Perpetual glory";
        files::BattleRecord record = freeTable(scenario);
        for (const char* answer : {"set-blocks d 1", "attack a d", "roll blue blue blue blue blue"})
            QVERIFY(!record.answer(tests::answerOf(record.battle(), answer)));
        QVERIFY(tests::said(record.battle(), record.history().entries().back().events)
                    .contains("“Perpetual glory” goes round in a circle"));
    }

    void undoAndASavedBattleHoldARuleThatIsHalfDone() {
        files::BattleRecord record = freeTable(*example("single-combat").scenario);
        const AnyBattle start = record.battle();
        QVERIFY(!record.answer(tests::answerOf(start, "roll sword sword flag flag")));
        Problems problems;
        auto reloaded = files::BattleRecord::read(record.bytes(), text::describe, problems);
        QVERIFY(reloaded && problems.empty());
        QVERIFY(!reloaded->answer(tests::answerOf(start, "roll sword flag flag flag")));
        QCOMPARE(reloaded->battle().position().at("command-2"), "4");
        record.undo();
        QVERIFY(record.battle() == start);
    }

    /// One die, whose blue and sword hit; then a house die that hits on a helmet.
    void theOddsCountAHouseRoll() {
        const files::ScenarioFile file =
            withClause("{if: [{who: {army: rome}}], then: [{dice: {to: 1}}, {faces: {miss: flag}}]}\n"
                       "      - {if: [{who: {army: carthage}}], then: [{forbid: battle-back}]}\n"
                       "      - {when: after-roll, then: [roll, {hit: {who: {the: opponent}, for-each: "
                       "{showed: {faces: helmet}}}}]}");
        ancients::Battle battle(*file.scenario, {Depth::FreeTable});
        QVERIFY(!battle.answer(tests::answerOf(battle, "attack a d")));
        const auto odds = analysis::oddsOf(battle);
        QVERIFY(odds);
        const std::vector<double>& blocks = odds->at(2).ends;
        QCOMPARE(blocks.at(4), 4. / 6 * 5 / 6);
        QCOMPARE(blocks.at(2), 2. / 6 / 6);
    }

    void computerPlayersTakeAnActionThatPaysAndShunOneThatCosts() {
        for (const auto& [effect, isTaken] :
             {std::pair("award", true), std::pair("{award: {army: enemy}}", false)}) {
            const Scenario scenario =
                *withClause(QByteArray("{when: action, army: rome, times: 1, then: [") + effect + "]}")
                     .scenario;
            ancients::Battle battle(scenario, {Depth::Strict, true});
            const analysis::Aims aims(battle.rules());
            analysis::Player player({}, aims);
            analysis::Chance chance(1);
            bool took = false;
            for (int answers = 0; answers < 100 && !analysis::isFinished(battle); ++answers) {
                const Answer answer = player.answer(battle, chance);
                took = took || answer.verb == Verb::Use;
                battle.take(answer);
            }
            QCOMPARE(took, isTaken);
        }
    }

    void theExamplesForGreatBattlesPlay_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("statements");
        const auto row = [](const char* id, const char* statements) { QTest::newRow(id) << id << statements; };
        // A TQ of 6 takes a hit for each point that the roll is over it.
        row("veterans", "set-moved rome-1 1; shock rome-1 carthage-1; asks special rule; roll 8; roll 8; is "
                        "rome-1.hits=1 carthage-1.hits=3");
        row("reserve-on-a-roll", "end-turn; roll 4; rests; is rome-3.at=; end-turn; roll 3; place rome-3 1010; "
                                 "is rome-3.at=1010; end-turn; rests");
        row("camp-and-general", "put rome-1 2015; is rout-points-2=10; eliminate General; "
                                "is rout-points-2=22");
        row("limit-of-turns", "eliminate carthage-1; end-turn; end-turn; end-turn; end-turn; end-turn; "
                              "is over=false; end-turn; is over=true winner=rome");
    }
    void theExamplesForGreatBattlesPlay() {
        QFETCH(QString, id);
        QFETCH(QString, statements);
        files::BattleRecord record = freeTable(*example(id).scenario);
        tests::play(record, statements);
    }
};

const acies::tests::Suite<HouseTest> suite("house_test");

} // namespace house_test

#include "house_test.moc"
