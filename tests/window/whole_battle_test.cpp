// Whole battles and every special action, by real mouse and key events.
#include "app/table/captions.h"
#include "model/analysis/players/random_play.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QProcess>
#include <QTest>

namespace whole_battle_test {

using namespace acies;

namespace {

/// Gives an answer as a referee would: by its button if it has one, or else on the board.
void byHand(tests::Driver& app, const Answer& answer) {
    const auto view = table::Captions::of(app.workspace().referee().battle(), true);
    const AnyBattle& battle = view->battle();
    const auto click = [&](Cell cell, bool onCaption = false) {
        app.clickHex(battle.board().name(cell).c_str(), Qt::LeftButton, onCaption);
    };
    if (answer.verb == Verb::Roll) {
        for (const Face face : allFaces)
            app.type(QString(answer.faces[face], QChar(idOf(face)[0])));
    } else if (const QString button = "option-" + text::capitalised(view->label(answer));
               answer.verb != Verb::Attack && answer.verb != Verb::Fire && app.find(button) != nullptr) {
        app.click(button);
    } else if (answer.target) {
        const Cell target = battle.cellOf(answer.target);
        app.press(Qt::Key_Escape);
        click(battle.cellOf(answer.piece));
        click(target);
    } else {
        click(answer.cell ? answer.cell : battle.cellOf(answer.piece),
              !answer.cell && battle.isLeader(answer.piece));
    }
}

void endTurns(tests::Driver& app, int turns) {
    for (int turn = app.workspace().referee().battle().turns(), last = turn + turns; turn < last; ++turn) {
        app.type("e");
        for (int keys = 0; keys < 3 && app.workspace().referee().battle().turns() == turn; ++keys)
            app.press(Qt::Key_Return);
    }
}

} // namespace

class WholeBattleTest : public QObject {
    Q_OBJECT

private slots:
    void aFreeTableIsPlayedToItsEndAndReported() {
        tests::Driver app;
        app.click("referee-ford");
        app.command("label-table");
        app.type("Table *2*\tWest\tEast");
        app.press(Qt::Key_Return);
        // The heavy infantry meets one enemy after another, and every die hits.
        app.drag({"A7", "E7"});
        for (const auto& [from, dice] :
             {std::pair("G5", "ggggg"), std::pair("G8", "ggggg"), std::pair("H4", "sssss"),
              std::pair("H6", "bbbbb"), std::pair("H5", "rrrrr")}) {
            app.drag({from, "F7"});
            app.press(Qt::Key_Escape);
            app.clickHex("E7");
            app.clickHex("F7");
            app.type(dice);
            app.press(Qt::Key_Return);
            if (!app.workspace().referee().battle().isOver())
                endTurns(app, 2);
        }
        QCOMPARE(app.textOf("question"), "Roman Army wins the battle.");
        app.click("show-result");
        // Its colour and the sword make 2 faces in 6, on 25 dice.
        QCOMPARE(app.textOf("summary").split("\n\n").mid(1),
                 QStringList({"Roman Army (West): 5 of 5 banners; 0 blocks lost; 0 units and 0 leaders "
                              "eliminated. Luck: hits in 5 rolls came to 25, against 8.3 expected (+16.7).",
                              "Carthaginian Army (East): 0 of 5 banners; 20 blocks lost; 5 units and 0 leaders "
                              "eliminated. It rolled no dice in combat."}));
        QVERIFY(app.textOf("summary").contains("9 player turns."));
        app.click("report-md");
        app.answerFileDialog(app.path("report.md"));
        QVERIFY(tests::contentsOf(app.path("report.md"))
                    .startsWith("# The Ford\n\n## Result at Table \\*2\\*\n\n**Roman Army wins"));
        app.click("report-pdf");
        app.answerFileDialog(app.path("report.pdf"));
        QProcess reader;
        reader.start("pdftotext", {app.path("report.pdf"), "-"});
        QVERIFY(reader.waitForFinished() && reader.readAllStandardOutput().contains("Roman Army, turn 5"));

        app.click("rematch");
        QCOMPARE(app.textOf("table-1"), "Table *2* · East – West: The Ford");
        QCOMPARE(app.textOf("score-0"), "0 of 5 banners");
        app.click("table-0");
        app.command("timeline");
        app.click("pick-Roman Army, turn 3");
        QCOMPARE(app.textOf("score-0"), "2 of 5 banners");
        app.command("timeline");
        app.click("pick-The latest answer");
        QCOMPARE(app.textOf("score-0"), "5 of 5 banners");
    }

