#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QProcess>
#include <QTest>

namespace quick_test {

using namespace acies;

namespace {

void pick(tests::Driver& app, const QString& path, const QString& word) {
    if (app.find("words-" + path) != nullptr)
        app.click("words-" + path);
    app.click(path == "by/type" || path == "target/type" ? "unit-" + path.section('/', 0, 0) + '-' + word
                                                         : "word-" + path + '-' + word);
}

void openQuick(tests::Driver& app, const QString& rules) {
    app.click("room-2");
    app.click("quick-rules");
    app.click("pick-" + rules);
}

/// What `acies resolve` says of the ruling once it is saved.
QString savedAndResolved(tests::Driver& app) {
    app.click("save-ruling");
    app.answerFileDialog(app.path("ruling.yaml"));
    QProcess program;
    program.setProcessChannelMode(QProcess::MergedChannels);
    program.start(ACIES_PROGRAM, {"resolve", app.path("ruling.yaml")});
    program.waitForFinished();
    return program.readAll();
}

} // namespace

class QuickTest : public QObject {
    Q_OBJECT

private slots:
    void theTicksFollowTheRulesInForce() {
        tests::Driver app;
        const auto ticks = [&app] {
            QStringList found;
            for (const char* name : {"tick-target/outflanked", "tick-target/pilum-spent", "tick-target/refuge",
                                     "number-target/level-more", "number-range-more"})
                found += app.find(name) != nullptr
                             ? QString(name).remove(QRegularExpression("^[a-z]+-(target/)?|-more"))
                             : QString();
            return found.join(' ').simplified();
        };
        openQuick(app, "Ancients, base rules");
        QCOMPARE(ticks(), "");
        for (const auto& [rules, expected] : {std::pair("Nepheris", "outflanked refuge level"),
                                              std::pair("Valentia", "outflanked pilum-spent")}) {
            app.click("quick-rules");
            app.click(QString("pick-") + rules);
            QCOMPARE(ticks(), expected);
        }
        pick(app, "action", "fire");
        QCOMPARE(ticks(), "range");
    }

    void unitsBehindAnElephantPayForItsRetreat() {
        tests::Driver app;
        openQuick(app, "Ancients, base rules");
        pick(app, "target/type", "elephant");
        app.click("tick-target/retreat-blocked");
        pick(app, "target/blocked-by", "light-infantry");
        // A flag, and then a rampage that misses the attacker and both units behind.
        app.type("fgggffffff");
        QCOMPARE(app.textOf("instructions").count("1 block off the light infantry"), 2);
        QVERIFY(!app.textOf("instructions").contains("off the elephant"));
    }

    void aCombatIsRuledKeptAndSaved() {
        tests::Driver app;
        openQuick(app, "Po River");
        pick(app, "by/type", "heavy-infantry");
        pick(app, "target/leader", "Mago");
        app.click("tick-target/supported");
        app.click("tick-target/outflanked");
        app.click("tick-target/retreat-blocked");
        QCOMPARE(app.textOf("headline"), "Roll 5 dice");
        app.type("ssfffhg");
        // Mago cancels a sword and a flag, support a second flag, and the third cannot be retreated.
        QVERIFY(app.find("option-Ignore 2 flags: retreat 1 hex") != nullptr);
        app.press(Qt::Key_Return);
        QCOMPARE(app.textOf("headline"), "Roll 2 dice");
        app.type("hf");
        QCOMPARE(app.textOf("instructions"), "Move the heavy infantry (Roman Army) 1 hex back.\nTake 2 blocks "
                                             "off the medium infantry (Carthaginian Army).");
        const QString resolved = savedAndResolved(app);
        QVERIFY2(resolved.endsWith("The result is as expected.\n") && !resolved.contains("warning"),
                 qUtf8Printable(resolved));

        app.restart();
        app.click("room-2");
        QVERIFY(app.shows("With Mago") && app.shows("Roll 5 dice"));
        QVERIFY(app.find("tick-target/outflanked")->property("checked").toBool());
    }

    void anEvadeIsOneKeyAndARefusalSaysWhy() {
        tests::Driver app;
        openQuick(app, "Ancients, base rules");
        pick(app, "target/type", "light-cavalry");
        app.type("vgssf");
        QCOMPARE(app.textOf("instructions"), "Take 1 block off the light cavalry (Defender).\nMove the "
                                             "light cavalry (Defender) 2 hexes back.");
        QVERIFY(savedAndResolved(app).endsWith("The result is as expected.\n"));
        pick(app, "action", "fire");
        app.click("number-range-more");
        app.click("number-range-more");
        QVERIFY(app.textOf("refusal").startsWith("It is 4 hexes"));
    }

