#include "model/files/exchange/tile_names.h"
#include "model/files/exchange/tmx.h"
#include "model/files/scenario/systems.h"
#include "tests/support/files.h"
#include "tests/support/problems.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

namespace tmx_test {

using namespace acies;
using namespace acies::files;
using tests::keysOf;

namespace {

const QByteArray tiles = R"(<tileset firstgid="1" name="land" tilewidth="32" tileheight="32">
<tile id="0" type="Grass"/><tile id="1"><image source="art\hex_woods_02.png"/></tile>
<tile id="2"><properties><property name="Terrain" value="Hills"/></properties></tile>
<tile id="3" class="rampart ne"/><tile id="4" type="lava"/></tileset>)";

QByteArray layer(const QByteArray& data, const QByteArray& format = R"(encoding="csv")") {
    return "\n<layer name=\"ground\"><data " + format + '>' + data + "</data></layer>";
}

QByteArray map(const QByteArray& inside,
               const QByteArray& grid = R"(width="3" height="3" staggeraxis="y" staggerindex="odd")") {
    return R"(<map orientation="hexagonal" tilewidth="32" tileheight="32" hexsidelength="16" )" + grid + '>' +
           inside + "</map>";
}

Imported arrived(const QByteArray& bytes, const QString& folder = {}, const char* system = "ancients") {
    Problems problems;
    const auto read = readTiledMap(bytes, folder, problems);
    Imported imported =
        read ? withTiledMap(blankScenario(system), *read, matchedByName(*read, system)) : Imported();
    imported.problems.insert(imported.problems.begin(), problems.begin(), problems.end());
    return imported;
}

/// "A1 forest; C2 hill".
QString groundOf(const Imported& imported) {
    const Board board(imported.scenario.value().map.board);
    QStringList all;
    for (const auto& [hex, ground] : imported.scenario->map.ground) {
        QStringList words{QString::fromStdString(board.name(hex)), QString::fromStdString(ground.label)};
        for (const std::string& name : tileNamesOf(ground))
            words << QString::fromStdString(name == "clear" ? "" : name);
        all << words.join(' ').simplified();
    }
    return all.join("; ");
}

QByteArray words(std::initializer_list<quint32> numbers) {
    QByteArray bytes(static_cast<qsizetype>(numbers.size() * 4), 0);
    qToLittleEndian<quint32>(numbers.begin(), static_cast<qsizetype>(numbers.size()), bytes.data());
    return bytes;
}

QByteArray zlib(const QByteArray& bytes) {
    return qCompress(bytes).mid(4);
}

} // namespace

class TmxTest : public QObject {
    Q_OBJECT

private slots:
    void anObjectLabelsTheHexOfItsMiddle_data() {
        QTest::addColumn<QByteArray>("objects");
        // The top left hex, C1, has its middle at 16,16; and B1 has its at 32,40.
        const auto row = [](const char* name, const char* group, const QByteArray& object) {
            QTest::newRow(name) << "<objectgroup " + QByteArray(group) + "><object name='Well' " + object +
                                       "</objectgroup>";
        };
        row("plain", "", "x='32' y='40'/>");
        row("offset", "offsetx='16' offsety='24'", "x='16' y='16'/>");
        row("rotated", "", "x='32' y='0' width='80' rotation='90'/>");
        row("polygon", "", "x='0' y='0'><polygon points='22,30 42,30 42,50 22,50'/></object>");
        row("tile", "", "gid='1' x='0' y='72' width='64' height='64'/>");
        row("aligned tile", "", "gid='9' x='64' y='8' width='64' height='64'/>");
        row("hidden", "", "x='32' y='40'/><object name='Sketch' visible='0' x='16' y='16'/>");
    }
    void anObjectLabelsTheHexOfItsMiddle() {
        QFETCH(QByteArray, objects);
        QCOMPARE(groundOf(arrived(map(tiles + "<tileset firstgid='9' objectalignment='topright'/>" + objects))),
                 "B1 Well");
    }

    void labelsThatShareAHexAreJoined() {
        QCOMPARE(groundOf(arrived(map("<objectgroup><object name='Well' x='32' y='40'/><object name='Oak' "
                                      "x='33' y='41'/></objectgroup>"))),
                 "B1 Well / Oak");
    }

