#include "model/analysis/random_play.h"
#include "tests/window/driver.h"

#include <QTest>

Q_IMPORT_QML_PLUGIN(AciesPlugin)

using namespace acies;

namespace {

QString entry(tests::Driver& app, const char* key) {
    const ancients::Battle& battle = app.studio().referee().battle();
    return QString::fromStdString(ancients::positionOf(battle.rules(), battle.state()).at(key));
}

} // namespace

class RefereeTest : public QObject {
    Q_OBJECT

private slots:
    void aRefusalSaysWhy() {
        tests::Driver app;
        app.click("referee-ford");
        app.clickHex("C7");
        app.clickHex("G8");
        QCOMPARE(app.textOf("refusal"),
                 "It is 4 hexes to the light slingers (G8), and the unit fires from 2 to 2.");
        QVERIFY(!app.studio().referee().canUndo());
    }

    void aSlipIsTakenBack() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"C7", "E8"});
        app.click("moved-more");
        app.clickHex("G8");
        QCOMPARE(app.textOf("headline"), "Roll 1 die");
        app.click("dice-more");
        app.type("b");
        app.press(Qt::Key_Backspace);
        app.type("gg");
        QCOMPARE(entry(app, "carthage-2.blocks"), "2");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(entry(app, "carthage-2.blocks"), "4");
        QCOMPARE(app.textOf("headline"), "Roll 2 dice");
    }

    void typingDiceMeansTheDefenderStands() {
        tests::Driver app;
        app.click("referee-ford");
        app.drag({"G8", "E8"});
        app.drag({"B8", "D8"});
        app.clickHex("E8");
        QVERIFY(app.find("option-Evade") != nullptr);
        app.type("sggg");
        QCOMPARE(entry(app, "banners-1"), "1");
        QVERIFY(app.textOf("instructions").endsWith("Roman Army: take 1 banner."));
    }

    void aBattleUnderWayKeepsItsRules() {
        tests::Driver app;
        app.click("referee-po-river");
        app.drag({"D6", "E6"});
        app.click("room-1");
        app.click("toggle-outflanking");
        app.click("room-2");
        QVERIFY(app.shows("This battle keeps the map and rules that it began with."));
        QVERIFY(
            std::ranges::all_of(app.studio().referee().battle().rules().scenario.rules, &RuleSetting::enabled));
    }

    void aBattleSurvivesACrash() {
        tests::Driver app;
        app.click("referee-valentia");
        app.drag({"C5", "F5"});
        app.clickHex("G5");
        app.type("s");
        app.restart();
        app.click("unfinished-0");
        QCOMPARE(app.textOf("question"), "Pila of the medium infantry (G5) at the medium infantry (F5)");
        QVERIFY(app.shows("Sword: cancelled by Herennius.") && app.studio().referee().canUndo());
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
        app.clickHex("E8");
        app.clickHex("E8");
        app.clickHex("G8");
        app.type("g");
        QVERIFY(app.textOf("instructions").endsWith("Roman Army: draw 1 card."));
        QCOMPARE(app.textOf("question"), "Carthaginian Army: which card do you play?");
        app.drag({"H9", "D2"}, Qt::ShiftModifier);
        QCOMPARE(entry(app, "carthage-9.at"), "D2");
    }

    void everyPromptOfRandomPlayCanBeShown() {
        tests::Driver app;
        for (const char* id : {"nepheris", "numistro", "valentia"}) {
            app.studio().open(id, window::Studio::InReferee);
            app.studio().startBattle(true, false);
            referee::Referee& referee = app.studio().referee();
            analysis::Chance chance(1);
            for (int count = 0; count < 250 && !referee.battle().state().over; ++count) {
                const Prompt& prompt = referee.battle().prompt();
                if (prompt.kind == Prompt::Kind::Roll)
                    referee.addDie(faceIds[chance.below(faceIds.size())]);
                else
                    referee.choose(chance.below(static_cast<int>(prompt.options.size())));
                if (count % 10 == 0)
                    QVERIFY(app.textOf("question").size() > 10 && !app.shows("%") && !app.shows("(s)"));
            }
        }
    }
};

QTEST_MAIN(RefereeTest)
#include "referee_test.moc"