    void aRallyIsRuled() {
        tests::Driver app;
        openQuick(app, "Valentia");
        pick(app, "action", "rally");
        pick(app, "units/1/type", "auxilia");
        app.type("gsfff");
        app.press(Qt::Key_Return);
        app.click("option-The medium infantry (Pompeian Army), with a sword: back to 2 blocks");
        QCOMPARE(app.textOf("instructions").count("Give 1 block back"), 2);
        QVERIFY(savedAndResolved(app).endsWith("The result is as expected.\n"));
    }

    void aShockIsRuledFromEachSide() {
        tests::Driver app;
        openQuick(app, "SPQR");
        for (const char* path : {"by/type", "target/type"})
            pick(app, path, "PH");
        // F-CLASH, PH on PH.
        for (const auto& [aspect, column] :
             {std::pair("flank", "12"), std::pair("rear", "13"), std::pair("front", "7")}) {
            pick(app, "aspect", aspect);
            QCOMPARE(app.textOf("question"), QString("Shock, on column ") + column);
        }
        app.type("+8");
        QCOMPARE(app.textOf("instructions"),
                 "Attacker: mark the phalangites (Attacker) with 2 hits in all.\nDefender: mark the "
                 "phalangites (Defender) with 4 hits in all.");
        QVERIFY(savedAndResolved(app).endsWith("The result is as expected.\n"));
        pick(app, "action", "rally");
        app.type("52");
        QVERIFY(app.textOf("instructions").contains("as depleted"));
    }

    void theBattlesOwnUnitsComeFirstAndTwoTapsReachTheDice() {
        tests::Driver app;
        app.click("referee-sipontum");
        const int before = app.inputs();
        app.click("quick");
        QVERIFY(app.find("unit-by-LI")->width() > app.find("unit-by-PH")->width());
        app.click("unit-by-LN");
        app.click("unit-target-PH");
        QCOMPARE(app.inputs() - before, 3);
        QCOMPARE(app.textOf("headline") + app.textOf("who"), "Roll the d10Apulian Army");
        const auto& lancers = app.scenario().armies[0].units;
        QCOMPARE(app.workspace().referee().battle().gboh()->table().tq(PieceId(0)),
                 std::ranges::find(lancers, "LN", &Piece::type)->details.number("tq"));
        app.click("quick-swap");
        QCOMPARE(app.textOf("who"), "Epirote Army");
        QVERIFY(app.find("unit-by-PH")->property("checked").toBool());
    }

    void sidesSwapAndPairsAreRemembered() {
        tests::Driver app;
        app.click("referee-ford");
        const int before = app.inputs();
        app.click("quick");
        app.click("unit-by-heavy-infantry");
        app.click("unit-target-auxilia");
        app.click("word-target/terrain-forest");
        QCOMPARE(app.inputs() - before, 4);
        QCOMPARE(app.textOf("headline") + app.textOf("who"), "Roll 2 diceRoman Army");
        app.type("bb");
        app.click("quick-swap");
        QCOMPARE(app.textOf("who"), "Carthaginian Army");
        app.click("unit-by-warriors");
        app.click("pair-0");
        QCOMPARE(app.textOf("headline") + app.textOf("who"), "Roll 2 diceRoman Army");
    }

    void aRuleOfAZoneIsAChip() {
        tests::Driver app;
        app.workspace().open(tests::written(
            app.path("grove.yaml"),
            "format: 1\nzones: {grove: [E1]}\narmies:\n  a: {units: [{type: MI, at: C4}]}\n  b: {units: "
            "[{type: MI, at: G4}]}\nrules: [{rule: extra-dice, dice: 2, who: {in: {zone: grove}}}]\n"));
        app.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(app.textOf("headline"), "Roll 4 dice");
        app.click("word-by/zone-grove");
        QCOMPARE(app.textOf("headline"), "Roll 6 dice");
        app.type("gggggg");
        QVERIFY(savedAndResolved(app).endsWith("The result is as expected.\n"));
    }
};

const acies::tests::Suite<QuickTest> suite("quick_test");

} // namespace quick_test

#include "quick_test.moc"
