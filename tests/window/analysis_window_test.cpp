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

    void theLabOffersAFairVersionAsOneEdit() {
        tests::Driver app;
        app.workspace().open("ford");
        Scenario lopsided = app.scenario();
        lopsided.armies[1].council.set({"banners", 3});
        app.workspace().document().edit(lopsided);
        app.click("open-lab");
        app.click("lab-run");
        QTRY_COMPARE(app.textOf("lab-run"), "Run");
        QVERIFY(runLab(app, "100"));
        QVERIFY(app.textOf("lab-summary").contains("Carthaginian Army wins with 3 banners."));
        app.click("lab-fair");
        QTRY_VERIFY_WITH_TIMEOUT(app.find("apply-2") != nullptr, 120'000);
        app.click("apply-0");
        QVERIFY(app.scenario() != lopsided);
        app.click("lab-close");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.scenario() == lopsided);
    }

    void theLabPlaysGreatBattles() {
        tests::Driver app;
        app.workspace().open("legion-and-phalanx");
        app.click("open-lab");
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("60 games"), 120'000);
        QVERIFY(app.shows("Rout points lost: Roman Army"));
    }

    void soloPlayDealsAndHidesTheComputersHand() {
        tests::Driver app;
        app.click("referee-ford");
        for (const char* button : {"new-battle", "solo", "solo-side-1", "solo-skill-2", "solo-start"})
            app.click(button);
        referee::Referee& referee = app.workspace().referee();
        QCOMPARE(referee.battle().ancients()->table().army(Side(1)).handSize,
                 referee.battle().ancients()->table().army(Side(1)).command);
        QVERIFY(app.textOf("solo-hand").startsWith("Your hand: "));
        QVERIFY(app.find("computer")->width() > 100);
        bool sawCard = false;
        bool sawHint = false;
        for (int steps = 0; steps < 300 && referee.battle().turns() < 5; ++steps) {
            const Prompt prompt = referee.battle().prompt();
            QVERIFY(prompt.kind != Prompt::Kind::Draw);
            if (prompt.kind == Prompt::Kind::Roll) {
                referee.rollForMe();
            } else if (prompt.chooser() == Side(0)) {
                QVERIFY(!referee.property("cards").value<referee::CardGrid*>()->isOpen() &&
                        referee.offers().buttons().empty());
                app.press(Qt::Key_F2);
                sawCard = sawCard || app.shows("Roman Army plays ");
            } else {
                if (prompt.offers(Verb::Play)) {
                    app.press(Qt::Key_F2);
                    sawHint = app.textOf("solo-hint").startsWith("Hint: ");
                }
                referee.seat().give({prompt.options.front()});
            }
        }
        QVERIFY(referee.battle().turns() == 5 && sawCard && sawHint);
        const std::size_t answers = referee.table().record().history().entries().size();
        for (int undone = 0; undone < 12; ++undone)
            referee.undo();
        QVERIFY(referee.table().record().history().entries().size() + 12 <= answers);

        const QString path = referee.table().path();
        app.restart();
        app.workspace().open(path);
        QVERIFY(app.find("solo-hand") != nullptr);
    }

    void soloPlayInGreatBattles() {
        tests::Driver app;
        app.click("referee-legion-and-phalanx");
        for (const char* button : {"new-battle", "solo", "solo-start"})
            app.click(button);
        referee::Referee& referee = app.workspace().referee();
        const AnyBattle began = referee.battle();
        for (int steps = 0; steps < 400 && referee.battle().turns() < 2; ++steps) {
            const Prompt prompt = referee.battle().prompt();
            if (prompt.kind == Prompt::Kind::Roll)
                referee.addDie(steps % 9);
            else if (prompt.chooser() == Side(1))
                app.click("computer");
            else
                referee.seat().give({prompt.options.front()});
        }
        QCOMPARE(referee.battle().turns(), 2);
        int moved = 0;
        for (const PieceId piece : began.gboh()->table().pieces())
            moved +=
                began.sideOf(piece) == Side(1) && referee.battle().cellOf(piece) != began.cellOf(piece) ? 1 : 0;
        QVERIFY(moved >= 5);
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
