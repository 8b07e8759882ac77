// How few inputs the referee's screen takes, and that none of them is lost or misread.
#include "app/referee/commands.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QQuickWindow>
#include <QTest>

namespace inputs_test {

using namespace acies;

namespace {

/// Such as "B5 C6".
QString combatOf(tests::Driver& app) {
    const table::View& view = app.workspace().referee().seat().view();
    QStringList hexes;
    for (const PieceId piece : view.prompt.atRest ? std::vector<PieceId>() : view.combatants)
        hexes.append(QString::fromStdString(view.battle.board().name(view.battle.cellOf(piece))));
    return hexes.join(' ');
}

int litAs(tests::Driver& app, const char* hex, paint::Light light) {
    const paint::Overlay overlay = app.workspace().referee().overlay();
    return static_cast<int>(std::ranges::count_if(
        overlay.lit, [&](const paint::LitHex& lit) { return lit.hex == app.hex(hex) && lit.light == light; }));
}

void beginStrict(tests::Driver& app, const char* battle, const char* how = "strict") {
    app.click(QString("referee-") + battle);
    app.click("new-battle");
    app.click(how);
}

} // namespace

class InputsTest : public QObject {
    Q_OBJECT

private slots:
    void twoClicksStartTheCombatWhateverWasSelected_data() {
        QTest::addColumn<QStringList>("clicks");
        // The heavy infantry has just been dragged to F7, with its leader, and G7 and G8 are the enemy's.
        for (const char* clicks : {"F7 G7", "G7 F7", "F7 F7 G7", "C5 F7 G7", "G10 F7 G7", "F7 G7 F6"})
            QTest::newRow(clicks) << QString(clicks).split(' ');
    }
    void twoClicksStartTheCombatWhateverWasSelected() {
        QFETCH(QStringList, clicks);
        tests::Driver app;
        app.click("referee-numistro");
        app.drag({"C6", "F6"});
        app.drag({"B5", "F7"});
        for (const QString& hex : clicks)
            app.clickHex(qPrintable(hex));
        QCOMPARE(combatOf(app), clicks.mid(clicks.size() - 2).join(' '));
    }

    void aLeaderCheckAnIgnoredFlagAndABattleBackTakeOneInputADie() {
        tests::Driver app;
        app.click("referee-numistro");
        app.drag({"C6", "F6"});
        app.press(Qt::Key_Escape);
        const int before = app.inputs();
        app.clickHex("F6");
        app.clickHex("G7");
        QVERIFY(app.shows("Roman Army, centre") && app.shows("With Hannibal") &&
                app.shows("4 dice for medium infantry."));
        app.type("bfgg"
                 "hg"
                 "b");
        QCOMPARE(app.textOf("notice"), "Taken as answered: Ignore 1 flag: hold the hex.");
        QVERIFY(app.shows("Blue: a hit on medium infantry.") && app.shows("Hannibal survives"));
        app.type("bgg");
        QCOMPARE(app.inputs() - before, 2 + 4 + 2 + 4);
        QVERIFY(app.workspace().referee().battle().prompt().atRest);
        QVERIFY(app.shows("Take 2 blocks off") && app.shows("Take 1 block off") &&
                app.shows("Carthaginian Army, centre: the medium infantry (no. 2 from your left)"));
        QVERIFY(qobject_cast<ui::BoardView*>(app.find("referee-board"))
                    ->property("motions")
                    .value<ui::RowModel*>()
                    ->count() > 0);
    }

    void aDragOntoTheEnemyAndItsDiceAreEnough() {
        tests::Driver app;
        app.click("referee-ford");
        const int before = app.inputs();
        app.drag({"C7", "E8"});
        app.drag({"E8", "G8"});
        app.type("g");
        QCOMPARE(app.inputs() - before, 3);
        QCOMPARE(app.textOf("notice") + app.entry("carthage-2.blocks"), "Taken as answered: It moved.3");
    }

    void noKeyHasTwoMeanings() {
        for (const bool isGboh : {false, true}) {
            QStringList keys = referee::answerKeys(isGboh).split("", Qt::SkipEmptyParts);
            for (const referee::Command& command : referee::commands())
                if (command.isFor(isGboh, true))
                    keys += QString(command.keys).split(' ', Qt::SkipEmptyParts);
            QVERIFY(keys.size() > 60);
            QCOMPARE(keys.removeDuplicates(), 0);
        }
    }

    void noKeyIsDroppedInSilence() {
        for (const char* battle : {"ford", "sipontum"}) {
            tests::Driver app;
            app.workspace().open(battle, window::Workspace::InReferee);
            referee::Referee& referee = app.workspace().referee();
            for (const QChar key : QString("abdfghijklmnopqrstuvwxyz0123456789+-<>.,;")) {
                referee.seat().refuse({});
                app.type(key);
                QVERIFY2(!referee.refusal().isEmpty() && !referee.canUndo(), qPrintable(key));
            }
        }
    }

    void commandsAndRulesCanBeSearched() {
        tests::Driver app;
        app.click("referee-numistro");
        app.type("?");
        app.type("other seat");
        QVERIFY(app.shows("Ctrl+F") && app.find("command-report") == nullptr);
        app.press(Qt::Key_Return);
        QVERIFY(app.workspace().referee().isTurned());

        app.drag({"C6", "F6"});
        app.clickHex("G7");
        app.click("rule-unit.table");
        QVERIFY(app.textOf("rule-text").startsWith("Each type has its own"));
        app.type("helmet limit");
        QVERIFY(app.shows("Helmet limit") && !app.shows("board.grid"));
    }

