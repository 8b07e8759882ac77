// Which battle is at which table, as scenarios are edited and tables closed.
#include "tests/window/driver.h"

#include <QTest>

Q_IMPORT_QML_PLUGIN(AciesPlugin)

using namespace acies;
using window::Studio;

namespace {

/// Changes the scenario in the editor, and comes back with F5.
void editAndTry(tests::Driver& app, const char* unit) {
    app.click("room-1");
    app.clickHex(unit);
    app.press(Qt::Key_Delete);
    app.press(Qt::Key_F5);
}

void touch(tests::Driver& app) {
    QVERIFY(app.studio().referee().give({{.verb = Verb::SetTurn, .side = Side(1)}}));
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void closingTheLastTableShowsTheQuickRuling() {
        tests::Driver app;
        app.click("referee-ford");
        app.click("label-table");
        app.click("close-table");
        QCOMPARE(app.textOf("headline"), "Roll 4 dice");
    }

    void tryingAnEditKeepsTheTrackedDeck() {
        tests::Driver app;
        app.click("referee-ford");
        app.studio().tables().startBattle("tracked");
        touch(app);
        const int pieces = app.studio().referee().battle().pieceCount();
        editAndTry(app, "C7");
        QCOMPARE(app.studio().referee().battle().pieceCount(), pieces - 1);
        QVERIFY(app.studio().referee().battle().options().trackDeck);
    }

    void tryingAnEditKeepsThePickedRuleSet() {
        tests::Driver app;
        app.studio().open("sipontum", Studio::InReferee);
        app.studio().tables().startBattle("simple");
        const int pieces = app.studio().referee().battle().pieceCount();
        editAndTry(app, "1620");
        QCOMPARE(app.studio().referee().battle().pieceCount(), pieces - 1);
        QCOMPARE(app.studio().referee().battle().scenario().ruleset, "simple");
        touch(app);
        editAndTry(app, "1621");
        QCOMPARE(app.studio().referee().battle().pieceCount(), pieces - 2);
        QCOMPARE(app.studio().referee().battle().scenario().ruleset, "simple");
    }

    void openingAnotherScenarioLeavesTheTableShowing() {
        tests::Driver app;
        for (const char* id : {"ford", "numistro"}) {
            app.studio().open(id, Studio::InReferee);
            touch(app);
        }
        app.studio().open("valentia", Studio::InReferee);
        app.studio().tables().setCurrent(0);
        app.studio().open("po-river", Studio::InEditor);
        QCOMPARE(app.studio().referee().battle().scenario().title, "The Ford");
    }
};

QTEST_MAIN(TablesTest)
#include "tables_test.moc"
