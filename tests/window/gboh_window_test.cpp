#include "app/home/own_charts.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QTest>

namespace gboh_window_test {

using namespace acies;

namespace {

/// The Epirote heavy infantry of 3310 comes up against the Peuceti of 1908.
void closeIn(tests::Driver& app) {
    app.drag({"3310", "2008"});
    // Twice, which leaves it known not to have moved.
    app.type("cc");
    app.click("adjust");
    app.press(Qt::Key_Escape);
}

} // namespace

class GbohWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aShockARoutAndARallyAtSipontum() {
        tests::Driver app;
        app.click("referee-sipontum");
        closeIn(app);
        const int before = app.inputs();
        app.clickHex("2008");
        app.clickHex("1908");
        // HI on the front of LI is column 9, and Size 6 against 3 shifts it by one.
        QCOMPARE(app.textOf("question"), "Shock, on column 10");
        QVERIFY(app.shows("Shift +1 for Size.") && app.shows("The attacker’s weapons are superior"));
        QVERIFY(app.shows("Reconstructed: TQ 5 and Size 3 of Peuceti LI 1 (1908)."));
        app.type("4");
        QCOMPARE(app.inputs() - before, 3);

        // 2(3), doubled, is past TQ 5.
        QCOMPARE(app.textOf("question"), "Where do Peuceti LI 1 (1908) run to?");
        app.clickHex("1708");
        QCOMPARE(app.textOf("instructions"),
                 "Apulian Army: mark Peuceti LI 1 (1908) as routed.\nApulian Army: mark Peuceti LI 1 (1908) as "
                 "out of missiles.\n"
                 "Apulian Army: move Peuceti LI 1 (1908) 2 hexes, to 1708.\nApulian Army: turn Peuceti LI 1 "
                 "(1908) toward your own edge.\n"
                 "Epirote Army: mark Chaonian HI (2008) with 2 hits in all.\nEpirote Army: move Chaonian HI "
                 "(2008) 1 "
                 "hex, to 1908.");

        app.clickHex("1708");
        app.click("option-Rutilus rallies Peuceti LI 1 (1708)");
        QCOMPARE(app.textOf("question"), "Rutilus tries to rally Peuceti LI 1 (1708), on 5 or less");
        app.type("6");
        QCOMPARE(app.textOf("score-0"), "5 of 100 rout points");
        app.press(Qt::Key_Backspace);
        app.click("extra-less");
        app.click("face-6");
        app.type("0");
        QCOMPARE(app.entry("apulians-1.marks") + ' ' + app.entry("apulians-1.hits"),
                 "depleted missile-none rallied fought 1");
        QCOMPARE(app.textOf("score-0"), "0 of 100 rout points");
    }

    void anElephantPassesThroughAndThenRampages() {
        tests::Driver app;
        app.workspace().open(tests::written(app.path("elephants.yaml"), R"(format: 1
system: gboh
title: Elephants
armies:
  carthage:
    edge: low
    units:
      - {id: herd, type: EL, at: "2010", tq: 5, size: 5, ma: 7, moved: 1, hits: 1}
      - {id: libyans, type: HI, at: "1908", tq: 6, size: 5, ma: 5}
  rome:
    edge: high
    units:
      - {id: hastati, type: LG, at: "2110", tq: 7, size: 3, ma: 5}
      - {id: principes, type: LG, at: "2310", tq: 7, size: 3, ma: 5}
)"));
        app.click("try");
        app.clickHex("2010");
        app.clickHex("2110");
        app.click("option-Let them through");
        // Two pre-shock checks and the shock. Its 3(2) becomes 2(1).
        app.type("000");
        app.clickHex("2210");
        app.type("0");
        QCOMPARE(app.entry("herd.at") + ' ' + app.entry("herd.hits") + ' ' + app.entry("hastati.hits"),
                 "2210 3 1");

        app.clickHex("2310");
        app.clickHex("2210");
        app.type("0");
        QCOMPARE(app.textOf("question"), "Rampage of the elephants (2210): roll 1 of at most 4");
        app.type("0");
        QCOMPARE(app.entry("herd.at") + ' ' + app.entry("libyans.hits"), "2009 1");
        app.type("9");
        QCOMPARE(app.textOf("score-0"), "2 rout points");
    }

    void keysSetHitsFacingAndAmmunition() {
        tests::Driver app;
        app.click("referee-sipontum");
        app.type("/2808 ");
        QStringList aspects;
        for (const paint::Aspect& aspect : app.workspace().referee().overlay().aspects)
            aspects.append(QString::fromStdString(app.workspace().referee().battle().board().name(aspect.hex)) +
                           ' ' + aspect.text);
        QCOMPARE(aspects.join(", "),
                 "2708 front ZOC, 2707 front ZOC, 2807 flank ZOC, 2809 flank ZOC, 2907 rear, 2908 rear");
        app.type(">><..,i");
        QCOMPARE(app.entry("epirotes-1.hits") + app.entry("epirotes-1.facing") + app.entry("epirotes-1.marks"),
                 "15missile-low");
        app.type("i");
        QVERIFY(std::ranges::none_of(app.workspace().referee().overlay().aspects, &paint::Aspect::controlled));
    }

    void aLineAndAStackDragAsOne() {
        tests::Driver app;
        app.click("referee-paestum");
        app.drag({"2415", "2315"});
        QCOMPARE(app.entry("samnites-19.at") + app.entry("samnites-20.at") + app.entry("Herrenius.at"),
                 "231523152315");
        app.press(Qt::Key_Escape);
        app.drag({"0727", "0728", "0730"}, Qt::ControlModifier);
        app.drag({"0728", "0828"});
        QCOMPARE(app.entry("Sotimus.at"), "0830");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.entry("Sotimus.at") + app.entry("Herrenius.at"), "07302315");
    }

