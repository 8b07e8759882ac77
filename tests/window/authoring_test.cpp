// The editor as an author works it, with mouse and keys.
#include "app/paint/hex_layout.h"
#include "model/files/scenario/hex_text.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

namespace authoring_test {

using namespace acies;

namespace {

void addRule(tests::Driver& app, const QString& kind, const QString& words = {}) {
    if (app.find("add-rule") == nullptr)
        app.click("show-rules");
    app.click("add-rule");
    app.type(words.isEmpty() ? kind : words);
    app.click("kind-" + kind);
}

void choose(tests::Driver& app, const QString& path, const QString& word) {
    app.click("words-" + path);
    app.click("word-" + word);
}

QString placesOf(tests::Driver& app, int army) {
    Hexes hexes;
    for (const Piece& unit : app.scenario().armies[army].units)
        hexes.push_back(unit.at.value());
    std::ranges::sort(hexes);
    QStringList runs;
    for (const std::string& run : files::runsOf(hexes, Board(app.scenario().map.board)))
        runs.append(QString::fromStdString(run));
    return runs.join(u' ');
}

QString textOf(tests::Driver& app) {
    return app.workspace().document().text();
}

} // namespace

class AuthoringTest : public QObject {
    Q_OBJECT

private slots:
    void aBattleIsBuiltFromABlankBoardAndRefereed() {
        tests::Driver app;
        app.fromFileMenu("new");
        app.click("terrain/river");
        app.type("l");
        app.drag({"G1", "H5", "G13"});
        app.click("terrain/forest");
        app.type("f");
        app.clickHex("I7");
        app.type("b");
        app.click("level/1");
        app.drag({"E3", "E5"});
        QVERIFY2(textOf(app).contains("forest: [H1-H12, I1-I13]\n    river: G1-G13\n  levels:\n    1: E3-E5"),
                 qUtf8Printable(textOf(app)));

        app.click("unit/heavy-infantry");
        app.drag({"D4", "D6"});
        app.click("unit/leader");
        app.clickHex("D5");
        app.fill("field-name", "Consul");
        app.click("army-1");
        app.click("unit/warriors");
        app.drag({"E4", "E6"});
        app.type("s");
        app.drag({"F3", "E7"});
        QCOMPARE(app.textOf("selection"), "3 pieces");
        app.fill("field-tag", "Veterans");

        app.click("show-map");
        app.fill("field-zones/0/id", "ridge");
        app.click("map-zones/0/hexes");
        app.drag({"E3", "E5"});
        app.clickHex("E3");
        app.press(Qt::Key_Escape);
        QVERIFY(textOf(app).contains("ridge: E4-E5"));
        app.click("show-armies");
        app.fill("field-first-army/banners", "3");
        app.fill("field-second-army/banners", "3");

        app.click("show-rules");
        addRule(app, "elevation");
        app.fill("field-name", "The heights");
        addRule(app, "helmet-limit");
        app.fill("field-helmets", "2");
        addRule(app, "leader-cancels-sword");
        app.click("map-both");
        app.clickHex("D5");
        addRule(app, "hold-hexes");
        app.click("map-where/zone");
        app.clickHex("E4");
        choose(app, "holding", "all");
        addRule(app, "pilum");
        app.fill("field-dice", "2");
        QVERIFY2(app.workspace().document().problems().empty(), qUtf8Printable(textOf(app)));
        const std::vector<RuleSetting>& rules = app.scenario().rules;
        QVERIFY(rules.size() == 5 && rules[2].parameters.words("both") == Words{"Consul"});
        QVERIFY2(textOf(app).contains("zone: ridge"), qUtf8Printable(textOf(app)));

        app.press(Qt::Key_F5);
        app.clickHex("D5");
        app.clickHex("E6");
        QCOMPARE(app.textOf("headline"), "Roll 2 dice");
        app.type("sb");
        QCOMPARE(app.entry("north-3.blocks"), "2");
        // Each try begins from the scenario as it then stands.
        app.press(Qt::Key_F5);
        app.type("s");
        app.drag({"E6", "F8"});
        app.press(Qt::Key_F5);
        QCOMPARE(app.entry("north-3.blocks") + app.entry("north-3.at"), "4F8");
    }

    void piecesAreSelectedCopiedAndMirrored() {
        tests::Driver app;
        app.fromFileMenu("new");
        app.click("unit/auxilia");
        app.drag({"B1", "B3"});
        app.type("s");
        app.clickHex("B2");
        app.type("t");
        app.drag({"B2", "C3"});
        QCOMPARE(placesOf(app, 0), "C2-C4");
        app.press(Qt::Key_C, Qt::ControlModifier);
        app.type("m");
        QCOMPARE(placesOf(app, 0), "C10-C12");
        app.press(Qt::Key_V, Qt::ControlModifier);
        app.clickHex("C9");
        QCOMPARE(placesOf(app, 0), "C10-C12");
        app.clickHex("A1");
        QCOMPARE(placesOf(app, 0), "A1-A3 C10-C12");
        app.press(Qt::Key_M, Qt::ShiftModifier);
        QCOMPARE(placesOf(app, 1), "I11-I13");
        app.click("show-roster");
        QVERIFY(app.shows("Southern Army. Units: 6. Blocks: 24. Leaders: 0.\nAuxilia\u00a0(6)"));
        app.click("roster-0");
        app.press(Qt::Key_Delete);
        QCOMPARE(placesOf(app, 0), "A1-A3 C10-C11");
        app.type("i");
        app.clickHex("I11");
        app.clickHex("G1");
        QCOMPARE(placesOf(app, 1), "G1 I11-I13");
    }

