// Plays up to each picture of the manual. With ACIES_UPDATE set, it takes them.
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QQuickWindow>
#include <QTest>

namespace pictures_test {

using acies::tests::Driver;

namespace {

void take(Driver& app, const QString& name) {
    const QString path = "docs/pictures/" + name + ".png";
    QTest::mouseMove(&app.view(), {1, 1});
    if (qEnvironmentVariableIsSet("ACIES_UPDATE"))
        QVERIFY(app.view().grabWindow().convertToFormat(QImage::Format_RGB32).save(path, "PNG", 0));
    QCOMPARE(QImage(path).size(), app.view().size());
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void referee() {
        Driver app;
        app.click("referee-po-river");
        app.drag({"B6", "F7"});
        app.clickHex("G7");
        app.type("ssbgb");
        app.type("hg");
        QTRY_VERIFY(app.shows("Roll 5 dice"));
        take(app, "referee");
    }

    void editor() {
        Driver app;
        app.fromFileMenu("new");
        app.click("terrain/hill");
        app.drag({"E5", "E9"});
        app.click("terrain/forest");
        app.drag({"F1", "E1", "E2", "D1"});
        app.click("unit/medium-infantry");
        app.drag({"B5", "B8"});
        app.click("unit/light-cavalry");
        app.clickHex("B2");
        app.clickHex("B11");
        app.click("unit/leader");
        app.clickHex("B6");
        app.fill("field-name", "Consul");
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.press(Qt::Key_M, Qt::ShiftModifier);
        QCOMPARE(app.scenario().armies[1].units.size(), 6);
        app.press(Qt::Key_Escape);
        QVERIFY(app.find("problems") == nullptr);
        take(app, "editor");
    }

    void rule() {
        Driver app;
        app.workspace().open("ford");
        const auto clicks = [&app](const QString& names) {
            for (const QString& name : names.split(' '))
                app.click(name);
        };
        clicks("show-rules add-rule");
        app.type("house rule");
        app.press(Qt::Key_Return);
        clicks("blank-clauses word-always blank-clauses/0/if word-who words-who/types word-foot show-rules "
               "show-more "
               "words-who/state word-moved show-rules blank-clauses/0/if word-turn");
        app.fill("field-at-least", "8");
        clicks("blank-clauses/0/then word-dice less-by less-by");
        QVERIFY(app.shows("From turn 8, foot units that have moved roll 1 die fewer."));
        for (QQuickItem* item : app.visibleItems())
            if (item->inherits("QQuickFlickable"))
                item->setProperty("contentY", 0);
        take(app, "rule");
    }

    void club() {
        Driver app;
        app.click("room-4");
        app.click("players");
        for (const char* name : {"Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot"}) {
            app.type(name);
            app.press(Qt::Key_Return);
        }
        for (const char* button : {"add-battle", "pick-The Ford", "add-battle", "pick-Po River", "pair"})
            app.click(button);
        app.fill("score-0-0", "2");
        app.fill("score-0-1", "5");
        app.click("won-0-1");
        QVERIFY(app.shows("Round 1: The Ford"));
        // It names a folder of this computer's.
        for (QQuickItem* item : app.visibleItems())
            if (item->property("text").toString().startsWith("Saved in"))
                item->setOpacity(0);
        take(app, "club");
    }

    void lab() {
        Driver app;
        app.workspace().open("po-river");
        app.click("open-lab");
        // Opening the lab starts a long run.
        app.click("lab-run");
        QTRY_COMPARE_WITH_TIMEOUT(app.textOf("lab-run"), "Run", 120'000);
        app.fill("lab-games", "200");
        app.click("lab-run");
        QTRY_VERIFY_WITH_TIMEOUT(app.textOf("lab-summary").startsWith("200 games"), 60'000);
        take(app, "lab");
    }

    void print() {
        Driver app;
        app.workspace().open("valentia", acies::window::Workspace::InPrint);
        QVERIFY(app.find("pages") != nullptr);
        take(app, "print");
    }
};

const acies::tests::Suite<PicturesTest> suite("pictures_test");

} // namespace pictures_test

#include "pictures_test.moc"
