#include "model/analysis/players/random_play.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QTest>

namespace referee_test {

using namespace acies;

class RefereeTest : public QObject {
    Q_OBJECT

private slots:
    void aRefusalSaysWhy() {
        tests::Driver app;
        app.click("referee-ford");
        app.clickHex("C7");
        app.clickHex("G8");
        QCOMPARE(
            app.textOf("refusal"),
            "It is 4 hexes to the light slingers (Carthaginian Army, centre), and the unit fires from 2 to 2.");
        QVERIFY(!app.workspace().referee().canUndo());
    }

    void aSlipIsTakenBack() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"C7", "E8"});
        app.click("adjust");
        app.click("moved-more");
        app.clickHex("G8");
        QCOMPARE(app.textOf("headline"), "Roll 1 die");
        app.click("dice-more");
        app.type("b");
        app.press(Qt::Key_Backspace);
        app.type("gg");
        QCOMPARE(app.entry("carthage-2.blocks"), "2");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.entry("carthage-2.blocks"), "4");
        QCOMPARE(app.textOf("headline"), "Roll 2 dice");
    }

    void typingDiceMeansTheDefenderStands() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"G8", "E8"});
        app.drag({"B8", "D8"});
        app.clickHex("E8");
        QVERIFY(app.find("option-Evade: only green hits, no battle back") != nullptr);
        app.type("sggg");
        QCOMPARE(app.entry("banners-1"), "1");
        QVERIFY(app.textOf("instructions").endsWith("Roman Army: take 1 banner."));
    }

    void theDiceCanBeOverruledAgainstOneWhoMayEvade() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"G8", "E8"});
        app.drag({"B8", "D8"});
        app.clickHex("E8");
        QCOMPARE(app.textOf("headline"), "Roll 4 dice");
        app.type("+");
        QCOMPARE(app.textOf("headline"), "Roll 5 dice");
    }

    void aPlainCombatTakesTwoClicksAndItsDice() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"H5", "C6"});
        app.press(Qt::Key_Escape);
        const int before = app.inputs();
        app.clickHex("B5");
        app.clickHex("C6");
        QCOMPARE(app.textOf("headline") + app.textOf("who"), "Roll 4 diceRoman Army");
        app.type("rsgb");
        QCOMPARE(app.textOf("headline") + app.textOf("who"), "Roll 5 diceCarthaginian Army");
        // The flag is the one further key: it picks the hex to retreat to.
        app.type("bgrhf");
        app.press(Qt::Key_Return);
        QCOMPARE(app.inputs() - before, 2 + 4 + 5 + 1);
        QVERIFY(app.workspace().referee().battle().prompt().atRest);
        QCOMPARE(app.textOf("instructions").count("take"), 2);

        // One undo takes back the battle back with the choice that it brought.
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.textOf("headline") + app.entry("rome-6.blocks"), "Roll 5 dice4");
        app.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(app.workspace().referee().battle().prompt().atRest);
    }

    void aKeyThatCannotWorkSaysWhy() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"H5", "C6"});
        app.clickHex("B5");
        app.type("v");
        QVERIFY2(app.textOf("refusal").contains("evade"), qUtf8Printable(app.textOf("refusal")));
        app.type("e");
        QCOMPARE(app.textOf("refusal"), "This comes first, and then the turn can end.");
    }

    void catchingUpDuringACombatIsNotAnInstruction() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"H5", "C6"});
        app.clickHex("B5");
        app.type("bgrrr");
        app.drag({"H8", "F8"});
        QCOMPARE(app.textOf("instructions"),
                 "Roman Army: take 1 block off the medium infantry (no. 1 from your left), in your centre.");
    }

    void backspaceReopensARollAndAciesCanRoll() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"H5", "C6"});
        app.clickHex("B5");
        app.type("bbbb");
        app.press(Qt::Key_Backspace);
        app.type("bb");
        QCOMPARE(app.entry("rome-6.blocks"), "0");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.type("bba");
        const Answer& roll = app.workspace().referee().table().record().history().entries().back().answer;
        QVERIFY(roll.faces.total() == 5 && roll.faces[Face::Blue] >= 2);
    }

    void firstStrikeIsAKeyUntilTheFirstDie() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"A7", "F5"});
        app.clickHex("G5");
        app.type("gx");
        QCOMPARE(app.textOf("headline") + app.textOf("who"), "Roll 5 diceRoman Army");
        app.press(Qt::Key_Backspace);
        app.type("x");
        QCOMPARE(app.textOf("headline") + app.textOf("who"), "Roll 2 diceCarthaginian Army");
    }

    void aCardCanBeNamedAfterTheAttackIsDeclared() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"H5", "C6"});
        app.clickHex("B5");
        app.type("c");
        app.type("clash");
        app.press(Qt::Key_Return);
        QCOMPARE(app.textOf("headline") + app.textOf("turn"), "Roll 7 diceTurn 1, Clash of Shields");
    }

    void aRetreatIsDrawnWithItsLosses() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"A7", "F5"});
        app.clickHex("G5");
        app.type("ffbbb");
        // Two flags are 4 hexes, and the slingers' rear hexes are both held.
        QVERIFY(app.find("option-Ignore 1 flag: retreat 2 hexes") != nullptr);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.drag({"H4", "E1"});
        app.type("ffbbb");
        const paint::Overlay overlay = app.workspace().referee().overlay();
        // The slingers sit at the top edge, so the screen's left is their right.
        QVERIFY(app.find("option-Back and to the right (I4): lose 2 blocks") != nullptr);
        QVERIFY(std::ranges::count(overlay.arrows, std::vector{app.hex("G5"), app.hex("H4"), app.hex("I4")},
                                   &paint::Arrow::path) == 1);
        QVERIFY(std::ranges::find(overlay.badges, app.hex("I4"), &paint::Badge::hex)->text.endsWith("−2"));
    }

    void aCardShowsTheScenariosRulesAndALineItsRule() {
        tests::Driver app;
        app.click("referee-po-river");
        app.clickHex("F5");
        QVERIFY(app.textOf("card").contains("Swords hit some targets when firing. (Balearic slingers)"));
        app.clickHex("G7");
        QVERIFY(app.textOf("card").contains("Dice: 5 attacking, 5 battling back.") &&
                app.textOf("card").contains("Mago cancels a sword and a flag."));
        app.press(Qt::Key_Escape);
        app.clickHex("D6");
        app.clickHex("F5");
        app.press(Qt::Key_F1);
        app.press(Qt::Key_Return);
        QVERIFY(app.textOf("rule-text").startsWith("A missile unit with no enemy unit beside it"));
    }

    void theSightToolShowsWhatBlocks() {
        tests::Driver app;
        app.click("referee-ford");

        app.press(Qt::Key_E, Qt::ControlModifier);
        app.type("/b5 /b7 ");
        QCOMPARE(app.textOf("hint"),
                 "B5 to B7, 2 hexes. There is no line of sight past the medium infantry (Roman Army, centre).");
        QVERIFY(std::ranges::any_of(app.workspace().referee().overlay().lit, [&](const paint::LitHex& lit) {
            return lit.hex == app.hex("B6") && lit.light == paint::Light::Problem;
        }));
    }

    void aGroupMovesWholeOrNotAtAll() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"B5", "B6", "B7", "B8"}, Qt::ControlModifier);
        app.drag({"B5", "C6"});
        QVERIFY(!app.workspace().referee().canUndo() && app.textOf("refusal").contains("C7"));
        app.drag({"B5", "B6"});
        QCOMPARE(app.entry("rome-9.at") + app.entry("Servilius.at") + app.entry("rome-6.moved"), "B9B70");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!app.workspace().referee().canUndo());
    }

    void theKeyboardAloneWillDo() {
        tests::Driver app;
        app.workspace().open("ford", window::Workspace::InReferee);
        app.type("/c7 ");
        app.press(Qt::Key_Up);
        app.press(Qt::Key_Up);
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Return, Qt::ShiftModifier);
        app.type("./G8 ");
        QCOMPARE(app.textOf("headline") + app.entry("rome-2.at"), "Roll 1 dieE8");
        app.type("m11");
        QCOMPARE(app.entry("carthage-2.blocks"), "2");
        app.type("/z9 ");
        QCOMPARE(app.textOf("refusal"), "There is no hex “Z9”.");
        app.press(Qt::Key_B, Qt::ControlModifier);
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_Space);
        QVERIFY(app.workspace().referee().isStrict());
        app.press(Qt::Key_Tab, Qt::ControlModifier);
        app.press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(app.entry("carthage-2.blocks"), "2");
    }

    void aFingerAloneWillDo() {
        tests::Driver app;
        app.useTouch();
        app.click("referee-ford");
        app.click("turn-board");
        app.click("group");
        app.drag({"C4", "C7"});
        app.drag({"C7", "E8"});
        app.click("group");
        QCOMPARE(app.entry("rome-1.at"), "E5");
        app.clickHex("E8");
        app.clickHex("G8");
        app.click("option-It has not moved");
        app.click("face-red");
        app.click("back");
        app.click("face-green");
        app.click("face-green");
        QCOMPARE(app.entry("carthage-2.blocks"), "2");
    }

    void theDisplayKeepsToItsTable() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"C7", "E8"});
        app.clickHex("G8");
        app.type("gb");
        app.command("display");
        const QWindowList windows = QGuiApplication::topLevelWindows();
        const auto display = std::ranges::find(windows, "table-display", &QObject::objectName);
        QVERIFY(display != windows.end() && QTest::qWaitForWindowExposed(*display));
        app.workspace().open("valentia", window::Workspace::InReferee);
        QCOMPARE((*display)->findChild<QObject*>("last-result")->property("text").toString(),
                 "The light infantry (Roman Army, centre) fire at the light slingers (Carthaginian Army, "
                 "centre).\nThe light slingers (Carthaginian Army, centre) lose 1 block, leaving 3.");
        QVERIFY(std::ranges::none_of((*display)->findChildren<QObject*>(), [](const QObject* child) {
            return child->inherits("QQuickAbstractButton");
        }));
        app.workspace().tables().setCurrent(0);
        app.workspace().tables().closeTable();
        QTRY_VERIFY(!(*display)->isVisible());
    }

    void aBattleUnderWayKeepsItsRules() {
        tests::Driver app;
        app.click("referee-po-river");
        app.drag({"D6", "E6"});
        app.click("room-1");
        app.click("show-rules");
        app.click("toggle-outflanking");
        app.click("room-2");
        QVERIFY(app.shows("This battle keeps the map and rules that it began with."));
        QVERIFY(
            std::ranges::all_of(app.workspace().referee().battle().scenario().rules, &RuleSetting::enabled));
    }

    void aStrictTurnIsClickedThrough() {
        tests::Driver app;
        app.click("referee-ford");
        app.click("new-battle");
        app.click("strict");
        app.click("option-Order Two Units Center");
        app.clickHex("B1");
        QCOMPARE(app.textOf("refusal"), "Order Two Units Center has no order left for that piece.");
        app.clickHex("C7");
        app.press(Qt::Key_Return);
        app.drag({"C7", "F7"});
        QVERIFY(app.textOf("refusal").startsWith("F7 is out of reach"));
        app.drag({"C7", "E8"});
        app.clickHex("E8");
        app.clickHex("G8");
        app.type("g");
        QVERIFY(app.textOf("instructions").endsWith("Roman Army: draw 1 card."));
        QCOMPARE(app.textOf("question"), "Carthaginian Army: which card do you play?");
        app.drag({"H9", "D2"}, Qt::ShiftModifier);
        QCOMPARE(app.entry("carthage-9.at"), "D2");
        app.click("option-Order Two Units Center");
        app.command("label-table");
        app.click("drop-to-free");
        app.clickHex("G8");
        app.clickHex("E8");
        QCOMPARE(app.textOf("headline") + app.textOf("turn"), "Roll 2 diceTurn 1, Order Two Units Center");
    }

    void aRefusedDragChangesNothing() {
        tests::Driver app;
        app.click("referee-ford");
        app.workspace().starter().startBattle("strict");
        app.click("option-Order Two Units Center");
        app.clickHex("C7");
        app.clickHex("B8");
        const QByteArray before = app.workspace().referee().table().record().bytes();
        app.drag({"C7", "F7"});
        QVERIFY(app.textOf("refusal").startsWith("F7 is out of reach"));
        QCOMPARE(app.workspace().referee().table().record().bytes(), before);
    }

    void everyPromptOfRandomPlayCanBeShown() {
        tests::Driver app;
        for (const char* id : {"nepheris", "numistro", "valentia"}) {
            app.workspace().open(id, window::Workspace::InReferee);
            app.workspace().starter().startBattle("strict");
            referee::Referee& referee = app.workspace().referee();
            analysis::Chance chance(1);
            for (int count = 0; count < 250 && !referee.battle().isOver(); ++count) {
                QVERIFY(referee.seat().give({analysis::randomAnswer(referee.battle().prompt(), chance)}));
                if (count % 10 == 0)
                    QVERIFY(app.textOf("question").size() > 10 && !app.shows("%1") && !app.shows("%2") &&
                            !app.shows("%3") && !app.shows("%4") && !app.shows("%n") && !app.shows("(s)"));
            }
        }
    }

    void aDragIsAskedAboutBeforeTheDice() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"C7", "E8"});
        app.clickHex("G8");
        QVERIFY(app.textOf("question").startsWith("You dragged") && app.find("headline") == nullptr);
        app.press(Qt::Key_Return);
        QCOMPARE(app.textOf("headline"), "Roll 1 die");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.clickHex("E8");
        app.clickHex("G8");
        app.type("n");
        QCOMPARE(app.textOf("headline"), "Roll 2 dice");
    }
};

const acies::tests::Suite<RefereeTest> suite("referee_test");

} // namespace referee_test

#include "referee_test.moc"
