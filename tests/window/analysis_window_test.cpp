// The odds chart, solo play and the lab, in the real window.
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QTest>

namespace analysis_window_test {

using namespace acies;

namespace {

QString oddsFor(tests::Driver& app, const QString& piece) {
    return app.find("odds-" + piece) != nullptr ? app.textOf("odds-" + piece).replace(u'\u00a0', u' ')
                                                : QString();
}

bool runLab(tests::Driver& app, const char* games) {
    app.fill("lab-games", games);
    app.click("lab-run");
    return QTest::qWaitFor([&app] { return app.textOf("lab-run") == "Run"; }, 60'000);
}

} // namespace

class AnalysisWindowTest : public QObject {
    Q_OBJECT

private slots:
    void oddsShowStandingAndEvadingAndCanBeHidden() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"B5", "G12"});

        app.clickHex("H12");
        QVERIFY(!app.shows("Odds, to the end"));
        app.click("odds");
        // Four dice all miss an evader with (5/6)^4.
        QTRY_VERIFY(app.shows("If it evades"));
        QVERIFY(app.shows("unhurt:\u00a048%"));
        QVERIFY(!oddsFor(app, "The medium infantry (G12)").isEmpty());
        app.click("odds");
        QVERIFY(!app.shows("If it evades"));
        app.click("odds");
        QTRY_VERIFY(app.shows("If it evades"));
    }

    void theComputerPlaysAnArmyWithRealCardsAndDice() {
        tests::Driver app;
        app.click("referee-ford");
        QVERIFY(app.find("computer") == nullptr);
        app.click("new-battle");
        app.click("tracked");
        referee::Referee& referee = app.workspace().referee();
        for (int answers = 0; answers < 400 && referee.battle().turns() < 7; ++answers) {
            const Prompt::Kind kind = referee.battle().prompt().kind;
            if (kind == Prompt::Kind::Draw) {
                QVERIFY(app.find("computer") == nullptr);
                referee.seat().give({referee.battle().prompt().options.front()});
            } else if (kind == Prompt::Kind::Roll) {
                referee.addDie(indexOf(Face::Helmet));
            } else {
                const std::size_t before = referee.table().record().history().entries().size();
                app.press(Qt::Key_F2);
                QVERIFY(std::ranges::count(referee.table().record().history().entries().subspan(before),
                                           Verb::Move,
                                           [](const auto& entry) { return entry.answer.verb; }) <= 1);
            }
        }
        QCOMPARE(referee.battle().turns(), 7);
        const auto entries = referee.table().record().history().entries();
        QVERIFY(
            std::ranges::any_of(entries, [](const auto& entry) { return entry.answer.verb == Verb::Move; }));
    }

    void theLabRunsComparesAndOpensAGame() {
        tests::Driver app;
        app.workspace().open("ford");
        app.click("open-lab");
        QVERIFY(app.textOf("lab-notice").contains("not people’s"));
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("2000 games"), 120'000);
        QVERIFY(runLab(app, "40"));
        QVERIFY(app.textOf("lab-summary").startsWith("40 games"));
        app.click("lab-keep");
        app.click("lab-player-1");
        app.click("pick-greedy");
        QVERIFY(runLab(app, "40"));
        QVERIFY(app.textOf("lab-verdict").startsWith("Lopsided: Roman Army"));
        QVERIFY(app.textOf("lab-comparison").contains("Roman Army wins more often"));
        app.click("lab-player-1");
        app.click("pick-random");
        QVERIFY(runLab(app, "40"));
        QVERIFY(app.textOf("lab-verdict").startsWith("No verdict"));

        app.click("lab-open");
        QCOMPARE(app.workspace().room(), window::Workspace::InReferee);
        referee::Referee& referee = app.workspace().referee();
        QVERIFY(!referee.canUndo());
        referee.jumpTo(3);
        QVERIFY(referee.canUndo() && referee.canRedo());
    }

    void aLongRunCanBeStopped() {
        tests::Driver app;
        app.workspace().open("nepheris");
        app.click("open-lab");
        QCOMPARE(app.textOf("lab-run"), "Stop");
        app.click("lab-run");
        QTRY_COMPARE(app.textOf("lab-run"), "Run");
        QVERIFY(!app.shows("2000 games"));
    }
};

const acies::tests::Suite<AnalysisWindowTest> suite("analysis_window_test");

} // namespace analysis_window_test

#include "analysis_window_test.moc"
