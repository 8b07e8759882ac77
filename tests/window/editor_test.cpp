#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QDir>
#include <QTest>

namespace editor_test {

using namespace acies;

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeIsOneStepAndNoChangeIsNone() {
        tests::Driver app;
        app.fromFileMenu("new");
        app.click("terrain/forest");
        app.drag({"E5", "E6", "E7"});
        app.clickHex("E6");
        QCOMPARE(app.scenario().map.ground.size(), 3);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.scenario().map.ground.empty() && !app.workspace().document().isModified());
        app.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        app.clickHex("E5", Qt::RightButton);
        QCOMPARE(app.scenario().map.ground.size(), 2);
    }

    void piecesArePlacedMovedAndRemoved() {
        tests::Driver app;
        app.fromFileMenu("new");
        app.click("army-1");
        app.click("unit/elephant");
        app.drag({"H5", "H6"});
        app.click("unit/leader");
        app.clickHex("H5");
        app.fill("field-name", "Hanno");
        app.click("select");
        const Army& army = app.scenario().armies[1];
        app.drag({"H5", "G5"});
        QVERIFY(army.units.at(0).at == app.hex("G5") && army.leaders.at(0).at == app.hex("G5"));
        QCOMPARE(army.leaders.at(0).name, "Hanno");
        app.drag({"G5", "H6"});
        QVERIFY(app.shows("A hex holds one unit and one leader") && army.units.at(0).at == app.hex("G5"));
        app.drag({"G5", "H6"}, {}, true);
        QVERIFY(army.units.at(0).at == app.hex("G5") && army.leaders.at(0).at == app.hex("H6"));
        app.press(Qt::Key_Delete);
        QVERIFY(army.leaders.empty());
        app.clickHex("H6", Qt::RightButton);
        QCOMPARE(army.units.size(), 1);
    }

    void greatBattlesHasTheSameRulesPage() {
        tests::Driver app;
        app.workspace().open("sipontum");
        app.click("show-rules");
        app.click("tick-pursuit");
        QVERIFY(!app.scenario().settings.flag("pursuit") && app.scenario().settings.has("campaign"));
        app.click("add-rule");
        QVERIFY(app.find("kind-helmet-limit") == nullptr);
        app.type("engaged");
        app.click("kind-engaged");
        app.press(Qt::Key_F5);
        QVERIFY(app.workspace().referee().battle().gboh()->table().rules.book.engaged);
    }

    void aRuleIsAddedTunedAndKeptWhenOff() {
        tests::Driver app;
        app.click("edit-ford");
        app.click("show-rules");
        app.click("add-rule");
        app.type("helmet limit");
        app.click("kind-helmet-limit");
        app.fill("field-helmets", "12");
        QVERIFY(app.shows("Type a whole number from 0 to 9."));
        QCOMPARE(app.textOf("field-helmets"), "1");
        app.fill("field-helmets", "3");
        app.click("words-great-leaders");
        app.click("word-Maharbal");
        app.press(Qt::Key_Escape);
        QVERIFY(
            app.shows("No more than 3 helmets can hit in one roll. With Maharbal attached, the limit is 2."));
        app.click("toggle-helmet-limit");
        QVERIFY(app.workspace()
                    .document()
                    .bytesFor(app.path("x.yaml"))
                    .contains("rules:\n  - rule: helmet-limit\n    enabled: false\n    helmets: 3\n    "
                              "great-leaders: [Maharbal]\n"));
    }

    void everyRulesFormOpens() {
        tests::Driver app;
        app.workspace().open("tests/formats/scenario-1.yaml");
        app.click("show-rules");
        auto* list = app.workspace().findChild<editor::RuleList*>();
        list->form()->setProperty("showsAll", true);
        for (int index = 0; index < std::ssize(app.scenario().rules); ++index) {
            list->setProperty("current", index);
            QCOMPARE(app.textOf("field-name"), QString::fromStdString(app.scenario().rules[index].name));
        }
        QVERIFY(!app.workspace().document().isModified());
    }

    void whatIsBeingTypedIsSavedToo() {
        tests::Driver app;
        const QString path = tests::written(app.path("ford.yaml"), tests::contentsOf("scenarios/ford.yaml"));
        app.workspace().open(path);
        app.click("show-armies");
        app.click("tick-second-army/first");
        QCOMPARE(app.scenario().firstArmy(), 1);
        app.click("show-texts");
        app.click("field-title");
        app.press(Qt::Key_End);
        app.type(": again");
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(tests::contentsOf(path).contains("title: \"The Ford: again\"\n"));
    }

    void aBrokenFileIsPlacedInTheWindow() {
        tests::Driver app;
        app.workspace().open(tests::written(app.path("tab.yaml"), "format: 1\nmap:\n\tboard: wide\n"));
        QVERIFY(app.textOf("trouble").contains("tab.yaml:3:1: error: this line is indented with a tab."));
        app.click("trouble-close");
        app.workspace().open(
            tests::written(app.path("slip.yaml"),
                           tests::contentsOf("scenarios/ford.yaml").replace("at: A7", "at: B5")),
            window::Workspace::InReferee);
        QVERIFY(app.textOf("first-problem") == "Two units stand on B5.");
        app.drag({"B5", "A5"});
        QVERIFY(app.find("problems") == nullptr && app.workspace().document().isPlayable());
    }

    void workIsNotLost() {
        tests::Driver app;
        QVERIFY(QDir(app.path("")).mkdir("away"));
        const QString path =
            tests::written(app.path("away/ford.yaml"), tests::contentsOf("scenarios/ford.yaml"));
        app.workspace().open(path);
        app.drag({"A7", "A8"});
        app.press(Qt::Key_W, Qt::ControlModifier);
        app.click("cancel");
        QCOMPARE(app.scenario().title, "The Ford");

        QVERIFY(QDir(app.path("away")).removeRecursively());
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(app.textOf("trouble").contains("could not be saved") &&
                app.workspace().document().isModified());

        QTRY_VERIFY(!home::draftsFolder().isEmpty());
        app.restart();
        app.click("unfinished-0");
        QVERIFY(app.scenario().armies[0].units.at(9).at == app.hex("A8") &&
                app.workspace().document().isModified());
    }

    void aFileChangedElsewhereIsNotOverwrittenUnasked() {
        tests::Driver app;
        const QString path = tests::written(app.path("ford.yaml"), tests::contentsOf("scenarios/ford.yaml"));
        app.workspace().open(path);
        app.drag({"A7", "A8"});
        tests::written(path, "# theirs");
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.answerFileDialog(app.path("mine.yaml"));
        QCOMPARE(tests::contentsOf(path), "# theirs");
        QVERIFY(tests::contentsOf(app.path("mine.yaml")).contains("at: A8"));
    }
};

const acies::tests::Suite<EditorTest> suite("editor_test");

} // namespace editor_test

#include "editor_test.moc"
