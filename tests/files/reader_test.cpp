#include "app/text/problem_text.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_texts.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace reader_test {

using namespace acies;
using files::readScenario;

namespace {

const QByteArray sample = R"(format: 1
system: ancients
title: Café – a skirmish
map:
  terrain:
    forest: [E1-E3]
armies:
  rome:
    first: true
    units:
      - {type: heavy-infantry, at: [C4, C7]}
    leaders:
      - {name: Varro, at: C4}
  carthage:
    banners: 3
    units:
      - {type: auxilia, at: G1-G6}
rules:
  - {rule: leader-cancels-sword, both: [Varro]}
)";

QByteArray changed(const char* from, const QByteArray& to) {
    if (!sample.contains(from))
        qFatal("the sample has no %s", from);
    return QByteArray(sample).replace(from, to);
}

QString firstProblem(const files::ScenarioFile& file) {
    if (file.problems.empty())
        return "none";
    const Problem& problem = file.problems.front();
    return QString("%1:%2 %3")
        .arg(problem.place.line)
        .arg(problem.place.column)
        .arg(QString::fromUtf8(problem.key.text()));
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatIsWritten() {
        const files::ScenarioFile file = readScenario(sample);
        QCOMPARE(firstProblem(file), "none");
        const Scenario& scenario = *file.scenario;
        QCOMPARE(scenario.title, "Café – a skirmish");
        QCOMPARE(scenario.map.ground.size(), 3);
        QCOMPARE(scenario.map.at({4, 4}).kind, "forest");
        QVERIFY((scenario.armies[0].units.at(1).at == Hex{12, 2}));
        QCOMPARE(scenario.armies[1].units.size(), 6);
        QVERIFY(scenario.armies[1].edge == Edge::Top);
    }

    void bundledBattlesHaveNoProblems() {
        QCOMPARE(files::bundledBattles().size(), 10);
        for (const QString& id : files::bundledBattles())
            QCOMPARE(firstProblem(files::openScenario(id)), "none");
    }

    void everyFormatStillOpens() {
        const files::ScenarioFile file = files::openScenario("tests/formats/scenario-1.yaml");
        QCOMPARE(firstProblem(file), "none");
        QCOMPARE(file.scenario->armies[0].units.size(), 5);
        QCOMPARE(file.scenario->rules.size(), 47);
        QCOMPARE(firstProblem(files::openScenario("tests/formats/scenario-1-parts.yaml")), "none");
    }

    void forgives_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = QString::fromUtf8(sample);
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + sample;
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        QTest::newRow("CRLF") << changed("\n", "\r\n");
        QTest::newRow("CR") << changed("\n", "\r");
        QTest::newRow("document markers") << "---\n" + sample + "...\n";
        QTest::newRow("capitals") << changed("{type: heavy-infantry, at", "{Type: Heavy Infantry, AT");
        QTest::newRow("code") << changed("heavy-infantry", "HI");
        QTest::newRow("underscore") << changed("leader-cancels-sword", "leader_cancels_sword");
        QTest::newRow("booklet spelling") << changed("auxilia", "Auxillia");
        QTest::newRow("padded hex") << changed("C7", "c07");
        QTest::newRow("en dash") << changed("G1-G6", "G1 – G6");
        QTest::newRow("short run") << changed("G1-G6", "G1-6");
        QTest::newRow("yes") << changed("true", "Yes");
        QTest::newRow("leader's case") << changed("[Varro]", "varro");
        QTest::newRow("typographic quotes") << changed("Café – a skirmish", "“Café – a skirmish”")
                                                   .replace("[C4, C7]", "[‘C4’, „C7“]")
                                                   .replace("banners: 3", "“banners”: “3” # few");
        QTest::newRow("anchor") << changed("at: C4}", "at: *home}").replace("[C4,", "[&home C4,");
        QTest::newRow("merge key") << changed("{type: auxilia,", "{<<: {type: auxilia, at: A1},");
    }
    void forgives() {
        QFETCH(QByteArray, bytes);
        const files::ScenarioFile file = readScenario(bytes);
        QCOMPARE(firstProblem(file), "none");
        QVERIFY(file.scenario == readScenario(sample).scenario);
    }

    void proseMayHoldAnything() {
        for (const char* entry : {"background: >\n  \"An open quote, a [ bracket\n  and: a colon\n",
                                  "background: it's [\n  'plain\n", "background: \"two\n  lines: [\"\n",
                                  "background: 'it''s # [ fine'\n"})
            QCOMPARE(firstProblem(readScenario(sample + entry)), "none");
    }

    void typographicQuotesHoldAWholeValueOnly() {
        const auto title = [](const char* written) {
            return readScenario(changed("Café – a skirmish", written)).scenario.value().title;
        };
        QCOMPARE(title("“Cannae: the trap, #2”"), "Cannae: the trap, #2");
        QCOMPARE(title("“Cannae” and “Zama”"), "“Cannae” and “Zama”");
        QCOMPARE(title("\"“Cannae”\""), "“Cannae”");
        QCOMPARE(title(">\n  “Cannae”"), "“Cannae”");
    }

    void aTranslationChangesTextsButNothingThatARuleNames() {
        const Scenario scenario =
            readScenario(changed("first: true", "name: Romans") +
                         "translations:\n  DE: {title: Gefecht, names: {Romans: Römer, Varro: Warro}}\n")
                .scenario.value();
        const Scenario german = files::translated(scenario, "de");
        QVERIFY(german.title == "Gefecht" && german.armies[0].name == "Römer" &&
                german.armies[0].leaders[0].name == "Varro");
        QVERIFY(files::translated(scenario, "fr") == scenario);
    }

    void placesEachFault_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* problem, const QByteArray& bytes) {
            QTest::newRow(problem) << bytes << problem;
        };
        row("1:1 file.not-scenario", "");
        row("1:9 file.newer", changed("format: 1", "format: 2"));
        row("2:9 word.other", changed("ancients", "chess"));
        row("3:8 yaml.unclosed-quote", changed("title: ", "title: \""));
        row("3:25 yaml.colon", changed("skirmish", "skirmish: the trap"));
        row("3:14 yaml.number-sign", changed("Café", "Legio #3"));
        row("17:14 shape.map", changed("{type: auxilia,", "{<<: foot, type: auxilia,"));
        row("1:1 yaml.fence", "```yaml\n" + sample + "```\n");
        row("2:8 yaml.hard-space", changed("system: ", "system:\xc2\xa0"));
        row("5:1 yaml.tab", changed("  terrain", "\tterrain"));
        row("6:13 yaml.unclosed-bracket", changed("E3]", "E3"));
        row("6:5 word.terrain", changed("forest", "forrest"));
        row("6:14 hex.run", changed("E1-E3", "E1-F3"));
        row("7:12 map.two-kinds", changed("E3]\n", "E3]\n    marsh: E2\n"));
        row("9:12 shape.flag", changed("true", "maybe"));
        row("10:5 yaml.key-twice", changed("first: true\n", "first: true\n    First: no\n"));
        row("11:9 word.unit", changed("heavy-infantry", "hevy-infantry"));
        row("11:40 key.stray", changed("[C4, C7]", "C4, C7"));
        row("11:41 hex.past-row", changed("C7", "B13"));
        row("11:9 piece.two-units", changed("C7", "C4"));
        row("13:9 piece.several", changed("at: C4}", "at: C4-C5}"));
        row("15:14 shape.number", changed("banners: 3", "banners: three"));
        row("15:5 key.unknown", changed("banners", "baners"));
        row("14:3 army.cannot-win", changed("banners: 3", "banners: 4"));
        row("17:9 piece.both-armies", changed("G1-G6", "C7"));
        row("17:9 piece.impassable", changed("forest: [E1-E3]", "sea: G1"));
        row("17:9 piece.nowhere", changed(", at: G1-G6", ""));
        row("19:5 word.rule", changed("leader-cancels-sword", "leader-cancel-sword"));
        row("19:40 word.leader", changed("[Varro]", "[Varo]"));
        row("20:1 key.ignored", sample + "weather: fine\n");
        row("21:5 rule.contradicts", sample + "  - {rule: retreat-distance, hexes: 2}\n  - {rule: "
                                              "retreat-distance, who: {army: rome}, hexes: 3}\n");
        row("20:5 rule.contradicts",
            changed("{rule: leader-cancels-sword, both: [Varro]}", "helmet-limit\n  - helmet-limit"));
        row("20:5 rule.needs-mission", sample + "  - {rule: refuge, after-mission: true}\n");
        row("20:11 base.missing", sample + "based-on: nowhere.yaml\n");
        row("21:1 yaml.second-document", sample + "---\ntitle: another\n");
    }
    void placesEachFault() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, problem);
        QCOMPARE(firstProblem(readScenario(bytes)), problem);
    }

    void refusesAnEntryWithNoName() {
        for (const char* const key : {"\"\"", "null", "~", "[a, b]"}) {
            for (const QByteArray& entry : {"zones:\n  " + QByteArray(key) + ": C4\n",
                                            "translations:\n  " + QByteArray(key) + ": {title: x}\n"})
                QCOMPARE(firstProblem(readScenario(sample + entry)), "21:3 yaml.no-key");
            const files::ScenarioFile file = readScenario(changed("carthage", key));
            QVERIFY(!file.scenario);
            QCOMPARE(file.problems.back().key.text(), "yaml.no-key");
            QCOMPARE(file.problems.back().place.line, 14);
        }
    }

    void listsAllFaultsAndSuggests() {
        const files::ScenarioFile file = readScenario(changed("forest", "forrest").replace("C7", "B13"));
        QCOMPARE(file.problems.size(), 2);
        QCOMPARE(text::report("x.yaml", file.problems[0]),
                 "x.yaml:6:5: error: “forrest” is not a kind of terrain. Did you mean “forest”?");
        QCOMPARE(text::describe(file.problems[1]), "B13 is off the board: that row ends at B12.");
    }

    void refusesWhatIsPastALimit_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("key");
        QByteArray laughs = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 9; ++level)
            laughs += QString("a%1: &a%1 [*a%2, *a%2, *a%2, *a%2, *a%2, *a%2, *a%2, *a%2]\n")
                          .arg(level)
                          .arg(level - 1)
                          .toUtf8();
        QTest::newRow("size") << QByteArray(4 * 1024 * 1024 + 1, '#') << "limit.size";
        QTest::newRow("brackets") << QByteArray(1'000'000, '[') << "limit.depth";
        QTest::newRow("dashes") << QByteArray("- ").repeated(40) << "limit.depth";
        QTest::newRow("commas") << "a: [" + QByteArray("x,").repeated(200'001) + ']' << "limit.nodes";
        QTest::newRow("aliases") << laughs << "limit.nodes";
        QTest::newRow("circle") << QByteArray("a: &a [*a]") << "yaml.circle";
        QTest::newRow("hexes") << changed("map:\n", "map:\n  board: {columns: 101, rows: 100}\n")
                               << "limit.hexes";
        QByteArray zones = changed("map:\n", "map:\n  board: {columns: 100, rows: 100}\n") + "zones:\n";
        for (int zone = 0; zone < 200; ++zone)
            zones += "  z" + QByteArray::number(zone) + ": rows A-CV\n";
        QTest::newRow("runs") << zones << "limit.listed";
        QTest::newRow("pieces") << changed("at: G1-G6", "count: 2000") << "limit.pieces";
    }
    void refusesWhatIsPastALimit() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, key);
        const files::ScenarioFile file = readScenario(bytes);
        QVERIFY(!file.scenario);
        QCOMPARE(file.problems.size(), 1);
        QCOMPARE(firstProblem(file).section(' ', 1), key);
    }

    void aZoneOfTheBaseIsReplacedInAnyLetterCase() {
        const QTemporaryDir folder;
        tests::written(folder.filePath("base.yaml"),
                       "format: 1\nzones: {Überlauf: E5}\narmies: {a: {}, b: {}}\n");
        const Scenario own =
            *readScenario("format: 1\nbased-on: base.yaml\nzones: {üBERLAUF: A1}\n", folder.path()).scenario;
        QCOMPARE(own.zones.size(), 1);
        QVERIFY(own.zones[0].id == "Überlauf" && own.zones[0].hexes == Hexes{*Board().parse("A1")});
    }

    void whatIsTakenOverIsPlacedAtTheBasesName() {
        const files::ScenarioFile file = readScenario("format: 1\nbased-on: nepheris\n");
        QVERIFY(std::ranges::all_of(file.scenario->armies[0].groups,
                                    [](const Group& group) { return group.place.line == 2; }));
    }

    void aPieceCannotJoinTheEnemysFormation() {
        const files::ScenarioFile file =
            readScenario("format: 1\nsystem: gboh\narmies:\n  a: {formations: [{name: Van, types: HI}]}\n"
                         "  b: {units: [{type: HI, at: 3010, tq: 6, size: 5, ma: 5, formation: Van}]}\n");
        QCOMPARE(std::ranges::count(file.problems, "piece.enemy-formation"_say, &Problem::key), 1);
    }

    void aBaseGivesItsRulesAndCouncilButNoPieces() {
        const QTemporaryDir folder;
        tests::written(folder.filePath("base é.yaml"), sample);
        const files::ScenarioFile file = files::openScenario(
            tests::written(folder.filePath("own.yaml"), "format: 1\nbased-on: base é.yaml\narmies: {carthage: "
                                                        "{first: true, command: 2}}\nrules: [outflanking]\n"));
        QVERIFY(file.isPlayable());
        const Army& carthage = file.scenario->armies[0];
        QVERIFY(carthage.edge == Edge::Top && carthage.units.empty() && file.scenario->map.ground.empty());
        QCOMPARE(carthage.council.number("banners") * 10 + carthage.council.number("command"), 32);
        QCOMPARE(file.scenario->firstArmy(), 0);
        QCOMPARE(file.scenario->rules.size(), 2);
        QCOMPARE(firstProblem(files::openScenario(
                     tests::written(folder.filePath("loop.yaml"), "format: 1\nbased-on: loop.yaml"))),
                 "2:11 base.circle");
    }

    void anInheritedRuleWithNoHexIsNamed() {
        const auto problems =
            readScenario(
                "format: 1\nbased-on: nepheris\nmap: {board: standard}\narmies:\n"
                "  rome: {units: [{type: auxilia, at: C5}]}\n  carthage: {units: [{type: auxilia, at: G5}]}\n")
                .problems;
        QStringList said;
        for (const Problem& problem : problems)
            said << text::describe(problem);
        QVERIFY2(said.filter("has no hex on this board").join(' ').contains("“mission”"),
                 qUtf8Printable(said.join('\n')));
    }
};

const acies::tests::Suite<ReaderTest> suite("reader_test");

} // namespace reader_test

#include "reader_test.moc"
