#include "app/text/language.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/ancients/aids/components.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/scenario_file.h"
#include "tests/sheets/printed.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QXmlStreamReader>

#include <set>

namespace sheets_test {

using namespace acies;
using tests::Printed;
using text::fromUtf8;

namespace {

/// Lines may break anywhere, so spaces count for nothing.
bool has(const QString& text, const QString& words) {
    return text.simplified().remove(u' ').contains(words.simplified().remove(u' '));
}

#define FINDS(text, words) QVERIFY2(has(text, words), qUtf8Printable(QString(words) + " is not in: " + (text)))

/// How much of the page is inked, from 0 to 1; above 1 if any of it is in the margin.
double inkOf(const QImage& page, int dotsToTheInch) {
    const int margin = 27 * dotsToTheInch / 72;
    const QRect inside = page.rect().adjusted(margin, margin, -margin, -margin);
    double ink = 0;
    for (int y = 0; y < page.height(); ++y)
        for (int x = 0; x < page.width(); ++x)
            ink += (255 - qGray(page.pixel(x, y))) / 255.0 * (inside.contains(x, y) ? 1 : 1e9);
    return ink / page.width() / page.height();
}

/// The hexes that a text names, singly or in runs, with even or odd ones alone where it says so.
std::set<Hex> hexesNamedIn(const QString& text, const Board& board) {
    std::set<Hex> found;
    const QRegularExpression run(
        R"(\b((?:\d/)?[A-Z]\d{1,2}|\d{4})(?:- ?((?:\d/)?[A-Z]\d{1,2}|\d{2}))?\b( \((?:even|odd))?)");
    for (const auto& match : run.globalMatch(text)) {
        const auto first = board.parse(match.captured(1).toStdString());
        const auto last = match.captured(2).isEmpty()
                              ? first
                              : board.parse((board.isNumbered() ? match.captured(1).left(2) + match.captured(2)
                                                                : match.captured(2))
                                                .toStdString());
        for (Hex hex = first.value_or(Hex()); first && last && hex.x <= last->x;
             hex.x += match.captured(3).isEmpty() ? 2 : 4)
            found.insert(hex);
    }
    return found;
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString file(const QByteArray& text) { return tests::written(m_folder.filePath("battle.yaml"), text); }

private slots:
    void initTestCase() { text::useLanguage("en"); }

    void anEpicArmyHasPagesForItsCommanderAndGenerals() {
        const QString aids = Printed({"cannae", "--parts", "aids"}).text();
        for (const char* role : {"Overall commander", "Left general", "Centre general", "Right general"})
            QCOMPARE(aids.count(role), 2);
        FINDS(aids, "The deck of 100 cards");
        // Rome's left has the allies' horse, and Carthage's left faces Rome's right.
        FINDS(aids.section("Left general", 1, 1).section("Centre general", 0, 0), "Medium cavalry B3, B4, B5");
        FINDS(aids.section("Left general", 2, 2).section("Centre general", 0, 0),
              "Heavy cavalry G22, G23, G24");
        FINDS(Printed({"cannae", "--parts", "pick-list"}).text(), "This battle takes 2 boxes");
    }

    void everyBattleIsWholeAndInsideTheMargins_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("paper");
        for (const QString& id : files::bundledBattles())
            for (const char* paper : {"a4", "letter"})
                QTest::addRow("%s %s", qPrintable(id), paper) << id << paper;
    }
    void everyBattleIsWholeAndInsideTheMargins() {
        QFETCH(QString, id);
        QFETCH(QString, paper);
        const Scenario scenario = *files::openScenario(id).scenario;
        const Board board(scenario.map.board);
        const Printed all({id, "--paper", paper, "--parts", "setup,pick-list,aids,large-map"});
        QCOMPARE(all.status(), 0);
        QCOMPARE(all.errors(), "");
        QCOMPARE(all.strayWord(), "");
        for (const QImage& page : all.pictures(24))
            QVERIFY(inkOf(page, 24) > 0 && inkOf(page, 24) < 1);
        QVERIFY(QFileInfo(all.path()).size() < 1'000'000);
        QStringList sides = QString(paper == u"a4" ? "595 842" : "612 792").split(u' ');
        // Only the setup sheet of an Epic battle is in landscape.
        QVERIFY(all.asked("pdfinfo", {"-f", "2", "-l", "2"}).contains(sides.join(" x ")));
        if (id == u"cannae")
            std::ranges::reverse(sides);
        QVERIFY(all.asked("pdfinfo").contains(sides.join(" x ")));
        QCOMPARE(all.asked("pdfimages", {"-list"}).count(u'\n'), 2);
        for (const QString& font : all.asked("pdffonts").trimmed().split(u'\n').mid(2))
            QVERIFY2(font.simplified().split(u' ').value(4) == u"yes", qPrintable(font));

        const QString setup = Printed({id, "--paper", paper, "--parts", "setup"}).text();
        const QString placement = Printed({id, "--paper", paper, "--parts", "pick-list"}).text();
        const std::set<Hex> named = hexesNamedIn(placement, board);
        for (const Army& army : scenario.armies) {
            for (const Piece& unit : army.units) {
                FINDS(setup, text::capitalised(text::term("unit", unit.type)) +
                                 QString("(%1)").arg(std::ranges::count(army.units, unit.type, &Piece::type)));
                FINDS(placement, board.isNumbered() ? fromUtf8(unit.name) : text::term("unit", unit.type));
                QVERIFY2(named.contains(*unit.at), board.name(*unit.at).c_str());
            }
            for (const Piece& leader : army.leaders) {
                // The map comes before the background.
                FINDS(setup.section("Background", 0, 0), fromUtf8(leader.name));
                FINDS(placement, fromUtf8(leader.name));
            }
        }
        for (const RuleSetting& rule : scenario.rules)
            QVERIFY2(has(setup, text::ruleTitle(rule) + u'.') == rule.enabled &&
                         (!rule.enabled || has(setup, text::ruleSentence(rule, scenario).right(25))),
                     rule.kind.c_str());
    }