    void correctionsAreMadeOnTheSpotAndSavedToACopy() {
        tests::Driver app;
        app.click("referee-sipontum");
        closeIn(app);
        app.clickHex("2008");
        app.clickHex("1908");
        app.clickHex("1908");
        app.click("size-more");
        QCOMPARE(app.textOf("question"), "Shock, on column 9");
        app.click("terrain-woods");
        QCOMPARE(app.textOf("question"), "Shock, on column 8");
        app.click("tq");
        QVERIFY(!app.shows("of Peuceti LI 1 (1908).  ") && !app.shows("Reconstructed: TQ 5"));
        app.command("save-corrections");
        app.answerFileDialog(app.path("mine.yaml"));
        const files::ScenarioFile copy = files::openScenario(app.path("mine.yaml"));
        QCOMPARE(copy.scenario->armies[0].units[0].details.number("size"), 4);
        QCOMPARE(copy.scenario->armies[0].units[0].details.words("known"), (Words{"at", "tq", "size"}));
        QCOMPARE(copy.scenario->map.at(app.hex("1908")).kind, "woods");
        QVERIFY(!app.workspace().document().isModified());
    }

    void aBorrowedChartIsCorrectedAndKept() {
        tests::Driver app;
        const auto shoot = [&app] {
            app.click("referee-sipontum");
            app.click("new-battle");
            app.click("simple");
            app.drag({"2808", "2108"});
            app.clickHex("1908");
            app.type("n");
        };
        shoot();
        QVERIFY(app.shows("borrowed from SPQR") && app.shows("A roll of 3 or less hits."));
        app.click("chart-simple-missiles");
        app.fill("cell-bow/2", "lots");
        QCOMPARE(app.textOf("chart-refusal"),
                 "“lots” cannot stand in that cell, which takes a number from 0 to 20, NA or ?.");
        app.fill("cell-bow/2", "6");
        app.click("charts-close");
        QVERIFY(!app.shows("borrowed from SPQR") && app.shows("A roll of 6 or less hits."));
        app.type("6");
        QCOMPARE(app.entry("apulians-1.hits"), "1");
        app.restart();
        shoot();
        QVERIFY(app.shows("A roll of 6 or less hits."));
    }

    void aBrokenChartsFileIsNeitherUsedNorOverwritten() {
        tests::Driver app;
        const QByteArray text = "format: 1\ncharts: {missiles: {foot-bow: {1: many}}}\n";
        QFileInfo(home::chartsPath()).dir().mkpath(".");
        tests::written(home::chartsPath(), text);
        app.restart();
        app.click("referee-sipontum");
        QVERIFY(app.textOf("trouble").contains("charts.yaml:2:35: error: “many” cannot stand"));
        app.click("trouble-close");
        app.click("charts");
        app.fill("cell-PH/PH", "8");
        QCOMPARE(tests::contentsOf(home::chartsPath()), text);
    }

    void aDeploymentTableIsPreviewedThenPlaced() {
        tests::Driver app;
        app.fromFileMenu("new-gboh");
        app.click("show-armies");
        app.click("paste-deployment");
        app.click("paste-army-1");
        app.click("deployment");
        app.type("| Bruttian (Iberian) LI (1-8) | Lt blue | 2421-37 (odd hexes) |");
        QVERIFY(app.shows("counters: 8; hexes: 9.") && app.scenario().armies[1].units.empty());
        QVERIFY(app.textOf("paste-totals").contains("Units: 8. Size: 40. Rout points: 40."));
        app.click("paste-apply");
        QCOMPARE(app.scenario().armies[1].units.size(), 8);
        QVERIFY(app.workspace().document().isPlayable() && !app.scenario().reconstruction.empty());

        app.click("show-palette");
        app.click("army-0");
        app.click("unit/PH");
        app.clickHex("2025");
        app.click("select");
        app.drag({"2026", "2126"});
        QVERIFY(app.scenario().armies[0].units.at(0).second == app.hex("2126") &&
                app.workspace().document().isPlayable());
        app.click("show-armies");
        app.fill("field-first-army/totals/units", "2");
        QVERIFY(app.shows("has 1 units, but its stated total is 2"));
    }

    void aDragIntoContactIsACharge() {
        tests::Driver app;
        app.click("referee-sipontum");
        app.drag({"3310", "2008"});
        app.clickHex("1908");
        app.press(Qt::Key_Return);
        QCOMPARE(app.workspace().referee().battle().prompt().purpose, Purpose::PreShock);
    }

    void otherTablesAreOfferedACorrection() {
        tests::Driver app;
        app.click("referee-sipontum");
        closeIn(app);
        const referee::Referee& first = app.workspace().referee();
        app.workspace().open("paestum", window::Workspace::InReferee);
        app.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(app.find("correct-all") == nullptr);
        app.fill("cell-PH/PH", "8");
        const auto& corrected = app.workspace().referee().battle().gboh()->state().charts;
        QVERIFY(first.battle().gboh()->state().charts != corrected);
        app.click("correct-all");
        QVERIFY(first.battle().gboh()->state().charts == corrected && app.find("correct-all") == nullptr);
    }
};

const acies::tests::Suite<GbohWindowTest> suite("gboh_window_test");

} // namespace gboh_window_test

#include "gboh_window_test.moc"
