// A turn of Sipontum under each rule set, its end, and the way on to Consentia.
#include "app/home/own_charts.h"
#include "model/gboh/pieces/totals.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QProcess>
#include <QRegularExpression>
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
    QCOMPARE(app.textOf("between"), "After Sipontum, before Consentia");
    // 40% of 222 is 89.
    QVERIFY(app.shows("48 units and 5 leaders.") && app.shows("worth 222 rout points. It withdraws at 90."));
    // Two fresh phalanxes of TQ 7 bring it back to 250.
    for (int count = 0; count < 2; ++count) {
        app.click("recruit");
        app.click("pick-PH  phalangites");
    }
    app.click("next-battle");
    QCOMPARE(app.scenario().title, "Consentia");
    QCOMPARE(app.scenario().ruleset, ruleset);
    QVERIFY(app.workspace().document().isModified() && app.workspace().document().isPlayable());
    QCOMPARE(app.scenario().armies[0].units.size(), 50);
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

    void anArmyThatFoughtOnPaperIsMusteredAndPrinted() {
        tests::Driver app;
        app.click("campaign-sipontum");
        QVERIFY(app.shows("50 units and 5 leaders."));
        app.click("lost-0");
        app.click("tq-1-more");
        app.click("like-2");
        app.fill("name-50", "Tarentines");
        app.click("size-50-more");
        QVERIFY(app.shows("49 units and 5 leaders.") && app.shows("(TQ 4 to 5)") &&
                app.shows("Tarentines SK."));
        app.click("muster-pdf");
        app.answerFileDialog(app.path("army.pdf"));
        QProcess reader;
        reader.start("pdftotext", {"-layout", app.path("army.pdf"), "-"});
        QVERIFY(reader.waitForFinished());
        const QString printed = reader.readAll();
        QVERIFY2(printed.simplified().contains("After Sipontum, before Consentia") &&
                     printed.contains(QRegularExpression("Tarentines SK +1 +2 +4 +6 +reinforcement")),
                 qUtf8Printable(printed));
        // Leaving the program hands the army to the editor, which asks about saving it.
        QVERIFY(!app.workspace().mayQuit());
        QCOMPARE(app.scenario().armies[0].units.back().name, "Tarentines");
    }

    void anOwnerFillsInWhatSimpleNeedsAndSharesIt() {
        tests::Driver app;
        begin(app, "simple");
        app.click("book-open");
        // Sipontum has no mounted archers, marsh or elephants, and a free table no activation.
        QVERIFY(app.find("simple-missiles/foot-bow/1") != nullptr &&
                app.find("simple-missiles/mounted-bow/1") == nullptr);
        QVERIFY(app.find("simple-terrain/marsh/1") == nullptr &&
                app.find("simple-points/third-turn/yes") == nullptr);
        app.fill("simple-missiles/foot-bow/1", "6 4 x 1");
        QVERIFY(app.textOf("book-status").contains("“x” cannot stand") &&
                app.textOf("simple-missiles/foot-bow/1").isEmpty());
        app.fill("simple-missiles/foot-bow/1", "6 4 2 NA 4 2 NA NA");
        QCOMPARE(app.textOf("simple-missiles/foot-sling/2"), "2");
        app.click("simple-points/hits-rout/yes");
        app.click("book-share");
        app.answerFileDialog(app.path("ours.yaml"));
        app.click("book-close");
        const gboh::Table table = app.workspace().referee().battle().gboh()->table();
        QVERIFY(table.isConfirmed(gboh::Point::HitsRout) && !table.isConfirmed(gboh::Point::RoutCheck));
        const QByteArray shared = tests::contentsOf(app.path("ours.yaml"));

        QVERIFY(QFile::remove(home::chartsPath()));
        app.restart();
        begin(app, "simple");
        app.click("book-open");
        app.fill("simple-missiles/foot-bow/2", "5");
        app.click("book-load");
        app.answerFileDialog(app.path("ours.yaml"));
        QVERIFY(app.textOf("book-status").contains("in 1 cell"));
        QCOMPARE(tests::contentsOf(home::chartsPath()), QByteArray(shared).replace("6, 2: 4", "6, 2: 5"));
    }
};

const acies::tests::Suite<GbohCampaignTest> suite("gboh_campaign_test");

} // namespace gboh_campaign_test

#include "gboh_campaign_test.moc"