    void aStrictBattleIsPlayedToItsEnd() {
        tests::Driver app;
        app.workspace().open(
            tests::written(app.path("short.yaml"),
                           tests::contentsOf("scenarios/ford.yaml").replace("banners: 5", "banners: 2")),
            window::Workspace::InReferee);
        app.click("new-battle");
        app.click("strict");
        const referee::Referee& referee = app.workspace().referee();
        // The same game is played beside the window, and the two must agree after every answer.
        AnyBattle beside = referee.battle();
        analysis::Chance chance(3);
        for (int count = 0; !beside.isOver(); ++count) {
            QVERIFY2(count < 1500, "the game does not end");
            const Answer answer = analysis::randomAnswer(beside.prompt(), chance);
            const QString words = QString::fromStdString(beside.lexicon().wordsOf(answer).front());
            beside.take(answer);
            // Standing is said by typing the dice.
            if (answer.verb == Verb::Stand)
                continue;
            if (answer.verb == Verb::FirstStrike)
                app.type("x");
            else
                byHand(app, answer);
            QVERIFY2(referee.battle() == beside, qPrintable(words + ' ' + app.textOf("question")));
        }
        QVERIFY(app.textOf("question").contains("wins") && app.find("show-result") != nullptr);
    }

    void numistrosPassReliefAndLineRally() {
        tests::Driver app;
        app.click("edit-numistro");
        app.click("show-rules");
        app.click("toggle-relief");
        app.click("room-2");
        app.click("adjust");
        app.clickHex("C6");
        app.type("<");
        app.click("option-Swap the medium infantry (C5) with the medium infantry (C6)");
        QCOMPARE(app.textOf("question"), "That depends on the turn’s card. Which was played?");
        app.click("option-Line Command");
        QCOMPARE(app.entry("rome-7.at"), "C5");
        app.type("e");
        QCOMPARE(app.textOf("headline"), "Roll 3 dice");
        app.type("bgg");
        app.press(Qt::Key_Return);
        QCOMPARE(app.entry("rome-7.blocks"), "4");

        // With no card named, ending the turn asks, since a Line Command would bring a rally.
        app.clickHex("G6");
        app.type("<e");
        QCOMPARE(app.textOf("question"), "Was this turn’s card one of these?");
        app.click("option-Line Command");
        app.type("ggg");
        QVERIFY(app.shows("Roman Army has 3 uses left."));
        app.click("option-Pass, and change 3 cards");
        endTurns(app, 1);
        QVERIFY(app.shows("Roman Army has 2 uses left."));
    }

    void thePoRiversReserveMove() {
        tests::Driver app;
        app.click("referee-po-river");
        app.click("adjust");
        endTurns(app, 3);
        QVERIFY(app.find("option-Bring up the reserve") == nullptr &&
                app.shows("has 1 use left, from its turn 3."));
        endTurns(app, 2);
        app.click("option-Bring up the reserve");
        app.clickHex("I7");
        app.clickHex("H6");
        app.click("option-Done");
        QVERIFY(app.workspace().referee().battle().ancients()->table().unitAt(
            app.workspace().referee().battle().board().cell(app.hex("H6"))));
        QVERIFY(app.shows("has 0 uses left"));
    }

