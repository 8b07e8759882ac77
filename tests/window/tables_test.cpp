// Which battle is at which table, as scenarios are edited and tables closed.
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QTest>

namespace tables_test {

using namespace acies;
using window::Workspace;

namespace {

/// Changes the scenario in the editor, and comes back with F5.
void editAndTry(tests::Driver& app, const char* unit) {
    app.click("room-1");
    app.clickHex(unit);
    app.press(Qt::Key_Delete);
    app.press(Qt::Key_F5);
}

void touch(tests::Driver& app) {
    QVERIFY(app.workspace().referee().seat().give({{.verb = Verb::SetTurn, .side = Side(1)}}));
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void theQuickRulingTakesUpTheBattleInView() {
        tests::Driver app;
        app.workspace().open("numistro", Workspace::InReferee);
        const Scenario numistro = app.scenario();
        app.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(app.workspace().tables().current() < 0);
        QCOMPARE(app.workspace().referee().battle().scenario().rules, numistro.rules);
        QCOMPARE(app.workspace().referee().battle().scenario().armies[0].name, numistro.armies[0].name);

        // The same for rules that are in no file.
        app.click("room-1");
        Scenario edited = numistro;
        edited.rules = {{.kind = "extra-dice", .parameters = {{"dice", 2}}}};
        app.workspace().document().edit(edited);
        app.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(app.textOf("headline"), "Roll 6 dice");
    }

    void everyBattleCanBeResumed() {
        tests::Driver app;
        for (int number = 0; number < 14; ++number)
            QVERIFY(QFile::copy("tests/formats/battle-1.yaml",
                                home::battlesFolder().filePath(QString("game-%1.yaml").arg(number))));
        app.restart();
        app.click("older-battles");
        app.click("unfinished-13");
        QVERIFY(app.workspace().room() == Workspace::InReferee && app.workspace().referee().canUndo());
    }

    void aDialogLosesNoOtherScenario() {
        tests::Driver app;
        const QString other = app.path("other.yaml");
        QVERIFY(QFile::copy("scenarios/numistro.yaml", other));
        ui::FileDialogs dialogs(app.workspace().messages());
        QVERIFY(!dialogs.write(other, "format: 1\n") && app.shows("would be lost"));
        QCOMPARE(QFileInfo(other).size(), QFileInfo("scenarios/numistro.yaml").size());
    }

    void closingTheLastTableShowsTheQuickRuling() {
        tests::Driver app;
        app.click("referee-ford");
        app.command("label-table");
        app.click("close-table");
        QCOMPARE(app.textOf("headline"), "Roll 4 dice");
    }

    void tryingAnEditKeepsTheTrackedDeck() {
        tests::Driver app;
        app.click("referee-ford");
        app.workspace().starter().startBattle("tracked");
        touch(app);
        const int pieces = app.workspace().referee().battle().pieceCount();
        editAndTry(app, "C7");
        QCOMPARE(app.workspace().referee().battle().pieceCount(), pieces - 1);
        QVERIFY(app.workspace().referee().battle().options().trackDeck);
    }

    void tryingAnEditKeepsThePickedRuleSet() {
        tests::Driver app;
        app.workspace().open("sipontum", Workspace::InReferee);
        app.workspace().starter().startBattle("simple");
        const int pieces = app.workspace().referee().battle().pieceCount();
        editAndTry(app, "1620");
        QCOMPARE(app.workspace().referee().battle().pieceCount(), pieces - 1);
        QCOMPARE(app.workspace().referee().battle().scenario().ruleset, "simple");
        touch(app);
        editAndTry(app, "1621");
        QCOMPARE(app.workspace().referee().battle().pieceCount(), pieces - 2);
        QCOMPARE(app.workspace().referee().battle().scenario().ruleset, "simple");
    }

    void openingAnotherScenarioLeavesTheTableShowing() {
        tests::Driver app;
        for (const char* id : {"ford", "numistro"}) {
            app.workspace().open(id, Workspace::InReferee);
            touch(app);
        }
        app.workspace().open("valentia", Workspace::InReferee);
        app.workspace().tables().setCurrent(0);
        app.workspace().open("po-river", Workspace::InEditor);
        QCOMPARE(app.workspace().referee().battle().scenario().title, "The Ford");
    }
};

const acies::tests::Suite<TablesTest> suite("tables_test");

} // namespace tables_test

#include "tables_test.moc"
