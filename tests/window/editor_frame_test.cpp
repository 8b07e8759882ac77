// What surrounds the editor's map: tools, palette, panel, status line and manual.
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QApplication>
#include <QLineEdit>
#include <QQuickWindow>
#include <QSignalSpy>
#include <QTest>
#include <QTextBlock>

namespace editor_frame_test {

using namespace acies;

namespace {

QString toolsChecked(tests::Driver& app) {
    QStringList found;
    for (const char* name : {"select", "pan", "picker", "brush", "line", "fill", "erase"})
        if (app.find(name)->property("checked").toBool())
            found << name;
    return found.join(' ');
}

QStringList kindsFound(tests::Driver& app, const QString& words) {
    app.click("add-rule");
    app.type(words);
    QStringList kinds;
    const auto* rows = app.workspace().editor().ruleList().property("kinds").value<ui::RowModel*>();
    for (int row = 0; row < rows->count(); ++row)
        kinds << rows->data(rows->index(row), Qt::UserRole).value<editor::KindRow>().kind;
    if ((app.find("no-kinds") != nullptr) != kinds.isEmpty())
        qWarning() << "the message does not fit the list";
    app.press(Qt::Key_Escape);
    return kinds;
}

manual::ManualBrowser* browserShown() {
    for (const QWidgetList windows = QApplication::topLevelWidgets(); const QWidget* window : windows)
        if (auto* browser = window->findChild<manual::ManualBrowser*>();
            browser != nullptr && window->isVisible())
            return browser;
    return nullptr;
}

} // namespace

class EditorFrameTest : public QObject {
    Q_OBJECT

private slots:
    void oneToolIsInHandAtATime() {
        tests::Driver app;
        app.fromFileMenu("new");
        QCOMPARE(toolsChecked(app), "select");
        app.click("terrain/marsh");
        QCOMPARE(toolsChecked(app), "brush");
        app.type("fe");
        QCOMPARE(toolsChecked(app), "erase");
        app.click("line");
        QCOMPARE(toolsChecked(app), "line");
        app.drag({"C1", "C3"});
        QCOMPARE(app.scenario().map.at(app.hex("C2")).kind, "marsh");
    }

    void thePaletteIsSearchedAndFolded() {
        tests::Driver app;
        app.fromFileMenu("new");
        app.click("fold-terrain");
        QVERIFY(app.find("terrain/forest") == nullptr && app.find("unit/auxilia") != nullptr);
        app.click("palette-search");
        app.type("CAV heavy");
        QVERIFY(app.find("unit/auxilia") == nullptr);
        app.press(Qt::Key_Return);
        app.clickHex("C4");
        QCOMPARE(app.scenario().armies[0].units.at(0).type, "heavy-cavalry");
    }

    void theStatusLineNamesWhatIsUnderThePointer() {
        tests::Driver app;
        app.workspace().open("numistro");
        app.clickHex("H2");
        QCOMPARE(app.textOf("pointed-at").simplified(),
                 "H2 · Hill · Carthaginian Army, medium cavalry, 3 blocks");
    }

    void theMapKeepsItsPlaceUntilThePanelFolds() {
        tests::Driver app;
        app.fromFileMenu("new");
        const QSizeF before = app.find("editor-board")->size();
        QVERIFY(before.width() * before.height() > 0.5 * app.view().width() * app.view().height());
        QVERIFY(app.find("problems") == nullptr);
        app.click("unit/auxilia");
        app.clickHex("C4");
        QVERIFY(app.textOf("first-problem").contains("has no units"));
        app.click("all-problems");
        QCOMPARE(app.find("editor-board")->size(), before);
        app.press(Qt::Key_F9);
        QVERIFY(app.find("editor-board")->width() > before.width() + 300);
        app.click("show-rules");
        QVERIFY(app.find("add-rule") != nullptr);
    }

    void anEditLeavesNothingStaleOnTheMap() {
        for (const auto& [battle, tool, hex] :
             {std::tuple("nepheris", "unit/auxilia", "2/A1"), std::tuple("nepheris", "terrain/camp", "1/C2"),
              std::tuple("ford", "unit/leader", "C7"), std::tuple("sipontum", "terrain/roman", "2224")}) {
            tests::Driver app;
            app.workspace().open(battle);
            app.click(tool);
            app.clickHex(hex);
            QVERIFY(app.workspace().document().isModified());
            const QImage patched = app.view().grabWindow();
            app.workspace().editor().canvas().showDraft();
            const QImage whole = app.view().grabWindow();
            int differing = 0;
            for (int y = 0; y < whole.height(); ++y)
                for (int x = 0; x < whole.width(); ++x)
                    differing += std::abs(qGray(whole.pixel(x, y)) - qGray(patched.pixel(x, y))) > 40 ? 1 : 0;
            QVERIFY2(differing < 10, qPrintable(QString("%1: %2").arg(tool).arg(differing)));
        }
    }

