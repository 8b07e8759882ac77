// No command loses a user's file, misreads one, or judges what it cannot.
#include "tests/commands/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace safety_test {

using namespace acies::tests;

class SafetyTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString path(const char* name) const { return m_folder.filePath(name); }

private slots:
    void workIsReplacedOnlyWhenAsked_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"convert MAP OUT", "convert numistro OUT", "schema -o OUT",
                                    "simulate ford --games 2 --seed 1 --game 1 -o OUT"})
            QTest::newRow(command) << command;
    }
    void workIsReplacedOnlyWhenAsked() {
        QFETCH(QString, command);
        QCOMPARE(run({"convert", "ford", path("map.tmx")}).status, 0);
        QStringList arguments = command.split(' ')
                                    .replaceInStrings("MAP", path("map.tmx"))
                                    .replaceInStrings("OUT", path("mine.yaml"));
        for (const QByteArray& held :
             {contentsOf("scenarios/ford.yaml"), contentsOf("tests/formats/battle-1.yaml"),
              contentsOf("tests/rulings/base/camp-shelters-foot.yaml"), QByteArray("title: [half typed\n")}) {
            written(path("mine.yaml"), held);
            const Outcome outcome = run(arguments);
            QVERIFY(outcome.status == 1 && outcome.err.contains("--into") && outcome.err.contains("--replace"));
            QCOMPARE(contentsOf(path("mine.yaml")), held);
        }
        QCOMPARE(run(arguments << "--replace").status, 0);
        QVERIFY(!contentsOf(path("mine.yaml")).contains("half typed"));
    }

    void aMapComesBackIntoItsOwnScenario() {
        const QString mine = written(path("own.yaml"), contentsOf("scenarios/ford.yaml"));
        QCOMPARE(run({"convert", mine, path("own.tmx")}).status, 0);
        QCOMPARE(run({"convert", path("own.tmx"), mine, "--into", mine}).status, 0);
        QCOMPARE(contentsOf(mine), contentsOf("scenarios/ford.yaml"));
    }

    void aBareMapIsWrittenAgainUntilItIsWorkedOn() {
        const QString tmx = path("bare.tmx");
        QCOMPARE(run({"convert", "ford", tmx}).status, 0);
        QCOMPARE(run({"convert", tmx, path("bare.yaml")}).status, 0);
        const QByteArray first = contentsOf(path("bare.yaml"));
        const QString redrawn =
            written(path("redrawn.yaml"), contentsOf("scenarios/ford.yaml").replace("forest", "marsh"));
        QCOMPARE(run({"convert", redrawn, tmx}).status, 0);
        QCOMPARE(run({"convert", tmx, path("bare.yaml")}).status, 0);
        QVERIFY(contentsOf(path("bare.yaml")).contains("marsh"));
        written(path("bare.yaml"), first + "# The wood is a guess.\n");
        QCOMPARE(run({"convert", tmx, path("bare.yaml")}).status, 1);
    }

    void aLinkToAPipeIsLeftAlone() {
        QCOMPARE(run({path("pipe")}, "mkfifo").status, 0);
        QVERIFY(QFile::link(path("pipe"), path("link.json")));
        QCOMPARE(run({"schema", "-o", path("link.json"), "--replace"}).status, 1);
        QVERIFY(QFileInfo::exists(path("pipe")) && !QFileInfo(path("pipe")).isFile());
    }

    void noEncodingIsGuessed_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("scenario") << "in.yaml"
                                  << QByteArray("format: 1\r\ntitle: Br\xf3"
                                                "d\r\n")
                                  << ":2:10: error: the file is not UTF-8";
        QTest::newRow("roster") << "in.csv" << QByteArray("army,type,name\nrome,LI,V\xe9lites\n")
                                << ":2:10: error: the file is not UTF-8";
        QTest::newRow("force list") << "in.txt" << QByteArray("Caf\xe9: x2 Light Infantry\n")
                                    << ":1:4: error: the file is not UTF-8";
        QTest::newRow("map") << "in.tmx" << QByteArray("<map>\n\xa3</map>")
                             << ":2:1: error: the file is not UTF-8";
        QTest::newRow("workbook") << "in.csv" << QByteArray("PK\3\4rest") << "a workbook";
    }
    void noEncodingIsGuessed() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const Outcome outcome =
            run({"convert", written(m_folder.filePath(name), bytes), path("unwritten.yaml")});
        QVERIFY2(outcome.status == 1 && outcome.err.contains(message), qPrintable(outcome.err));
    }

    void aBalanceRunIsTacticalAndRandomPlayGetsNoVerdict() {
        const QStringList usual{"simulate", "po-river", "--games", "20", "--seed", "1"};
        QCOMPARE(run(usual).out, run(usual + QStringList{"--player", "tactical"}).out);
        QVERIFY(!run(usual).out.contains("No verdict"));
        for (const char* players : {"random", "tactical,random"})
            QVERIFY(run(usual + QStringList{"--player", players}).out.contains("No verdict"));
    }

    void correctedChartsArePrintedAndLeftOutOfRulings() {
        const QByteArray before = qgetenv("XDG_CONFIG_HOME");
        const auto restore = qScopeGuard([&before] { qputenv("XDG_CONFIG_HOME", before); });
        qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
        const QStringList resolve{"resolve", "tests/rulings/spqr/bow-against-heavy-foot-front.yaml"};
        const Outcome plain = run(resolve);
        QCOMPARE(plain.err, "");
        QVERIFY(QDir().mkpath(path("config/acies")));
        written(path("config/acies/charts.yaml"), "format: 1\ncharts: {terrain: {clear: {mp: 7}}}\n");
        const Outcome corrected = run(resolve);
        QVERIFY(corrected.status == 0 && corrected.out == plain.out && corrected.err.contains("left out"));
        QCOMPARE(run({"sheet", "sipontum", "--parts", "all", "-o", path("aid.pdf")}).status, 0);
        const QString printed = run({"-raw", path("aid.pdf"), "-"}, "pdftotext").out;
        QVERIFY(printed.contains("7*") && printed.count('*') == 2 && printed.contains("A star marks"));
    }

    void anyTitleMakesAWellFormedPicture() {
        const QString odd =
            written(path("odd.yaml"), "format: 1\ntitle: \"a\\uffffb\"\narmies: {a: {}, b: {}}\n");
        QCOMPARE(run({"sheet", odd, "-o", path("odd.svg")}).status, 0);
        QXmlStreamReader xml(contentsOf(path("odd.svg")));
        while (!xml.atEnd())
            xml.readNext();
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
    }

    void oddsPassOverARetreatThatNoRollAllows() {
        const auto oddsWith = [this](const QByteArray& choices) {
            return run({"odds", "--json",
                        written(path("odds.yaml"),
                                "format: 1\nsystem: gboh\nruleset: simple\narmies:\n"
                                "  x: {units: [{id: a, type: MI, at: '2010', tq: 6, size: 5, ma: 5}]}\n  y: "
                                "{units: [{id: d, type: MI, at: '2110', tq: 6, size: 5, ma: 5}]}\n"
                                "action: {do: shock, by: [a], target: [d]}\n" +
                                    choices)})
                .json()
                .value("pieces");
        };
        // An enemy's hex suits no roll, so the usual retreat is made.
        QVERIFY(oddsWith("").isObject());
        QCOMPARE(oddsWith("choices: {a: {retreat-to: '2110'}, d: {retreat-to: '2010'}}\n"), oddsWith(""));
    }

    void aMapWithNoPiecesIsNotSimulated() {
        const Outcome outcome =
            run({"simulate", written(path("empty.yaml"), "format: 1\narmies: {a: {}, b: {}}\n"), "--games", "1",
                 "--seed", "1"});
        QVERIFY(outcome.status == 1 && outcome.err.contains("no game can be played"));
    }

    void aReplayGivesTheRulesReason() {
        const QString battle =
            written(path("battle.yaml"), "format: 1\nplay: free-table\nscenario: |\n  format: 1\n  armies:\n"
                                         "    a: {units: [{type: HI, at: C4}]}\n    b: {units: [{type: HI, at: "
                                         "E4}]}\nrecord:\n  - {do: [fire, a-1, b-1]}\n");
        const Outcome outcome = run({"replay", battle});
        QVERIFY2(outcome.status == 1 && outcome.err.contains(":9:") && outcome.err.contains("heavy infantry"),
                 qPrintable(outcome.err));
    }
};

const Suite<SafetyTest> suite("safety_test");

} // namespace safety_test

#include "safety_test.moc"