    void valentiasPilaAndCohorts() {
        tests::Driver app;
        app.click("referee-valentia");
        app.clickHex("C5");
        app.click("option-Swap the medium infantry (C5) with the medium infantry (C6)");
        app.click("option-Order Two Units Center");
        QCOMPARE(app.entry("rome-5.at"), "C6");
        endTurns(app, 2);
        app.drag({"C9", "E10"});
        app.click("option-The medium infantry (E10) throw pila at the light infantry (F10)");
        app.press(Qt::Key_Return);
        QCOMPARE(app.textOf("headline") + app.textOf("turn"), "Roll 2 diceTurn 2, Darken the Sky");
        app.type("gs");
        QVERIFY(app.textOf("instructions").contains("take 2 blocks off the light infantry"));
    }

    void nepherisFromTheMissionToTheWayHome() {
        tests::Driver app;
        app.click("referee-nepheris");
        app.click("adjust");
        // The main army, ten pieces with its leaders, is caught up to the plateau as one group.
        app.drag({"2/B3", "2/B4", "2/B5", "2/B6", "2/B7", "2/A8", "2/A7", "2/A6"}, Qt::ControlModifier);
        app.drag({"2/B3", "1/I6"});
        QVERIFY(app.shows("Roman Army has 10 of 10 in place."));
        app.press(Qt::Key_Escape);
        endTurns(app, 2);
        QVERIFY(app.shows("Roman Army has completed it."));

        app.drag({"2/C6", "1/H2"});
        // Refuge is only for a unit that has not moved.
        app.type("e");
        app.click("option-It has not moved");
        app.clickHex("1/H2");
        QCOMPARE(app.entry("rome-5.marks"), "refuge");
        app.clickHex("1/D4");
        app.type("<<<<");
        QVERIFY(app.shows("pick one of the lit hexes"));
        app.clickHex("1/I1");
        app.click("option-Bring the light infantry back at 1/I1");
        app.click("option-Order Two Units Left");
        QCOMPARE(app.entry("carthage-1.at"), "1/I1");

        endTurns(app, 1);
        app.drag({"2/D5", "2/A2"});
        app.click("option-Take the light infantry (2/A2) off the board");
        app.click("option-Order Two Units Left");
        app.click("option-It has not moved");
        QCOMPARE(app.entry("rome-1.state"), "left");
        endTurns(app, 3);
        app.click("option-Order a general withdrawal");
        for (int keys = 0; keys < 80 && !app.workspace().referee().battle().prompt().atRest; ++keys)
            app.workspace().referee().battle().prompt().kind == Prompt::Kind::Roll ? app.type("g")
                                                                                   : app.press(Qt::Key_Return);
        QCOMPARE(app.textOf("turn"), "Turn 5");
        app.click("option-Pass, and change 3 cards");
        QVERIFY(app.textOf("instructions").contains("discard"));
    }

    /// Run by the next test alone, in a process that it kills.
    void playUntilKilled() {
        if (!qEnvironmentVariableIsSet("ACIES_TEST_FOLDER"))
            QSKIP("it is the other half of aKilledProcessResumesAtItsLastAnswer");
        tests::Driver app(qEnvironmentVariable("ACIES_TEST_FOLDER"));
        app.click("referee-valentia");
        app.drag({"C5", "F5"});
        app.clickHex("G5");
        app.type("s");
        tests::written(app.path("ready"), "yes");
        QTest::qWait(60'000);
    }
    void aKilledProcessResumesAtItsLastAnswer() {
        const QTemporaryDir folder;
        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("ACIES_TEST_FOLDER", folder.path());
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::arguments().first(), {"playUntilKilled"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("ready")), 60'000);
        child.kill();
        QVERIFY(child.waitForFinished() && child.exitStatus() == QProcess::CrashExit);

        tests::Driver app(folder.path());
        app.click("unfinished-0");
        QCOMPARE(app.textOf("question"), "Pila of the medium infantry at the medium infantry");
        QVERIFY(app.shows("Sword: cancelled by Herennius.") && app.workspace().referee().canUndo());
    }
};

const acies::tests::Suite<WholeBattleTest> suite("whole_battle_test");

} // namespace whole_battle_test

#include "whole_battle_test.moc"
