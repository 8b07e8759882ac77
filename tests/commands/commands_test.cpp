// Runs the program itself, with no display.
#include "tests/commands/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace commands_test {

using namespace acies::tests;

namespace {

QJsonObject objectOf(const char* json) {
    return QJsonDocument::fromJson(json).object();
}

const QByteArray ruling = R"(format: 1
armies:
  rome: {units: [{id: a, type: heavy-infantry, at: D7}]}
  carthage: {units: [{id: d, type: medium-infantry, at: E7}], leaders: [{name: Mago, at: E7}]}
action: {do: attack, by: a, target: d}
rolls:
  - sword green green green green
)";

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

    QString file(const QByteArray& bytes) { return written(m_folder.filePath("ein Stück.yaml"), bytes); }

private slots:
    void checkSummarises() {
        const Outcome outcome = run({"check", "scenarios/ford.yaml", "nepheris", "--json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json(),
                 objectOf(R"({"title": "The Ford", "system": "ancients", "hexes": 113, "problems": [],
            "terrain": {"hill": 3, "forest": 3, "ford": 4}, "armies": {
            "rome": {"name": "Roman Army", "command": 5, "banners": 5, "first": true, "units": 12, "leaders": 1},
            "carthage": {"name": "Carthaginian Army", "command": 5, "banners": 5, "first": false, "units": 12, "leaders": 1}}})"));
        const QJsonValue armies = outcome.json(1)["armies"];
        QVERIFY(armies["rome"]["banners"].isNull());
        QCOMPARE(armies["rome"]["units"].toInt() * 100 + armies["carthage"]["units"].toInt(), 1513);
    }

    void theSecondSystemIsCheckedPrintedAndSimulated() {
        const QString path = "tests/formats/scenario-1-gboh.yaml";
        const QJsonObject json = run({"check", path, "--json"}).json();
        QCOMPARE(json["hexes"], 600);
        QCOMPARE(
            json["armies"]["west"],
            objectOf(R"({"name": "The West", "withdraws-at": 100, "first": false, "units": 8, "leaders": 1,)"
                     R"( "size": 35, "rout-points": 52})"));
        QCOMPARE(run({"sheet", path, "-o", m_folder.filePath("gboh.pdf")}).status, 0);
        const QJsonObject played = run({"simulate", "legion-and-phalanx", "--games", "4", "--seed", "1",
                                        "--player", "planner", "--json"})
                                       .json();
        QCOMPARE(played["wins"]["rome"].toInt() + played["wins"]["king"].toInt() + played["draws"].toInt(), 4);
        QVERIFY(played.contains("rout-points") && !played.contains("banners"));
    }

    void aBrokenFileIsPlacedAndTheOthersStillChecked() {
        const QString path = file(contentsOf("scenarios/ford.yaml").replace("at: A7", "at: B13"));
        const Outcome outcome = run({"check", path, "no-such.yaml", "ford", "--json"});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.startsWith(path + ":29:36: error: B13 is off the board"), qPrintable(outcome.err));
        QVERIFY(outcome.err.contains("\nno-such.yaml:1:1: error: "));
        QCOMPARE(outcome.json(2)["title"], "The Ford");
        QVERIFY(!outcome.out.contains(m_folder.path()));
        QCOMPARE(run({"no-such.yaml"}).status, 1);
    }

    void resolveGivesTheWholeResult() {
        QJsonObject json = run({"resolve", "--json", file(ruling)}).json();
        QCOMPARE(json.take("log")[0]["rule"], "combat.sequence");
        QCOMPARE(
            json,
            objectOf(R"({"rolls": [{"for": "attack", "dice": 5}], "waiting": {"for": "leader-check", "dice": 2},
            "pieces": {"a": {"state": "active", "at": "D7", "blocks": 4, "status": []},
                       "d": {"state": "active", "at": "E7", "blocks": 3, "status": []}, "Mago": {"state": "active", "at": "E7"}},
            "banners": {"rome": 0, "carthage": 0}, "result": null, "refused": false, "problems": []})"));
    }

    void resolveExitsOnWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("more");
        QTest::addColumn<QString>("error");
        QTest::newRow("met") << QByteArray("expect: {pieces: {d: {blocks: 3}}, result: null}") << "";
        QTest::newRow("refused") << QByteArray("choices: {d: {evade: true}}\nexpect: {refused: true}") << "";
        QTest::newRow("unmet") << QByteArray("expect: {pieces: {d: {blocks: 4}}}")
                               << ":8:31: error: “pieces.d.blocks” was expected to be 4, but is 3.";
        QTest::newRow("a list is whole")
            << QByteArray("expect: {rolls: []}") << ":8:17: error: “rolls” was expected";
        QTest::newRow("no such key") << QByteArray("expect: {peices: {}}") << "Did you mean “pieces”?";
        QTest::newRow("wrong dice")
            << QByteArray("  - red")
            << ":8:5: error: this roll has 1 dice, but the “leader-check” roll that is due takes 2.";
        QTest::newRow("spare roll") << QByteArray("  - red red\n  - blue blue blue blue\n  - red")
                                    << ":10:5: error: the action is over";
        QTest::newRow("no such face") << QByteArray("  - red sord") << "Did you mean “sword”?";
    }
    void resolveExitsOnWhatIsWrong() {
        QFETCH(QByteArray, more);
        QFETCH(QString, error);
        const Outcome outcome = run({"resolve", file(ruling + more)});
        QCOMPARE(outcome.status, error.isEmpty() ? 0 : 1);
        QVERIFY2(error.isEmpty() ? outcome.err.isEmpty() : outcome.err.contains(error),
                 qUtf8Printable(outcome.err));
    }

    void speaksTheLanguageThatIsAskedFor() {
        QVERIFY(run({"check", "ford", "--lang", "de"}).out.contains("keine Fehler"));
        QVERIFY(!run({"check", "--help", "--lang=fr"}).out.contains("Validates"));
        QVERIFY(!run({"--lang", "it", "--help"}).out.contains("Validates"));
    }

    void convertOpensAndSaves() {
        const QString out = m_folder.filePath("out.yaml");
        QCOMPARE(run({"convert", "ford", out}).status, 0);
        QCOMPARE(contentsOf(out), contentsOf("scenarios/ford.yaml"));
        QCOMPARE(run({"convert", file("format: 9\n"), out}).status, 1);
        QCOMPARE(contentsOf(out), contentsOf("scenarios/ford.yaml"));
        QCOMPARE(run({"convert", "ford", m_folder.filePath("missing/out.yaml")}).status, 1);
    }

    void simulateCountsEveryGame() {
        const QJsonObject json =
            run({"simulate", "ford", "--games", "20", "--seed", "5", "--player", "random", "--json"}).json();
        QCOMPARE(json["wins"]["rome"].toInt() + json["wins"]["carthage"].toInt() + json["draws"].toInt() +
                     json["unfinished"].toInt(),
                 20);
        QVERIFY(json["turns"].toDouble() > 5 && json["turns"].toDouble() <= 400);
    }

    void simulateAdvises() {
        QByteArray ford = contentsOf("scenarios/ford.yaml");
        const QString path =
            file(ford.replace(ford.indexOf("command: 5"), 10, "command: 2") + "rules: [outflanking]\n");
        const QJsonObject json =
            run({"simulate", path, "--games", "60", "--seed", "1", "--fair", "--worth", "--json"}).json();
        QVERIFY(!json["fair"][0]["changes"].toString().isEmpty() &&
                json["fair"][0]["interval"].toArray().size() == 2);
        QCOMPARE(json["worth"][0]["rule"], "outflanking");
        QCOMPARE(
            run({"simulate", "ford", "--games", "9", "--seed", "1", "--fair", "--player", "random"}).status, 2);
    }

    void simulateComparesVersionsAndKeepsAGame() {
        const QTemporaryDir folder;
        const QString kept = folder.filePath("game.yaml");
        const QJsonObject json =
            run({"simulate", "ford", "--games", "10", "--seed", "5", "--player", "greedy,tactical", "--against",
                 "ford", "--game", "10", "-o", kept, "--json"})
                .json();
        QCOMPARE(json["comparison"]["difference"], 0);
        QCOMPARE(json["comparison"]["too-close"], true);
        QVERIFY(run({"replay", kept}).out.contains("wins the battle"));
        QCOMPARE(run({"simulate", "ford", "--games", "1", "--seed", "1", "--player", "clever"}).status, 2);
    }

    void oddsIgnoreTheRolls() {
        const QJsonObject leader = run({"odds", "tests/analysis/ordinary.yaml", "--json"}).json();
        QCOMPARE(leader["pieces"]["d"]["blocks"].toArray().size(), 5);
        QVERIFY(leader["pieces"]["General"]["killed"].toDouble() > 0);
        const QString bow = "tests/rulings/spqr/bow-against-heavy-foot-front.yaml";
        QCOMPARE(run({"odds", bow, "--json"}).json().value("pieces")["d"]["routs"], 0);
        QVERIFY(run({"odds", bow}).out.contains("30%  takes 1 hit"));
    }

    void replayReportsTurnByTurn() {
        const Outcome outcome = run({"replay", "tests/formats/battle-1.yaml"});
        QCOMPARE(outcome.status, 0);
        for (const char* words :
             {"Carthaginian Army, turn 1", "The referee puts", "The light slingers (F7): 3 blocks"})
            QVERIFY2(outcome.out.contains(words), words);
        QCOMPARE(
            run({"replay", "tests/formats/battle-1.yaml", "--json"}).json().value("pieces")["rome-2"]["at"],
            "D7");
    }

    void wrongUsageExitsTwo() {
        for (const char* line :
             {"check", "check ford --frobnicate", "frobnicate ford", "frobnicate", "--frobnicate", "sheet ford",
              "sheet ford -o x.doc", "sheet ford -o x.pdf --paper a5", "simulate ford --games 0 --seed 1",
              "simulate ford --games 1", "convert ford"})
            QVERIFY2(run(QString(line).split(' ')).status == 2, line);
        for (const char* line : {"--help", "--version", "check --help", "sheet --help", "--lang en check ford",
                                 "check ford --lang en"})
            QVERIFY2(run(QString(line).split(' ')).status == 0, line);
    }
};

const acies::tests::Suite<CommandsTest> suite("commands_test");

} // namespace commands_test

#include "commands_test.moc"