    void theSetupSheetSaysHowToBegin() {
        const QString page = Printed({"po-river", "--parts", "setup"}).text();
        for (const char* words : {"Po River", "203 BC", "a reconstruction", "Roman Army ▶ moves first",
                                  "4 command cards", "9 banners", "A12", "I13"})
            FINDS(page, words);
    }

    /// Counted by hand from the scenarios, with 4 blocks to foot, 3 to horse and 2 to elephants.
    void thePickListCountsBlocksTilesAndMarkers() {
        const QString po = Printed({"po-river", "--parts", "pick-list"}).text();
        for (const char* words :
             {"Medium infantry ☐ 28 blocks, for 7 units ☐ 8 blocks, for 2 units",
              "Elephants – ☐ 4 blocks, for 2 units", "In all 64 blocks 55 blocks", "Hill ☐ 5", "River ☐ 9",
              "Victory banners: Roman Army ☐ 9", "Markers: Elephant reserve move ☐ 1", "C5-C9 medium infantry"})
            FINDS(po, words);
        // Map 1 lies at level 1, so only its 21 hexes of level 2 take a tile; Map 2 has 16 above its base.
        FINDS(Printed({"nepheris", "--parts", "pick-list"}).text(), "Hill ☐ 37");
        const QString valentia = Printed({"valentia", "--parts", "pick-list"}).text();
        FINDS(valentia, "Markers: Pila ☐ 12");
        FINDS(valentia, "Sertorian Army, block set “Carthage”");
    }