    void problemsFollowAnEditWithoutBeingAskedFor() {
        tests::Driver app;
        app.workspace().open("ford");
        editor::Document& document = app.workspace().document();
        QSignalSpy checks(&document, &editor::Document::checked);
        QTRY_COMPARE(checks.size(), 1);
        Scenario crowded = app.scenario();
        crowded.armies[0].units[0].at = crowded.armies[0].units[1].at;
        QVERIFY(document.edit(crowded) && document.shownProblems().empty());
        QTRY_VERIFY(hasErrors(document.shownProblems()));
        // One who asks is never told of an earlier version.
        document.undo();
        QVERIFY(document.isPlayable());
    }

    void aRuleIsFoundByWhatItIsFor() {
        tests::Driver app;
        app.workspace().open("ford");
        app.click("show-rules");
        for (const char* word : {"zone", "objective"}) {
            const QStringList kinds = kindsFound(app, word);
            QVERIFY2(kinds.contains("hold-hexes") && kinds.contains("take-hex") && kinds.contains("mission"),
                     word);
        }
        // Three bundled battles have it with the same settings.
        QCOMPARE(kindsFound(app, "outflanking").filter(QRegularExpression("po-river|nepheris|valentia")).size(),
                 1);
        QVERIFY(kindsFound(app, "zeppelin").isEmpty());
    }

    void aRuleSaysWhatItLacksAndAListTakesEnter() {
        tests::Driver app;
        app.workspace().open("ford");
        app.click("show-rules");
        app.click("add-rule");
        app.type("irreplaceable");
        app.press(Qt::Key_Return);
        QVERIFY(app.textOf("first-problem").startsWith("In the rule “Irreplaceable leader”: "));
        QVERIFY(app.shows("(required)"));
        app.click("words-leaders");
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Escape);
        QVERIFY(!app.shows("(required)") && app.find("problems") == nullptr);
    }

    void aTranslationIsTypedInTheWindow() {
        tests::Driver app;
        app.workspace().open(tests::written(
            app.path("mine.yaml"), "format: 1\ntitle: The Hill\narmies: {a: {name: Rome/Latium}, b: {}}\n"));
        app.click("show-languages");
        app.click("translate-de");
        app.fill("field-title", "Der Berg");
        app.fill("field-name-0", "Rom");
        app.click("translate-fr");
        QCOMPARE(app.textOf("field-title"), "");
        app.press(Qt::Key_S, Qt::ControlModifier);
        const auto saved = files::openScenario(app.path("mine.yaml")).scenario->translations;
        QVERIFY(saved == (std::map<std::string, Translation>{
                             {"de", {{{"title", "Der Berg"}}, {{"Rome/Latium", "Rom"}}}}}));
    }

    void theManualOpensFromTheHelpMenu() {
        tests::Driver app;
        app.click("menu-help");
        app.click("manual-first-combat");
        manual::ManualBrowser* browser = browserShown();
        QVERIFY(browser != nullptr && browser->toPlainText().startsWith("Referee a first combat"));
        QVERIFY(!browser->document()
                     ->resource(QTextDocument::ImageResource, QUrl("pictures/referee.png"))
                     .value<QImage>()
                     .isNull());
        emit browser->anchorClicked(QUrl("https://example.org/"));
        QCOMPARE(browser->source().fileName(), "first-combat.md");
        emit browser->anchorClicked(QUrl("refereeing.md#keys"));
        QCOMPARE(browser->cursorForPosition({40, 12}).block().text(), "Keys");

        auto* search = browser->window()->findChild<QLineEdit*>();
        QTest::keyClicks(search, "ENCRYPTED phones");
        QTest::keyClick(search, Qt::Key_Return);
        QVERIFY(browser->toPlainText().contains("Phones") && !browser->toPlainText().contains("Printing"));
    }
};

const acies::tests::Suite<EditorFrameTest> suite("editor_frame_test");

} // namespace editor_frame_test

#include "editor_frame_test.moc"
