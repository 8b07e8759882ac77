// Epic in the window: its turns at the table, its players and report, and the making of an Epic battle.
#include "model/files/scenario/hex_text.h"
#include "tests/support/files.h"
#include "tests/support/problems.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QQuickWindow>
#include <QTest>

namespace epic_window_test {

using namespace acies;

namespace {

void beginCannae(tests::Driver& app, const char* how) {
    app.workspace().open("cannae");
    app.press(Qt::Key_3, Qt::ControlModifier);
    app.click("new-battle");
    app.click(how);
}

QString row(tests::Driver& app, const QString& name) {
    return QStringList{app.textOf(name + "-0"), app.textOf(name + "-1"), app.textOf(name + "-2")}.join('|');
}

bool isInView(tests::Driver& app, const char* hex) {
    const auto* board = qobject_cast<ui::BoardView*>(app.find("referee-board"));
    return board->boundingRect().contains(board->pointOf(app.hex(hex)));
}

} // namespace

class EpicWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aTurnWithThreeFieldCards() {
        tests::Driver app;
        beginCannae(app, "strict");
        app.click("option-Order Two Units Right");
        app.click("option-Line Command");
        QCOMPARE(app.textOf("question"), "Who is given Line Command?");
        app.click("option-Centre general");
        app.click("option-Mounted Charge");
        QCOMPARE(row(app, "general-card"), "Mounted Charge|Line Command|Order Two Units Right");
        QCOMPARE(row(app, "general-task"), "gives orders now|has yet to order|has yet to order");
        QVERIFY(isInView(app, "B3") && !isInView(app, "B22"));

        app.clickHex("B3");
        app.clickHex("B22");
        QVERIFY(app.textOf("refusal").contains("another section"));
        app.type("e");
        app.clickHex("C12");
        app.clickHex("C11");
        app.type("e");
        QVERIFY(isInView(app, "B23") && !isInView(app, "B3"));
        app.clickHex("B23");
        app.type("e");
        QCOMPARE(row(app, "general-task"), "1 to move|2 to move|1 to move");
        app.drag({"B3", "E4"});
        QCOMPARE(row(app, "general-task"), "done|2 to move|1 to move");
        app.type("e");
        // Carthage sits opposite, so its left is on the screen's right. Rome has drawn only two.
        QCOMPARE(app.entry("side") + ' ' + app.entry("hand-size-1"), "carthage 7");
        app.click("option-Order Two Units Left");
        QCOMPARE(row(app, "general-card"), "||Order Two Units Left");
    }

    void aTurnWithAnInitiativeRoll() {
        tests::Driver app;
        beginCannae(app, "strict");
        app.click("option-Order Two Units Center");
        app.press(Qt::Key_Return);
        app.clickHex("D12");
        app.clickHex("D14");
        QCOMPARE(row(app, "general-task"), "may roll for initiative|done|may roll for initiative");
        app.type("b");
        app.clickHex("B5");
        app.type("s");
        app.clickHex("B23");
        QVERIFY(app.shows("Take 1 block off"));
        QCOMPARE(row(app, "general-task"), "1 to move|2 to move|done");
    }

    void aTurnWithAnArmyCard() {
        tests::Driver app;
        beginCannae(app, "strict");
        app.click("option-Order Medium Troops");
        app.click("option-The whole army");
        QVERIFY(app.shows("8 orders left"));
        for (const char* hex : {"B3", "C10", "B23"})
            app.clickHex(hex);
        app.type("e");
        QCOMPARE(row(app, "general-task"), "1 to move|1 to move|1 to move");
        app.type("e");
        QCOMPARE(app.entry("side") + ' ' + app.entry("hand-size-1"), "carthage 8");
    }

    void aFreeTableNamesASectionsCardAndReportsEachGeneral() {
        tests::Driver app;
        beginCannae(app, "free");
        app.command("label-table");
        app.click("label-3");
        app.type("Left hand");
        app.press(Qt::Key_Return);
        app.type("cclash");
        app.press(Qt::Key_Return);
        app.click("general-0");
        QCOMPARE(row(app, "general-card"), "Clash of Shields||");

        app.press(Qt::Key_Left, Qt::ControlModifier);
        QVERIFY(!isInView(app, "B22"));
        app.drag({"C8", "E8"});
        app.clickHex("F8");
        // Auxilia roll 3 dice, and the card gives 2.
        app.type("qggbbb");
        app.command("report");
        QVERIFY(app.textOf("summary").contains("Left general (Left hand): 0 blocks lost; 0 units and 0 leaders "
                                               "eliminated. Luck: hits in 1 roll came to 2"));
        QVERIFY(app.textOf("summary").contains("Right general: 2 blocks lost"));
    }

    void aNewEpicBattleIsWideAndEpic() {
        tests::Driver app;
        app.workspace().open("ford");
        app.fromFileMenu("new-epic");
        QCOMPARE(Board(app.scenario().map.board).size(), 5 * 26 + 4 * 25);
        QCOMPARE(app.scenario().rules.at(0).kind, "epic");
    }

    void aStandardBattleIsStretched() {
        tests::Driver app;
        app.workspace().open("ford");
        app.fromFileMenu("make-epic");
        const Scenario& epic = app.scenario();
        QCOMPARE(tests::keysOf(files::readScenario(app.workspace().document().text().toUtf8()).problems), "");
        QCOMPARE(epic.armies[0].units.size(), 24);
        QCOMPARE(epic.armies[0].leaders.size(), 1);
        QCOMPARE(epic.armies[0].council.number("command"), 8);
        QCOMPARE(epic.armies[0].council.number("banners"), 10);
        QVERIFY(std::ranges::count(epic.armies[0].units, epic.armies[0].leaders[0].at, &Piece::at) == 1);
        Hexes forest;
        for (const auto& [hex, ground] : epic.map.ground)
            if (ground.kind == "forest")
                forest.push_back(hex);
        QVERIFY(files::runsOf(forest, Board(epic.map.board)) == (Words{"D23-D25", "E23-E26"}));
    }

    void everyStandardBattleCanBeStretched() {
        tests::Driver app;
        for (const char* id : {"numistro", "po-river", "valentia"}) {
            app.workspace().open(id);
            app.fromFileMenu("make-epic");
            QCOMPARE(app.scenario().rules.at(0).kind, "epic");
            QCOMPARE(tests::keysOf(files::readScenario(app.workspace().document().text().toUtf8()).problems),
                     "");
        }
    }
};

const acies::tests::Suite<EpicWindowTest> suite("epic_window_test");

} // namespace epic_window_test

#include "epic_window_test.moc"