    void theFirstCombatIsGuidedToItsEnd() {
        tests::Driver app;
        app.click("first-combat");
        QStringList steps{app.textOf("guide-step")};
        app.drag({"D7", "E7"});
        steps << app.textOf("guide-step");
        app.clickHex("E7");
        app.clickHex("F7");
        steps << app.textOf("guide-step");
        app.type("bhfgg");
        steps << app.textOf("guide-step");
        app.press(Qt::Key_Return);
        steps << app.textOf("guide-step");
        app.type("gggg");
        steps << app.textOf("guide-step");
        QCOMPARE(steps.join(' '), "1/6 2/6 3/6 4/6 5/6 6/6");
        app.click("guide-close");
        QCOMPARE(app.workspace().room(), window::Workspace::InLibrary);
    }

    void aStrictTurnSaysWhatIsLeftAndCanBeTakenBack() {
        tests::Driver app;
        beginStrict(app, "ford");
        const QPointF place = app.find("option-Rally")->position();
        app.type("cthree cen");
        app.press(Qt::Key_Return);
        QVERIFY(app.shows("3 orders left in your centre."));
        app.press(Qt::Key_Return);
        QCOMPARE(app.entry("phase"), "orders");

        app.clickHex("B6");
        app.clickHex("C7");
        app.clickHex("B6");
        QVERIFY(app.shows("2 orders left in your centre."));
        QCOMPARE(app.entry("rome-7.marks") + '/' + app.entry("rome-2.marks"), "/ordered");
        app.click("back");
        QVERIFY(app.shows("3 orders left in your centre."));

        const int before = app.inputs();
        app.clickHex("C7");
        app.clickHex("B6");
        app.press(Qt::Key_Return);
        app.clickHex("B6");
        app.press(Qt::Key_Escape);
        QCOMPARE(app.textOf("question"), "Roman Army: which piece moves next?");
        app.drag({"C7", "E8"});
        app.press(Qt::Key_Return);
        QVERIFY(app.find("option-End the battles, though 1 unit could still fight") != nullptr);
        app.press(Qt::Key_Return);
        app.click("option-The light infantry (E8) fire at the light slingers (G8)");
        app.type("g");
        QCOMPARE(app.inputs() - before, 10);
        // The next turn has begun, and the last roll is still in sight.
        QVERIFY(app.shows("which card do you play") && app.shows("Green: a hit") &&
                app.shows("Take 1 block off"));
        QCOMPARE(app.find("option-Rally")->position(), place);
    }

    void aMoveThatForfeitsTheBattleIsMarked() {
        tests::Driver app;
        beginStrict(app, "numistro");
        app.click("option-Order Two Units Left");
        app.clickHex("C4");
        app.press(Qt::Key_Return);
        app.clickHex("C4");
        // Auxilia battle after one hex, but not after two.
        QCOMPARE(litAs(app, "D3", paint::Light::Problem), 0);
        QCOMPARE(litAs(app, "E3", paint::Light::Problem), 1);
    }

    void theViewGoesToAShockAndTheChartIsOnTheCard() {
        tests::Driver app;
        app.click("referee-sipontum");
        app.drag({"3310", "2008"});
        app.clickHex("1908");
        app.type("n");
        auto* board = qobject_cast<ui::BoardView*>(app.find("referee-board"));
        QVERIFY(QLineF(board->pointOf(app.hex("1908")), board->pointOf(app.hex("1909"))).length() >= 50);
        QVERIFY(board->contains(board->pointOf(app.hex("1908"))) &&
                !board->contains(board->pointOf(app.hex("2323"))));
        // F-CRT has 2(3) in row 4 of column 10.
        QCOMPARE(app.textOf("question") + app.textOf("row-4"), "Shock, on column 104\n2(3)");
        app.type("+");
        QCOMPARE(app.textOf("row-3"), "4\n2(3)");
        app.type("3");
        QVERIFY(app.shows("The modifiers come to +1, which makes it 4."));
        app.click("overview");
        QVERIFY(board->contains(board->pointOf(app.hex("2323"))));
    }

    void theLeaderWhoIsDueAndHisLinesAreShown() {
        tests::Driver app;
        beginStrict(app, "sipontum", "spqr-strict");
        app.type("72");
        const QString due = app.workspace().referee().offers().buttons().front().row.label.section(' ', 1);
        QCOMPARE(std::ranges::count(app.workspace().referee().overlay().badges, due, &paint::Badge::text), 1);
        app.press(Qt::Key_Return);
        QVERIFY(litAs(app, "1926", paint::Light::Option) > 0);
        app.click("option-Line of 10 units, 1908 to 1926");
        app.drag({"1914", "2014"});
        QCOMPARE(app.textOf("instructions"),
                 "Apulian Army: your line of 10 units now stands from 2008 to 2026.");
    }
};

const acies::tests::Suite<InputsTest> suite("inputs_test");

} // namespace inputs_test

#include "inputs_test.moc"