    void offsetsOfGroupsAndLayersAddUp() {
        const Imported imported =
            arrived(map(tiles + "<group offsetx='32'><layer offsety='48'><data "
                                "encoding='csv'>2,0,0,2,0,0,0,0,0</data></layer></group>"));
        QCOMPARE(groundOf(imported), "A2 forest");
        QVERIFY(keysOf(imported.problems).contains("tmx.offset"));
    }

    void sidesTurnWithAFlatToppedMap() {
        const auto sidesOf = [](const QByteArray& gid) {
            const Imported imported =
                arrived(map("<tileset firstgid='1'><tile id='0' type='rampart n ne'/></tileset>" +
                                layer(gid + ",0,0,0,0,0,0,0,0"),
                            "width='3' height='3' staggeraxis='x' staggerindex='odd'"));
            return imported.scenario.value().map.at({0, 0}).sides;
        };
        QVERIFY((sidesOf("1") == Directions{Direction::West, Direction::NorthWest}));
        QVERIFY((sidesOf("2147483649") == Directions{Direction::West, Direction::SouthWest}));
    }

    void readsEveryLayerFormat_data() {
        QTest::addColumn<QByteArray>("layer");
        const QByteArray raw = words({2, 1, 1, 1, 3, 0, 1, 1, 2});
        QTest::newRow("CSV") << layer("\n2,1,1,\n1,3,0,\n1,1,2\n");
        QTest::newRow("XML") << layer(
            R"(<tile gid="2"/><tile gid="1"/><tile gid="1"/><tile gid="1"/><tile gid="3"/><tile/><tile gid="1"/><tile gid="1"/><tile gid="2"/>)",
            "");
        QTest::newRow("base64") << layer("\n  " + raw.toBase64() + '\n', R"(encoding="base64")");
        QTest::newRow("zlib") << layer(zlib(raw).toBase64(), R"(encoding="base64" compression="zlib")");
        QTest::newRow("gzip") << layer("H4sIAAAAAAACA2NiYGBgRMLMDBAA4zMBMQCeScO4JAAAAA==",
                                       R"(encoding="base64" compression="gzip")");
        QTest::newRow("Zstandard") << layer("KLUv/SAkrQAAWAIAAAABAwACAAAAAwA3CcANvOG0",
                                            R"(encoding="base64" compression="zstd")");
        QTest::newRow("flip flags") << layer("2147483650,1,1,1,4026531843,0,1,1,1073741826");
        QTest::newRow("layers in a group")
            << "<group>" + layer("2,1,1,1,1,0,1,1,1") + layer("0,0,0,0,3,0,0,0,2") + "</group>";
    }
    void readsEveryLayerFormat() {
        QFETCH(QByteArray, layer);
        const Imported imported = arrived(map(tiles + layer));
        QCOMPARE(groundOf(imported), "A3 forest; B2 hill; C1 forest");
        QCOMPARE(keysOf(imported.problems), "");
    }

    void keepsNeighboursUnderEveryStagger_data() {
        QTest::addColumn<QByteArray>("grid");
        QTest::addColumn<QString>("ground");
        // The middle cell is a hill, and those two of the first line that touch it are forests.
        QTest::newRow("rows, odd") << QByteArray(R"(staggeraxis="y" staggerindex="odd">)" +
                                                 layer("1,2,2,1,3,1,1,1,1"))
                                   << "B2 hill; C2 forest; C3 forest";
        QTest::newRow("rows, even") << QByteArray(R"(staggeraxis="y" staggerindex="even">)" +
                                                  layer("2,2,1,1,3,1,1,1,1"))
                                    << "B1 hill; C1 forest; C2 forest";
        QTest::newRow("columns, odd") << QByteArray(R"(staggeraxis="x" staggerindex="odd">)" +
                                                    layer("1,1,1,2,3,1,2,1,1"))
                                      << "A2 forest; A3 forest; B2 hill";
        QTest::newRow("columns, even")
            << QByteArray(R"(staggeraxis="x" staggerindex="even">)" + layer("2,1,1,2,3,1,1,1,1"))
            << "A1 forest; A2 forest; B1 hill";
    }
    void keepsNeighboursUnderEveryStagger() {
        QFETCH(QByteArray, grid);
        QFETCH(QString, ground);
        const QByteArray bytes =
            R"(<map orientation="hexagonal" width="3" height="3" )" + grid + tiles + "</map>";
        QCOMPARE(groundOf(arrived(bytes)), ground);
        const Imported numbered = arrived(bytes, {}, "gboh");
        const auto& grounds = numbered.scenario->map.ground;
        const Hex hill =
            std::ranges::find_if(grounds, [](const auto& one) { return one.second.level == 1; })->first;
        const Board board(numbered.scenario->map.board);
        QCOMPARE(board.size(), 9);
        QCOMPARE(std::ranges::count_if(grounds,
                                       [&](const auto& one) {
                                           return board.contains(one.first) && distance(one.first, hill) == 1;
                                       }),
                 2);
    }