    void playerAidsHaveOnlyThisBattleWithItsRulesWorkedIn() {
        const QString nepheris = Printed({"nepheris", "--parts", "aids"}).text();
        // Both kinds of cavalry retreat 2 hexes by special rules, and the ford has lost its cap on close
        // combat.
        FINDS(nepheris, "Light cavalry 4 2 / 2 2 to 2 2");
        FINDS(nepheris, "Medium cavalry 3 3 / 3 – 2");
        FINDS(nepheris, "Stops a move. Fire out of it: 1 die at most. Close combat out of it: 1 die fewer.");
        QVERIFY(!has(nepheris, "Elephant") && !has(nepheris, "Marsh"));
        QCOMPARE(Printed({"numistro", "--parts", "aids"}).text().count("Pass turn ☐ ☐ ☐"), 2);
        const QStringList po = Printed({"po-river", "--parts", "aids"}).pages().filter("Player aid");
        QVERIFY(!has(po[0], "reserve move ☐") && has(po[1], "reserve move ☐"));
        FINDS(Printed({"valentia", "--parts", "aids"}).text(), "☐ C5 ☐ C6");
        const QString sipontum = Printed({"sipontum", "--parts", "aids"}).text();
        FINDS(sipontum, "Alexander ☐ ☐ ☐ ☐ ☐ Sotimus ☐ ☐ Minnio ☐ ☐ ☐");
        // PH on MI, by F-CLASH, F-SUP and S-WPN.
        FINDS(sipontum, "9/11/12 AS +2/+3");
    }

    void aGroupWithRulesOfItsOwnHasItsOwnRow() {
        const QString aids =
            Printed({file("format: 1\ntitle: Van\narmies:\n  a:\n    groups: {van: {name: Vanguard}}\n"
                          "    units: [{type: HI, at: B1}, {type: HI, at: B2, group: van}]\n  b: {}\n"
                          "rules: [{rule: extra-move, who: {group: van}, hexes: 2}]\n"),
                     "--parts", "aids"})
                .text();
        FINDS(aids, "Heavy infantry 1 5 / 5");
        FINDS(aids, "Heavy infantry, Vanguard 2 5 / 5");
    }

    void aHexUnderACaptionKeepsItsNameAndLevel() {
        const Printed sheet(
            {file("format: 1\nmap: {levels: {2: D6}}\narmies:\n  a: {units: [{type: auxilia, at: D6}], "
                  "leaders: [{name: Varro, at: E7}]}\n  b: {}\n"),
             "--parts", "setup"});
        FINDS(sheet.text(), "D6 +2");
    }

    void aMapAloneIsTranslatedToo() {
        QVERIFY(tests::contentsOf(Printed({"sipontum", "--lang", "de"}, "svg").path())
                    .contains("Epirotische Armee"));
    }

    void eachSideSeesTheMapFromItsOwnSeat() {
        const QString boxes = Printed({"ford", "--parts", "aids"}).asked("pdftotext", {"-bbox"}, {"-"});
        QList<bool> aIsLower;
        for (const QString& page : boxes.split("<page").filter(">A7<")) {
            const auto topOf = [&page](const char* hex) {
                return QRegularExpression(QStringLiteral("yMin=\"([\\d.]+)[^>]*>%1<").arg(hex))
                    .match(page)
                    .captured(1)
                    .toDouble();
            };
            aIsLower.append(topOf("A7") > topOf("I7"));
        }
        QCOMPARE(aIsLower, (QList{true, false}));
    }

    void greatBattlesHaveTheirTablesInTheCustomaryNotation() {
        const QString sipontum = Printed({"sipontum"}).text();
        for (const char* words :
             {"Beneventum", "About two hours", "retreats south", "Peuceti (Marines) LI (1-6) 6 light brown",
              "1908-18 (even hexes)", "1610-18", "2808, 2811, 2814", "Sotimus / 2 Epirotes",
              "SK, in every third hex", "53 223 277 35% 100 south", "0 10 20 30 40 50 60 70 80 90 100"})
            FINDS(sipontum, words);
        const QString ranks = Printed({"legion-and-phalanx", "--parts", "pick-list"}).text();
        QVERIFY(ranks.contains("prefect of allies") && ranks.contains("orders only HC LC"));
        FINDS(Printed({"paestum", "--parts", "pick-list"}).text(),
              "Samnite Main LG (a-d) 4 red 4-6-5 J ? 2409, 2411 (2 ea)");
        const QString tiles = Printed({"sipontum", "--parts", "large-map"}).text();
        for (int column = 16; column <= 33; ++column)
            for (int row = 5; row <= 43; ++row)
                FINDS(tiles, QString::asprintf("%02d%02d", column, row));
    }

