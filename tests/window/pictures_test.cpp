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
        app.click("edit-numistro");
        app.click("tune-helmet-limit");
        QVERIFY(app.shows("Helmets that hit"));
        take(app, "editor");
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