    void widensTheBoardForTerrainAtTheEndOfAShortRow() {
        const Imported imported = arrived(map(tiles + layer("1,1,1,1,1,2,1,1,1")));
        QCOMPARE(groundOf(imported), "B3 forest");
        QCOMPARE(keysOf(imported.problems), "1:1 tmx.trimmed");
    }

    void thirteenByNineIsTheStandardBoard() {
        QVERIFY(arrived(map(tiles + layer(QByteArray("1,").repeated(117)), R"(width="13" height="9")"))
                    .scenario->map.board == BoardShape());
    }

    void flipsAndTurnsARampart() {
        // Across, down, a sixth clockwise, and across and then a third clockwise.
        QCOMPARE(groundOf(arrived(map(tiles + layer("2147483652,1073741828,536870916,2415919108,0,0,0,0,0")))),
                 "B1 rampart-e; C1 rampart-nw; C2 rampart-se; C3 rampart-e");
    }

    void readsExternalTilesetsAndTerrainSets() {
        const QTemporaryDir folder;
        tests::written(folder.filePath("é set.tsx"),
                       R"(<tileset name="w"><wangsets><wangset><wangcolor name="Swamp"/><wangcolor name="Sea"/>
            <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,1,0,2,0,1,0,1"/></wangset></wangsets></tileset>)");
        tests::written(folder.filePath("set.tsj"), R"({"name": "j", "tiles": [{"id": 0, "type": "camp"}]})");
        const Imported imported =
            arrived(map(R"(<tileset firstgid="1" source="é set.tsx"/><tileset firstgid="5" source="set.tsj"/>)"
                        "\n<tileset firstgid=\"9\" source=\"gone.tsx\"/>" +
                        layer("1,2,5,9,0,0,0,0,0")),
                    folder.path());
        QCOMPARE(groundOf(imported), "C1 marsh; C3 camp");
        QCOMPARE(keysOf(imported.problems),
                 "2:1 tmx.tileset; 1:1 tmx.trimmed; 3:1 tmx.unmatched; 3:1 tmx.unmatched");
    }

    void aSetOfOneTileLendsItItsName() {
        QCOMPARE(groundOf(arrived(map(R"(<tileset firstgid="1" name="Marsh" tilecount="1"/>)" +
                                      layer("1,0,0,0,0,0,0,0,0")))),
                 "C1 marsh");
    }

