#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QApplication>
#include <QPrintDialog>
#include <QPrinter>
#include <QProcess>
#include <QTest>

namespace print_test {

using namespace acies;

namespace {

QString asked(const QString& tool, const QStringList& arguments) {
    QProcess reader;
    reader.start(tool, arguments);
    return reader.waitForFinished() ? QString(reader.readAllStandardOutput()).simplified() : QString();
}

int pagesShown(tests::Driver& app) {
    return app.find("pages")->property("count").toInt();
}

} // namespace

class PrintTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewFollowsTheChoicesAndThePrinterGetsItsPages() {
        tests::Driver app;
        app.workspace().open("po-river", window::Workspace::InPrint);
        app.click("part-aids");
        QCOMPARE(pagesShown(app), 2);
        app.click("part-setup");
        app.click("letter");
        app.click("black");
        QCOMPARE(pagesShown(app), 1);

        app.click("print");
        QPrintDialog* dialog = nullptr;
        for (QWidget* widget : QApplication::topLevelWidgets())
            dialog = dialog != nullptr ? dialog : qobject_cast<QPrintDialog*>(widget);
        QVERIFY(dialog != nullptr);
        // The dialog's own accept() would choose a printer, of which there may be none.
        dialog->printer()->setOutputFileName(app.path("printed.pdf"));
        emit dialog->accepted();
        dialog->close();
        QVERIFY(asked("pdftotext", {app.path("printed.pdf"), "-"}).contains("Pick list"));
        const QString facts = asked("pdfinfo", {app.path("printed.pdf")});
        QVERIFY(facts.contains("Pages: 1") && facts.contains("612 x 792"));
    }

    void aClubNightIsPackedWithNoScenarioOpen() {
        tests::Driver app;
        app.click("room-3");
        QCOMPARE(pagesShown(app), 0);
        app.click("tables-Po River-more");
        app.click("tables-Po River-more");
        app.click("tables-Sipontum-more");
        // Two tables of Ancients cannot share one box's board, deck and dice.
        QCOMPARE(app.textOf("print-warning"), "The inventory is short of 3 items.");
        app.click("inventory");
        for (const char* field : {"field-boards", "field-decks", "field-dice"})
            app.fill(field, "2");
        app.click("inventory-close");
        QVERIFY(app.find("print-warning") == nullptr);
        app.click("inventory");
        app.fill("field-hill", "8");
        app.click("inventory-close");
        QCOMPARE(app.textOf("print-warning"), "The inventory is short of 1 item.");
        app.click("tables-Po River-less");
        app.click("tables-Po River-less");
        app.click("tables-Po River-more");
        app.click("tables-Po River-more");
        QVERIFY(app.shows("Table 1: Sipontum") && app.shows("Tables 2–3: Po River"));
        QCOMPARE(app.textOf("page-count"), QString("%1 pages").arg(pagesShown(app)));
        app.click("pack-name");
        app.type("Winter Cup");
        app.click("export-pdf");
        app.answerFileDialog(app.path("night"));
        const QString text = asked("pdftotext", {"-raw", app.path("night.pdf"), "-"});
        QVERIFY(text.contains("Tiles: hill 10 8 ▲ 2") && text.contains("Table 1: Sipontum") &&
                text.startsWith("Winter Cup") && text.contains("Score slips"));
    }

    void aBattleFromTheLibraryIsPrintedAlone() {
        tests::Driver app;
        app.click("room-3");
        app.click("room-0");
        app.click("print-ford");
        QCOMPARE(pagesShown(app), 4);
    }

    void aCharacterThatWillNotPrintIsPointedOut() {
        tests::Driver app;
        app.workspace().open(tests::written(app.path("odd.yaml"),
                                            "format: 1\ntitle: <b>\xf3\xbf\xbf\xbd\narmies: {a: {}, b: {}}\n"),
                             window::Workspace::InPrint);
        app.click("letter");
        QVERIFY(app.textOf("print-warning").startsWith("No installed font"));
    }
};

const acies::tests::Suite<PrintTest> suite("print_test");

} // namespace print_test

#include "print_test.moc"