    void aSmallerBoardKeepsItsPiecesInTheRoster() {
        tests::Driver app;
        app.click("edit-ford");
        app.click("show-map");
        app.fill("field-columns", "12");
        QVERIFY(app.textOf("reshape-losses").contains("E13") && !app.workspace().document().isModified());
        app.click("reshape-apply");
        QCOMPARE(std::ranges::count(app.scenario().armies[0].units, std::optional<Hex>(), &Piece::at), 1);
        QVERIFY(textOf(app).contains("# the knoll") && !textOf(app).contains("E13"));
        app.click("first-problem");
        app.click("roster-11");
        app.click("map-at");
        app.clickHex("B11");
        app.click("show-map");
        QCOMPARE(app.workspace().document().problems().size(), 1);
    }

    void theOldMapIsAnchoredInTheNew() {
        tests::Driver app;
        app.click("edit-ford");
        app.click("show-map");
        app.fill("field-columns", "17");
        app.click("reshape-cancel");
        QCOMPARE(app.textOf("field-columns") + QString::number(app.workspace().document().canUndo()), "130");
        app.fill("field-columns", "17");
        app.click("anchor-4");
        QCOMPARE(app.textOf("reshape-losses"), "Nothing falls off.");
        app.click("reshape-apply");
        // Four more columns leave two on each side.
        QVERIFY(app.scenario().armies[0].units[0].at == app.hex("C6"));
        QCOMPARE(app.scenario().map.at(app.hex("E15")).kind, "forest");
    }

    void cellsFromASpreadsheetPasteIntoTheRoster() {
        tests::Driver app;
        app.fromFileMenu("new-gboh");
        app.click("show-roster");
        QGuiApplication::clipboard()->setText(
            "Kind\tOrigin\tTQ\tSize\r\nHI\tOscan\t6\t7\r\nLC\tOscan\t5\t2\r\n");
        app.press(Qt::Key_V, Qt::ControlModifier);
        app.click("paste-apply");
        QCOMPARE(app.scenario().armies[0].units.at(1).details.number("ma"), 8);
        QVERIFY(app.workspace().document().isPlayable() && !app.scenario().reconstruction.empty());
    }

    void anEditThatWouldLoseUnreadTextIsRefused() {
        tests::Driver app;
        app.workspace().open(tests::written(
            app.path("mine.yaml"),
            tests::contentsOf("scenarios/ford.yaml").replace("banners: 5", "banners: 5\n    omens: good")));
        Scenario swapped = app.scenario();
        std::swap(swapped.armies[0], swapped.armies[1]);
        QVERIFY(!app.workspace().document().edit(swapped) && !app.workspace().document().isModified());
        QVERIFY(app.textOf("trouble").contains("would be lost"));
    }

    void enterAddsTheFirstRuleThatIsFound() {
        tests::Driver app;
        app.workspace().open("ford");
        app.click("show-rules");
        app.click("add-rule");
        app.type("pilum");
        app.press(Qt::Key_Return);
        QCOMPARE(app.scenario().rules.at(0).kind, "pilum");
    }

    void theTextAndTheMapFollowEachOther() {
        tests::Driver app;
        const QByteArray ford = tests::contentsOf("scenarios/ford.yaml");
        app.workspace().open(tests::written(app.path("ford.yaml"), ford));
        app.click("show-yaml");
        app.drag({"A7", "A8"});
        QVERIFY(app.textOf("yaml").contains("at: A8"));
        app.find("yaml")->forceActiveFocus();
        app.press(Qt::Key_End, Qt::ControlModifier);
        app.type("zones: {camp: [A1");
        QTRY_VERIFY(app.find("problems") != nullptr);
        QCOMPARE(app.scenario().title, "The Ford");
        app.drag({"A8", "A9"});
        QVERIFY(app.textOf("yaml").trimmed().endsWith("[A1") && app.textOf("yaml").contains("at: A8"));

        // Even text that cannot be read is saved, and opens again.
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.restart();
        app.workspace().open(app.path("ford.yaml"));
        app.find("yaml")->forceActiveFocus();
        app.press(Qt::Key_End, Qt::ControlModifier);
        app.type("]}");
        QTRY_COMPARE(app.scenario().zones.size(), 1);
        app.drag({"A8", "A7"});
        QCOMPARE(textOf(app).simplified(), QString(ford + "zones: {camp: [A1 ]}").simplified());
        app.find("yaml")->forceActiveFocus();
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.textOf("yaml").contains("at: A8"));
    }

