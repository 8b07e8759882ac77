// `acies convert`, and Tiled itself.
#include "tests/commands/run.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace exchange_test {

using namespace acies::tests;

class ExchangeTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

    QString path(const QString& name) const { return m_folder.filePath("é " + name); }
    static Outcome tiled(const QString& program, const QStringList& arguments) {
        return run(QStringList{"QT_QPA_PLATFORM=offscreen", program} + arguments, "env");
    }

private slots:
    void tiledsJsonReadsAsItsXml() {
        QCOMPARE(run({"convert", "nepheris", path("twin.tmx")}).status, 0);
        QCOMPARE(tiled("tiled", {"--export-map", "json", path("twin.tmx"), path("twin.tmj")}).status, 0);
        QCOMPARE(run({"convert", path("twin.tmj"), path("twin.yaml"), "--into", "nepheris"}).err, "");
        QCOMPARE(contentsOf(path("twin.yaml")), contentsOf("scenarios/nepheris.yaml"));
        QCOMPARE(run({"convert", "ford", path("twin.tmj")}).status, 2);
    }

    void initTestCase() {
        qputenv("XDG_CONFIG_HOME", path("settings").toUtf8());
        qputenv("XDG_DATA_HOME", path("data").toUtf8());
    }

    void aMapGoesThroughTiledAndComesBackTheSame_data() {
        QTest::addColumn<QString>("battle");
        for (const char* battle : {"ford", "nepheris", "sipontum"})
            QTest::newRow(battle) << battle;
    }
    void aMapGoesThroughTiledAndComesBackTheSame() {
        QFETCH(QString, battle);
        QFile::remove(path("back.yaml"));
        QFile::remove(path("alone.yaml"));
        const Outcome out = run({"convert", battle, path("ours.TMX")});
        QVERIFY2(out.status == 0 && out.err.contains(":1:1: warning: ") && out.err.contains("armies"),
                 qPrintable(out.err));
        QCOMPARE(tiled("tiled", {"--export-map", "tmx", path("ours.TMX"), path("theirs.tmx")}).status, 0);
        const Outcome back = run({"convert", path("theirs.tmx"), path("back.yaml"), "--into", battle});
        QCOMPARE(back.err, "");
        QCOMPARE(contentsOf(path("back.yaml")), contentsOf("scenarios/" + battle + ".yaml"));

        QCOMPARE(run({"convert", path("theirs.tmx"), path("alone.yaml")}).status, 0);
        const QJsonObject alone = run({"check", path("alone.yaml"), "--json"}).json();
        const QJsonObject whole = run({"check", battle, "--json"}).json();
        for (const char* key : {"title", "system", "hexes", "terrain"})
            QCOMPARE(alone[key], whole[key]);
        QCOMPARE(alone["armies"]["north"]["units"], 0);
    }

    void tiledDrawsEachTileWhereItBelongs() {
        written(path("woods.yaml"),
                "format: 1\nmap: {terrain: {forest: B2, sea: I13}}\narmies: {a: {}, b: {}}\n");
        QCOMPARE(run({"convert", path("woods.yaml"), path("woods.tmx")}).status, 0);
        QCOMPARE(tiled("tmxrasterizer", {path("woods.tmx"), path("woods.png")}).status, 0);
        const QImage picture(path("woods.png"));
        // Hexes are 64 pixels apart in a row, and rows are 55 apart.
        const auto colourOf = [&picture](int halfHexes, int row) {
            return picture.copy(32 * halfHexes + 17, 55 * (8 - row) + 22, 30, 30)
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0);
        };
        QVERIFY(colourOf(3, 1).green() > colourOf(3, 1).red() + 20 &&
                colourOf(3, 1).green() > colourOf(3, 1).blue());
        QVERIFY(colourOf(24, 8).blue() > colourOf(24, 8).red() + 20);
        QVERIFY(colourOf(1, 1).red() > colourOf(1, 1).green() && colourOf(1, 1).alpha() == 255);
    }

    void tiledsOwnExamplesArriveAsClearGround() {
        const QDir examples("/usr/share/doc/tiled/examples");
        if (!examples.exists("hexagonal-mini.tmx"))
            QSKIP("Tiled's examples are not installed");
        for (const char* name : {"hexagonal-mini.tmx", "test_hexagonal_tile_60x60x30.tmx"}) {
            QFile::remove(path("example.yaml"));
            const Outcome outcome =
                run({"convert", examples.filePath(name), path("example.yaml"), "--system", "gboh"});
            QVERIFY2(outcome.status == 0 && outcome.err.contains("matches no terrain"),
                     qPrintable(outcome.err));
            QCOMPARE(run({"check", path("example.yaml"), "--json"}).json()["hexes"], 400);
        }
        QCOMPARE(run({"convert", examples.filePath("desert.tmx"), path("desert.yaml")}).status, 1);
        QVERIFY(!QFile::exists(path("desert.yaml")));
    }

    void aNewerFileIsNotWrittenOver() {
        const QByteArray newer = "format: 9\ntitle: Precious\n";
        const Outcome outcome = run({"convert", "ford", written(path("newer.yaml"), newer)});
        QVERIFY2(outcome.status == 1 && outcome.err.contains("newer.yaml:1:9: error"), qPrintable(outcome.err));
        QCOMPARE(contentsOf(path("newer.yaml")), newer);
    }

    void aRostersProblemsArePlacedInIt() {
        const Outcome outcome = run({"convert", written(path("few.csv"), "army,type,at\ncarthage,LI,G7\n"),
                                     path("few.yaml"), "--into", "po-river"});
        QVERIFY2(outcome.err.contains(QRegularExpression("few.csv:1:1: \\w+: no leader is called “Mago”")),
                 qPrintable(outcome.err));
        QCOMPARE(run({"convert", path("few.csv"), path("few.yaml"), "--system", "gboh"}).status, 2);
    }

    void aRosterIsEditedAndPutBack() {
        QCOMPARE(run({"convert", "ford", path("roster.tsv")}).status, 0);
        const QByteArray roster = contentsOf(path("roster.tsv"));
        QVERIFY(roster.startsWith("army\ttype\tname\tat") && roster.contains("\tC10\t"));
        written(path("roster.tsv"), QByteArray(roster).replace("\tC10\t", "\tA1\t"));
        QCOMPARE(run({"convert", path("roster.tsv"), path("moved.yaml"), "--into", "ford"}).err, "");
        QVERIFY(contentsOf(path("moved.yaml")).contains("at: [C4, C7, A1]") &&
                contentsOf(path("moved.yaml")).contains("# the knoll"));

        written(path("roster.tsv"), QByteArray(roster).replace("\tC10\t", "\tB13\t"));
        const Outcome slip = run({"convert", path("roster.tsv"), path("slip.yaml")});
        QVERIFY2(slip.status == 1 && slip.err.contains("roster.tsv:4:22: error: B13"), qPrintable(slip.err));
        QCOMPARE(run({"convert", "ford", path("ford.xlsx")}).status, 2);
        QCOMPARE(run({"convert", written(path("ford.yaml.txt"), contentsOf("scenarios/ford.yaml")),
                      path("ford.yaml")})
                     .err,
                 "");
    }
};

const acies::tests::Suite<ExchangeTest> suite("exchange_test");

} // namespace exchange_test

#include "exchange_test.moc"