    void cropsAnInfiniteMapAndLettersItsObjects() {
        const Imported imported = arrived(map(
            tiles +
                layer(
                    R"(<chunk x="-2" y="-1" width="3" height="1">2,1,1</chunk><chunk x="-2" y="0" width="3" height="1">1,3,1</chunk>)") +
                R"(<objectgroup><object name="Ford" x="16" y="16"/></objectgroup>)",
            R"(infinite="1")"));
        QCOMPARE(groundOf(imported), "A2 hill; A3 Ford; B1 forest");
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* problem, const QByteArray& bytes) { QTest::newRow(problem) << bytes; };
        row("1:1 tmx.not-map", tiles);
        row("1:1 tmx.not-hexagonal", map("").replace("hexagonal", "isometric"));
        row("2:1 tmx.count", map(layer("1,1")));
        row("2:1 tmx.damaged", map(layer("AAAA", R"(encoding="base64" compression="zlib")")));
        row("2:1 tmx.encoding", map(layer("AAAA", R"(encoding="base64" compression="lzma")")));
        row("3:1 tmx.damaged", map('\n' + layer("AAAA", R"(encoding="base64" compression="zstd")")));
        row("2:1 tmx.json", "{\"layers\": [],\n oops}");
        row("2:1 limit.unpacked",
            map(layer(zlib(QByteArray(20'000'000, 0)).toBase64(), R"(encoding="base64" compression="zlib")")));
        row("1:1 limit.hexes", map("", R"(width="101" height="100")"));
        row("1:1 shape.number", map("", R"(width="-3" height="3")"));
        row("1:1 xml.entities", "<!DOCTYPE map [<!ENTITY a 'b'>]>" + map(""));
        row("1:96 limit.depth", QByteArray("<a>").repeated(40));
        row("1:1 limit.size", map(QByteArray(4LL * 1024 * 1024, ' ')));
        row("102:1 limit.cells",
            map(layer(zlib(QByteArray(40'000, 0)).toBase64(), R"(encoding="base64" compression="zlib")")
                    .repeated(101),
                R"(width="100" height="100")"));
    }
    void namesWhatIsWrong() {
        QFETCH(QByteArray, bytes);
        const Imported imported = arrived(bytes);
        QVERIFY(!imported.scenario);
        QCOMPARE(keysOf(imported.problems), QTest::currentDataTag());
    }

    void anObjectTakesWhatItLacksFromItsTemplate() {
        const QTemporaryDir folder;
        tests::written(folder.filePath("camp.tx"),
                       "<template><object name='Camp' width='32' height='48'/></template>");
        tests::written(
            folder.filePath("ford.tj"),
            QJsonDocument(QJsonObject{{"type", "template"}, {"object", QJsonObject{{"name", "Ford"}}}})
                .toJson());
        const Imported imported =
            arrived(map(tiles + "<objectgroup name='marks'><object template='camp.tx' x='16' y='16'/>"
                                "<object template='ford.tj' x='16' y='16'/><object template='ford.tj' "
                                "name='Own' x='48' y='16'/>"
                                "\n<object template='gone.tx' x='80' y='16'/></objectgroup>"),
                    folder.path());
        QCOMPARE(groundOf(imported), "B1 Camp; C1 Ford; C2 Own");
        QVERIFY(keysOf(imported.problems).contains("tmx.template"));
    }

    void anInfiniteJsonMapIsNamedByItsTerrainSet() {
        const QByteArray json =
            QByteArray(
                "{'orientation': 'hexagonal', 'infinite': true, 'width': 2, 'height': 1, 'tilewidth': 32, "
                "'tileheight': 32,"
                " 'hexsidelength': 16, 'staggeraxis': 'y', 'staggerindex': 'odd', 'tilesets': [{'firstgid': 1, "
                "'name': 'art',"
                " 'wangsets': [{'colors': [{'name': 'Woods'}, {'name': 'Hill'}], 'wangtiles': [{'tileid': 0,"
                " 'wangid': [0, 1, 0, 1, 0, 1, 0, 1]}, {'tileid': 1, 'wangid': [0, 2, 0, 2, 0, 2, 0, 2]}]}]}],"
                " 'layers': [{'type': 'tilelayer', 'name': 'ground', 'chunks': [{'x': -16, 'y': 0, 'width': 2, "
                "'height': 1, 'data': [1, 2]}]}]}")
                .replace('\'', '"');
        QCOMPARE(groundOf(arrived(json)), "A1 forest; A2 hill");
    }

    void matchesTilesByTheirNames() {
        const auto kind = [](const char* name) {
            return groundNamed(name, ancients::catalogue().terrainKinds).value_or(Ground{.kind = "none"});
        };
        QVERIFY((kind("Steep Hill") == Ground{.kind = "steep"}));
        QVERIFY((kind("woodedHill03") == Ground{true, "forest"}));
        QCOMPARE(kind("Fordable_River").kind, "ford");
        QCOMPARE(kind("river bridge").kind, "bridge");
        QCOMPARE(kind("Oxford street").kind, "none");
    }
};

const acies::tests::Suite<TmxTest> suite("tmx_test");

} // namespace tmx_test

#include "tmx_test.moc"