    void aChangeOnDiskIsTakenUpOrOffered() {
        tests::Driver app;
        const auto write = [&app](const char* title) {
            return tests::written(app.path("ford.yaml"),
                                  tests::contentsOf("scenarios/ford.yaml").replace("title: The Ford", title));
        };
        app.workspace().open(write("title: One"));
        write("title: Two");
        QTRY_COMPARE(app.scenario().title, "Two");
        app.drag({"A7", "A8"});
        write("title: Three");
        QTRY_VERIFY(app.find("reload") != nullptr);
        QCOMPARE(app.scenario().title, "Two");
        app.click("reload");
        QCOMPARE(app.scenario().title, "Three");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(textOf(app).contains("at: A8") && app.workspace().document().isModified());
    }

    void eachOpenBattleKeepsItsOwnChanges() {
        tests::Driver app;
        app.click("edit-ford");
        app.drag({"A7", "A8"});
        app.fromFileMenu("new-stacked");
        app.click("terrain/marsh");
        app.clickHex("1/A1");
        QVERIFY(!app.workspace().mayQuit());
        app.click("cancel");
        app.click("scenario-0");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(textOf(app).contains("at: A7"));
        app.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        app.press(Qt::Key_W, Qt::ControlModifier);
        app.click("discard");
        app.restart();
        QVERIFY(app.find("unfinished-1") == nullptr);
        app.click("unfinished-0");
        QVERIFY(textOf(app).contains("marsh: 1/A1"));
    }

    void rulesAreBorrowedAndKeptAsHouseRules() {
        tests::Driver app;
        app.fromFileMenu("new");
        addRule(app, "valentia/5", "elite slingers");
        QCOMPARE(app.scenario().rules.at(0).parameters.record("who").text("army"), "south");
        addRule(app, "valentia/1", "valentia");
        // Pompey is not in this battle.
        app.click("show-texts");
        app.click("all-problems");
        QVERIFY2(app.textOf("problem-2").startsWith("In the rule “"), qUtf8Printable(app.textOf("problem-2")));
        app.click("problem-2");
        QVERIFY(app.find("field-helmets") != nullptr);
        app.fill("preset-name", "Club rules");
        app.restart();
        app.click("edit-ford");
        addRule(app, "preset/club-rules-1", "club");
        QVERIFY(app.scenario().rules.size() == 2 &&
                app.scenario().rules[0].parameters.record("who").text("army") == "rome");
    }

    void aBaseBringsItsRulesAndTakesThemAway() {
        tests::Driver app;
        app.click("edit-ford");
        const QString before = textOf(app);
        app.click("show-texts");
        app.fill("field-based-on", "nowhere");
        QCOMPARE(textOf(app), before);
        app.fill("field-based-on", "po-river");
        QCOMPARE(app.scenario().rules.size(), files::openScenario("po-river").scenario->rules.size());
        app.click("field-based-on");
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.press(Qt::Key_Delete);
        app.press(Qt::Key_Return);
        QCOMPARE(textOf(app), before);
    }

    void aBattleIsHeldAgainstTheBox() {
        tests::Driver app;
        app.click("edit-ford");
        app.click("menu-view");
        app.click("show-box");
        app.fill("field-medium-infantry", "12");
        QCOMPARE(app.textOf("first-problem"),
                 "Blocks for one army: medium infantry. This battle needs 16, and your box holds 12.");
        app.fill("field-medium-infantry", "16");
        QVERIFY(app.find("problems") == nullptr);
    }

    void aPictureIsAlignedByTwoHexes() {
        tests::Driver app;
        QImage picture(400, 300, QImage::Format_RGB32);
        picture.fill(Qt::blue);
        QVERIFY(picture.save(app.path("scan.png")));
        app.fromFileMenu("new");
        app.click("menu-view");
        app.click("trace");
        app.answerFileDialog(app.path("scan.png"));
        const auto onMap = [&app](QPointF pixel) {
            return app.workspace().editor().canvas().scene().underlay.toMap.map(pixel);
        };
        const std::array marks{std::pair(QPointF(60, 250), "A2"), std::pair(QPointF(300, 120), "H11")};
        for (const auto& [pixel, hex] : marks)
            app.dragOnMap(onMap(pixel), paint::centreOf(app.hex(hex)));
        for (const auto& [pixel, hex] : marks)
            QVERIFY(QLineF(onMap(pixel), paint::centreOf(app.hex(hex))).length() < 6);

        const QPointF aligned = onMap(marks[1].first);
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.answerFileDialog(app.path("traced.yaml"));
        QVERIFY(QFile::remove(app.path("scan.png")));
        app.restart();
        app.workspace().open("ford");
        QVERIFY(!app.workspace().editor().canvas().hasPicture());
        app.workspace().open(app.path("traced.yaml"));
        QVERIFY(app.workspace().editor().canvas().hasPicture());
        QCOMPARE(onMap(marks[1].first), aligned);
    }
};

const acies::tests::Suite<AuthoringTest> suite("authoring_test");

} // namespace authoring_test

#include "authoring_test.moc"