    void aClubNightHasContentsShortagesAndSlips() {
        const Printed pack({"po-river", "valentia", "sipontum", "--tables", "3,2,1", "--box",
                            "boxes=2,hill=10,medium-infantry=40"});
        QCOMPARE(pack.status(), 0);
        QCOMPARE(pack.strayWord(), "");
        const QStringList pages = pack.pages();
        // 3 × 5 and 2 × 3 hills; 3 × 28 and 2 × 20 Roman blocks, and 3 × 8 and 2 × 16 of the other set.
        for (const char* words : {"6 tables", "Tiles: hill 21 20 ▲ 1", "Medium infantry 124 80 ▲ 44",
                                  "Medium infantry 56 80 Warriors", "Victory banners 86", "Beneventum"})
            FINDS(pack.text(), words);
        const auto sixth = QRegularExpression(R"(6 Sipontum .*? (\d+)–(\d+))").match(pages.front());
        FINDS(pages.value(sixth.captured(1).toInt() - 1), "Sipontum 334 BC");
        FINDS(pages.value(sixth.captured(2).toInt() - 1), "Table 6: Sipontum");
        // Sipontum has five pages, so a blank one fills its last leaf.
        QCOMPARE(pages.value(sixth.captured(2).toInt()), "");
        FINDS(pages.value(sixth.captured(2).toInt() + 1), "Score slips");
        QCOMPARE(pack.text().count("Winner of the match"), 6);
        FINDS(pack.text(), "As Apulian Army Rout points inflicted");
    }

    void aPackHasItsEventAndNoTablesShareALeaf() {
        const QStringList order{"sipontum", "ford", "--title", "Winter <b>Cup", "--date", "9 January"};
        const QStringList pages = Printed(order).pages();
        FINDS(pages.front(), "Winter <b>Cup 9 January 2 tables");
        FINDS(pages.back(), "Winter <b>Cup 9 January");
        const QRegularExpression footer(R"(Table (\d): [A-Za-z ]+ \d+$)");
        QString tables;
        for (const QString& page : pages)
            tables += page.isEmpty()                  ? "-"
                      : footer.match(page).hasMatch() ? footer.match(page).captured(1)
                                                      : "x";
        QCOMPARE(tables, "x-11111-2222x");
        QCOMPARE(Printed(order + QStringList{"--one-sided"}).pages().size(), 11);
    }

    void bannersAndMarkersCanBeShort() {
        const QString text = Printed({"valentia", "--tables", "2", "--box", "banners=10,markers=0"}).text();
        QVERIFY2(text.contains(QRegularExpression(
                     R"(Victory banners \d+ 10 ▲ \d+ Markers for special rules (\d+) 0 ▲ \1 )")),
                 qUtf8Printable(text));
    }

    void aRenamedArmyTakesItsPeoplesBlocks() {
        QCOMPARE(ancients::blockSetOf({"north", "Carthaginian Army"}), "carthage");
        QCOMPARE(ancients::blockSetOf({"south", "The Romans"}), "rome");
        QCOMPARE(ancients::blockSetOf({"north", "Gauls"}), "Gauls");
        QCOMPARE(ancients::blockSetOf({"syracuse", "Allies of Rome"}), "syracuse");
    }

    void blackAndWhiteIsGreyAndSparing() {
        const QImage colour = Printed({"po-river", "--parts", "setup"}).pictures(50).at(0);
        const QImage black = Printed({"po-river", "--parts", "setup", "--ink", "black"}).pictures(50).at(0);
        QVERIFY(black.allGray() && !colour.allGray());
        QVERIFY(inkOf(black, 50) < 0.8 * inkOf(colour, 50));
        QVERIFY(QImage(Printed({"po-river", "--ink", "black"}, "png").path()).allGray());
    }

