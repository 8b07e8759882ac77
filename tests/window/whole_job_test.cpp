#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QProcess>
#include <QTest>

namespace whole_job_test {

using namespace acies;

class WholeJobTest : public QObject {
    Q_OBJECT

private slots:
    void editRefereeAndPrint() {
        tests::Driver app;
        app.click("edit-po-river");

        app.click("terrain/hill");
        app.clickHex("E3");
        app.click("select");
        app.drag({"B7", "D7", "F6"});
        app.click("show-rules");
        app.click("toggle-outflanking");
        QVERIFY(app.shows("Outflanking (off)"));
        app.click("toggle-outflanking");
        QVERIFY(!app.shows("Outflanking (off)"));

        const QString path = app.path("my battle.yaml");
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.answerFileDialog(path);
        QCOMPARE(tests::contentsOf(path), tests::contentsOf("scenarios/po-river.yaml")
                                              .replace("H1-H2, I1-I2]", "H1-H2, I1-I2, E3]")
                                              .replace("at: B6-B7}", "at: [B6, F6]}"));

        app.restart();
        app.press(Qt::Key_O, Qt::ControlModifier);
        app.answerFileDialog(path);
        QVERIFY(app.scenario().map.at(app.hex("E3")).hill);

        // The heavy infantry attacks Mago's unit. He cancels a sword and a flag, and support a second flag.
        app.click("room-2");
        app.clickHex("F6");
        app.clickHex("G7");
        QCOMPARE(app.textOf("headline"), "Roll 5 dice");
        QVERIFY(app.shows("5 dice for heavy infantry."));
        app.type("s s f f f");
        QVERIFY(app.shows("Sword: cancelled by Mago.") && app.shows("Sword: a hit."));
        QCOMPARE(app.textOf("question"), "Casualty check for Mago");
        app.click("face-helmet");
        app.type("1");
        QVERIFY(app.shows("Mago survives his check"));
        app.press(Qt::Key_Return);
        app.clickHex("H7");
        QCOMPARE(
            app.textOf("instructions"),
            "Carthaginian Army: take 1 block off the heavy infantry (no. 2 from your left), in your centre.\n"
            "Carthaginian Army: move the heavy infantry (no. 2 from your left) 1 hex back and to the left, to "
            "H7.");
        app.click("option-Stay");

        app.click("option-Rally card (Carthaginian Army)");
        QCOMPARE(app.textOf("headline"), "Roll 5 dice");
        app.type("rgbfs");
        app.clickHex("H7");
        QCOMPARE(app.textOf("instructions"), "Carthaginian Army: give 1 block back to the heavy infantry (no. "
                                             "2 from your left), in your centre.");

        app.click("log");
        QVERIFY(app.find("log-lines")->property("atYEnd").toBool() &&
                !app.find("log-lines")->property("atYBeginning").toBool());

        app.press(Qt::Key_4, Qt::ControlModifier);
        app.click("export-pdf");
        app.answerFileDialog(app.path("sheet"));
        QProcess reader;
        reader.start("pdftotext", {app.path("sheet.pdf"), "-"});
        QVERIFY(reader.waitForFinished());
        const QString text = reader.readAllStandardOutput();
        QVERIFY(text.contains("Po River") && text.contains("War council") && text.contains("Outflanking"));
    }
};

const acies::tests::Suite<WholeJobTest> suite("whole_job_test");

} // namespace whole_job_test

#include "whole_job_test.moc"
