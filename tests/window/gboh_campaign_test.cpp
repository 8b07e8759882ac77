// A turn of Sipontum under each rule set, its end, and the way on to Consentia.
#include "model/gboh/pieces/totals.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QTest>

namespace gboh_campaign_test {

using namespace acies;

namespace {

void enter(tests::Driver& app, int times = 1) {
    for (; times > 0; --times)
        app.press(Qt::Key_Return);
}

void begin(tests::Driver& app, const char* how) {
    app.click("referee-sipontum");
    app.click("new-battle");
    app.click(how);
}

/// The Epirotes lose both Molossian phalanxes, 28 rout points, and the Apulians reach their limit.
void decideTheBattle(tests::Driver& app) {
    app.click("overrule");
    app.click("adjust");
    for (const char* id : {"epirotes-29.at", "epirotes-30.at"}) {
        app.clickHex(qPrintable(app.entry(id)));
        app.click("eliminate");
    }
    app.press(Qt::Key_Escape);
    app.workspace().referee().overrides().setScore(0, 100);
}

void carryOn(tests::Driver& app, const char* ruleset) {
    QCOMPARE(app.entry("winner"), "epirotes");
    app.click("show-result");
    app.click("carry-on");
    QCOMPARE(app.scenario().title, "Consentia");
    QCOMPARE(app.scenario().ruleset, ruleset);
    QVERIFY(app.workspace().document().isModified() && app.workspace().document().isPlayable());
    // 40% of 222 is 89.
    QCOMPARE(app.scenario().armies[0].units.size(), 48);
    QCOMPARE(gboh::withdrawalLevel(app.scenario().armies[0]), 90);

    // Two fresh phalanxes of TQ 7 bring it back to 250.
    app.click("army-0");
    app.click("unit/PH");
    app.clickHex("1220");
    app.clickHex("1224");
    QCOMPARE(gboh::withdrawalLevel(app.scenario().armies[0]), 100);

    app.press(Qt::Key_F5);
    app.click("new-battle");
    app.click(QStringLiteral("%1-strict").arg(ruleset));
    const QByteArray from = app.entry("epirotes-1.at").toUtf8();
    app.drag({from.constData(), "1925"});
    QVERIFY(app.textOf("refusal").contains("outside the set-up zone"));
    app.drag({from.constData(), "1625"});
    QCOMPARE(app.entry("epirotes-1.at"), "1625");
    QCOMPARE(app.textOf("score-0"), "0 of 100 rout points");
}

} // namespace

class GbohCampaignTest : public QObject {
    Q_OBJECT

private slots:
    void aTurnOfSpqr() {
        tests::Driver app;
        begin(app, "spqr-strict");
        app.type("72");
        QVERIFY(app.textOf("outlook").endsWith("Alexander\u00a06."));
        const int before = app.inputs();
        enter(app);
        app.click("option-Line of 10 units, 1908 to 1926");
        app.drag({"1914", "2414"});
        QCOMPARE(app.inputs() - before, 3);
        QCOMPARE(app.entry("apulians-3.at") + ' ' + app.entry("apulians-10.at"), "2412 2426");
        enter(app);
        app.type("5");

        // Zeuxis, Aspansius and Septimus pass; then the five leaders of initiative 4 take turns.
        enter(app, 6);
        app.type("27");
        app.click("option-Activate Minnio");
        app.click("option-Line of 22 units, 3310 to 3335");
        app.drag({"3326", "3126"});
        QCOMPARE(app.entry("epirotes-26.at") + ' ' + app.entry("Minnio.at"), "3110 3126");
        enter(app);
        app.type("n");
        enter(app, 8);

        QCOMPARE(app.textOf("question"), "Alexander is due, with initiative 6.");
        enter(app);
        app.clickHex("3308");
        app.clickHex("2511");
        QVERIFY(app.textOf("question").startsWith("Any reactions"));
        app.click("option-Peuceti LI 3 (2412) shoot at Thessalian HC (3308)");
        app.type("6");
        app.click("option-Decline all");
        enter(app);
        QVERIFY(app.textOf("question").startsWith("1 shock declared"));
        app.click("roster");
        QVERIFY(app.shows("must attack") && app.shows("Peuceti LI 3 (2412)"));
        app.click("roster");
        enter(app);
        app.type("00");
        // HC on LI is column 8; Size 4 on 3 in a charge shifts it by one, and a 0 gives 3(2).
        QCOMPARE(app.textOf("question"), "Shock, on column 9");
        app.type("0");
        QCOMPARE(app.entry("apulians-3.hits"), "2");
        app.type("n");
        decideTheBattle(app);
        QVERIFY(app.textOf("question").startsWith("Every leader is finished"));
        app.type("e");
        carryOn(app, "spqr");
    }

    void aTurnOfSimple() {
        tests::Driver app;
        begin(app, "simple-strict");
        app.click("option-Apulian Army starts");
        app.click("option-Skirmishers");
        QVERIFY(app.textOf("question").startsWith("One unbroken line"));
        enter(app);
        app.drag({"1914", "2414"});
        QCOMPARE(app.entry("apulians-3.at"), "2412");
        enter(app);
        app.click("option-Varro tries (2 left)");
        app.type("5");

        app.click("option-Group: Cavalry");
        app.type("4");
        app.clickHex("3337");
        QVERIFY(app.textOf("card").startsWith("Out of command."));
        app.press(Qt::Key_Escape);
        app.drag({"3311", "3111"});
        QCOMPARE(app.entry("epirotes-32.at"), "3118");
        app.clickHex("3308");
        app.clickHex("2511");
        enter(app);
        decideTheBattle(app);
        enter(app, 2);
        // TQ +2, the charge +1, and -1 for the hit that the broken ground cost.
        QCOMPARE(app.textOf("question"), "Shock, with a modifier of +2");
        app.type("3");
        QCOMPARE(app.entry("apulians-3.hits"), "2");
        carryOn(app, "simple");
    }
};

const acies::tests::Suite<GbohCampaignTest> suite("gboh_campaign_test");

} // namespace gboh_campaign_test

#include "gboh_campaign_test.moc"