    void anAuthorsTextStaysText() {
        const QByteArray odd = "<b>Élan</b> & Ἀλέξανδρος Суворов <img src=x>";
        const QString path =
            file(tests::contentsOf("scenarios/ford.yaml")
                     .replace("title: The Ford", "title: " + odd)
                     .replace("name: Roman Army", "name: " + odd)
                     .replace("before nightfall.", QByteArray("word ").repeated(3000) + "finis") +
                 "rules: [{rule: outflanking, flavour: \"<i>Beware</i> the wings.\"}, {rule: elite, enabled: "
                 "false, flavour: Unseen}]\n");
        const Printed sheet({path, "--parts", "all"});
        QCOMPARE(sheet.errors(), "");
        QCOMPARE(sheet.strayWord(), "");
        FINDS(sheet.pages().filter("Background").value(0) + sheet.pages().value(1), odd);
        FINDS(sheet.text(), "<i>Beware</i> the wings.");
        QVERIFY(sheet.text().count("word ") == 3000 && has(sheet.text(), "finis") &&
                !has(sheet.text(), "Unseen"));

        const Printed picture({file(tests::contentsOf("scenarios/po-river.yaml")
                                        .replace("title: Po River", "title: " + odd)
                                        .replace("Varus", "<b>&"))},
                              "svg");
        QXmlStreamReader svg(tests::contentsOf(picture.path()));
        QString words;
        while (svg.readNext() != QXmlStreamReader::EndDocument && !svg.hasError())
            words += svg.isStartElement() && (svg.name() == u"b" || svg.name() == u"img")
                         ? QStringLiteral("markup")
                         : svg.text().toString();
        QVERIFY(!svg.hasError() && words.contains("<b>&") && words.contains(odd) && !words.contains("markup"));
    }

    void aCharacterThatNoFontHasIsWarnedOf() {
        // A character for private use, which no font is expected to have.
        const Printed sheet({file("format: 1\ntitle: Ab\xf3\xbf\xbf\xbd\narmies: {a: {}, b: {}}\n")});
        QCOMPARE(sheet.status(), 0);
        QVERIFY2(sheet.errors().contains("battle.yaml:2:10: warning: no installed font has"),
                 qUtf8Printable(sheet.errors()));
    }

    void everyBoardAndRuleKeepsToTheMargins() {
        for (const QString& path : {QStringLiteral("tests/formats/scenario-1.yaml"),
                                    QStringLiteral("tests/formats/scenario-1-gboh.yaml")})
            QCOMPARE(Printed({path, "--parts", "all", "--paper", "letter"}).strayWord(), "");
        for (const char* board : {"wide", "{columns: 3, rows: 2}", "{columns: 60, rows: 40}"}) {
            const Printed sheet({file(QByteArray("format: 1\ntitle: ") + QByteArray("Long ").repeated(200) +
                                      "\nmap: {board: " + board +
                                      "}\narmies: {a: {units: [{type: HI, at: A1}], leaders: [{name: Quintus "
                                      "Fabius Maximus Verrucosus, at: A1}]}, b: {}}\n"),
                                 "--parts", "all"});
            QCOMPARE(sheet.strayWord(), "");
            FINDS(sheet.text(), "Quintus Fabius Maximus Verrucosus");
        }
    }

    void aPictureHasTheWidthAskedFor() {
        QCOMPARE(QImage(Printed({"ford", "--width", "800"}, "png").path()).width(), 800);
        // A large one has a palette, which must keep the colours of the small one.
        const QImage large(Printed({"ford", "--width", "6000"}, "png").path());
        const QImage plain(Printed({"ford", "--width", "3000"}, "png").path());
        QVERIFY(large.colorCount() > 0 && plain.colorCount() == 0);
        int off = 0;
        for (int y = 0; y < plain.height(); y += 7)
            for (int x = 0; x < plain.width(); x += 7)
                off += std::abs(qRed(large.pixel(2 * x, 2 * y)) - qRed(plain.pixel(x, y))) +
                                   std::abs(qBlue(large.pixel(2 * x, 2 * y)) - qBlue(plain.pixel(x, y))) >
                               16
                           ? 1
                           : 0;
        QVERIFY2(off < plain.width() * plain.height() / 49 / 20, qPrintable(QString::number(off)));
    }

    void wrongChoicesAreWrongUsage() {
        for (const char* line : {"--parts map", "--tables 0", "--tables 1,2", "--ink red", "--box hills=3",
                                 "--box hill=-1", "--width 5"})
            QVERIFY2(Printed(QString(line).split(u' ') << "ford").status() == 2, line);
    }
};

const acies::tests::Suite<SheetsTest> suite("sheets_test");

} // namespace sheets_test

#include "sheets_test.moc"
