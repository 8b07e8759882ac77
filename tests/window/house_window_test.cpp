// House rules in the window: built with the mouse, tried, taken from the examples, and refereed.
#include "app/text/special_rule_text.h"
#include "model/files/battle/played_ruling.h"
#include "tests/support/files.h"
#include "tests/support/problems.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QQuickWindow>
#include <QTest>

namespace house_window_test {

using namespace acies;

namespace {

void clicks(tests::Driver& app, const QString& names) {
    for (const QString& name : names.split(' '))
        app.click(name);
}

/// Picks words from a list that stays open, and closes it with a click elsewhere.
void tick(tests::Driver& app, const QString& path, const QString& words) {
    app.click("words-" + path);
    for (const QString& word : words.split(' '))
        app.click("word-" + word);
    app.click("show-rules");
}

void beginRule(tests::Driver& app, const QString& moment) {
    app.workspace().open("ford");
    clicks(app, "show-rules add-rule kind-house-rule blank-clauses word-" + moment);
}

QString sentenceOf(tests::Driver& app) {
    return text::ruleSentence(app.scenario().rules.back(), app.scenario());
}

QString problemsOf(tests::Driver& app) {
    return tests::keysOf(files::readScenario(app.workspace().document().text().toUtf8()).problems);
}

} // namespace

class HouseWindowTest : public QObject {
    Q_OBJECT

private slots:
    void wearinessIsBuiltAndTriedAndKeptAsARuling() {
        tests::Driver app;
        beginRule(app, "always");
        clicks(app, "blank-clauses/0/if word-who");
        tick(app, "who/types", "foot");
        app.click("show-more");
        tick(app, "who/state", "moved");
        clicks(app, "blank-clauses/0/if word-turn");
        for (int turn = 2; turn < 8; ++turn)
            app.click("more-at-least");
        clicks(app, "blank-clauses/0/then word-dice less-by less-by");
        QCOMPARE(sentenceOf(app), "From turn 8, foot units that have moved roll 1 die fewer.");
        QCOMPARE(problemsOf(app), "");

        app.click("try-rule");
        QVERIFY(app.textOf("with-lines").contains("1 die fewer"));
        QVERIFY(!app.textOf("without-lines").isEmpty() && !app.textOf("without-lines").contains("fewer"));
        app.click("trial-keep");
        app.answerFileDialog(app.path("weary.yaml"));
        Problems problems;
        QVERIFY(files::playRuling(files::openScenario(app.path("weary.yaml")), problems));
    }

    void aDitchIsBuiltFromHexesPickedOnTheMap() {
        tests::Driver app;
        beginRule(app, "always");
        for (const QString clause : {"0", "1"}) {
            clicks(app, "blank-clauses/" + clause + "/if word-across map-between/hexes");
            app.drag({"E6", "E7", "E8"});
            app.click("map-and/hexes");
            app.drag({"D5", "D6", "D7", "D8"});
            if (clause == "0")
                clicks(app, "blank-clauses/0/then word-require blank-clauses word-always");
        }
        clicks(app, "blank-clauses/1/then word-dice less-by more-at-most more-at-most");
        QCOMPARE(sentenceOf(app), "Across a hexside between E6–E8 and D5–D8, units and leaders must stop. "
                                  "Across a hexside between E6–E8 and D5–D8, units roll at most 2 dice.");
        QCOMPARE(problemsOf(app), "");
    }

    void duskIsBuiltAndRefereed() {
        tests::Driver app;
        beginRule(app, "turn-start");
        app.click("blank-clauses/0/if");
        QVERIFY(app.find("word-turn") != nullptr && app.find("word-who") == nullptr);
        clicks(
            app,
            "show-rules blank-clauses/0/then word-roll more-dice blank-clauses/0/then word-branch "
            "blank-clauses/0/then/1/branch/if word-alike blank-clauses/0/then/1/branch/then word-set-counter "
            "blank-clauses/0/then word-branch blank-clauses/0/then/2/branch/if word-counter "
            "more-at-least more-at-least more-at-least blank-clauses/0/then/2/branch/then word-end");
        QCOMPARE(sentenceOf(app),
                 "As a turn starts: that side rolls 2 dice; if 2 dice match, the count of “count” "
                 "goes up by 1; if the count of “count” is at least 3, the battle is drawn.");
        app.click("try");
        app.type("ff");
        QCOMPARE(app.entry("counter.count"), "all:1");
    }

    void aTypeOfOnesOwnIsMadeInTheFormAndPlacedFromThePalette() {
        tests::Driver app;
        app.workspace().open("ford");
        clicks(app, "show-armies words-types/0/like word-heavy-infantry more-types/0/dice "
                    "words-types/0/hits-on-swords word-no");
        const OwnUnitType type = app.scenario().unitTypes.at(0);
        QVERIFY(type.details.has("hits-on-swords") && !type.details.flag("hits-on-swords"));
        app.click("show-palette");
        app.click("unit/" + QString::fromStdString(type.id));
        app.clickHex("D7");
        QCOMPARE(app.scenario().armies[0].units.back().type, type.id);
        QCOMPARE(problemsOf(app), "");
    }

    void everyExampleIsOnOfferAndFitsAnotherBattle() {
        tests::Driver app;
        for (const QFileInfo& file : QDir("examples/house-rules").entryInfoList({"*.yaml"})) {
            const Scenario example = *files::openScenario(file.filePath()).scenario;
            app.workspace().open(example.system == "gboh" ? "sipontum" : "ford");
            clicks(app, "show-rules add-rule");
            app.type(QString::fromStdString(example.title));
            app.click("kind-example/" + file.baseName());
            QCOMPARE(app.scenario().unitTypes.size(), example.unitTypes.size());
            QCOMPARE(app.scenario().rules.size(), example.rules.size());
            QVERIFY2(!hasErrors(files::readScenario(app.workspace().document().text().toUtf8()).problems),
                     qPrintable(file.baseName() + ' ' + problemsOf(app)));
            app.press(Qt::Key_Z, Qt::ControlModifier);
        }
    }
};

const acies::tests::Suite<HouseWindowTest> suite("house_window_test");

} // namespace house_window_test

#include "house_window_test.moc"
