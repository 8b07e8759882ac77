// A club's library of many battles.
#include "app/library/summary.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QDir>
#include <QTest>

using namespace acies;

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void aDateNamesItsCentury() {
        for (const auto& [date, century] : std::map<QString, int>{{"2 August 216 BC", -3},
                                                                  {"200 B.C.", -2},
                                                                  {"201 BCE", -3},
                                                                  {"149 v. Chr.", -2},
                                                                  {"75 av. J.-C.", -1},
                                                                  {"21 avril 216 av. J.-C.", -3},
                                                                  {"331 a. C.", -4},
                                                                  {"AD 9", 1},
                                                                  {"9 August 378", 4},
                                                                  {"100 d.C.", 1},
                                                                  {"Long ago", 0}})
            QCOMPARE(library::centuryOf(date), century);
    }

    void aFolderOfTwoHundredIsSearchedAndFiltered() {
        tests::Driver app;
        QVERIFY(QDir().mkpath(app.path("club/older")));
        for (int number = 0; number < 200; ++number)
            tests::written(app.path(QString("club/%1%2.yaml").arg(number % 2 == 0 ? "" : "older/").arg(number)),
                           QString("format: 1\nsystem: ancients\ntitle: Raid %1\ndate: AD %2\narmies:\n  a: "
                                   "{leaders: [{name: %3, at: A1}]}\n  b: {}\n")
                               .arg(number)
                               .arg(number + 1)
                               .arg(number == 150 ? "Vercingétorix" : "Chief")
                               .toUtf8());
        tests::written(app.path("club/ruling.yaml"), tests::contentsOf("tests/analysis/ordinary.yaml"));
        tests::written(app.path("club/broken.yaml"), "[");
        app.click("add-folder");
        app.answerFileDialog(app.path("club"));
        QTRY_COMPARE_WITH_TIMEOUT(app.textOf("battles-found"), "210 battles", 60'000);
        QCOMPARE(app.textOf("more-battles"), "Show more (198)");

        for (const char* button : {"filter-date", "pick-AD 101–200"})
            app.click(button);
        QCOMPARE(app.textOf("battles-found"), "100 battles");
        app.fill("find-battle", "raid VERCINGETORIX");
        QCOMPARE(app.textOf("battles-found"), "1 battle");
        app.click("edit-" + app.path("club/150.yaml"));
        QCOMPARE(app.scenario().title, "Raid 150");

        app.restart();
        QTRY_COMPARE_WITH_TIMEOUT(app.textOf("battles-found"), "210 battles", 60'000);
        for (const char* button : {"filter-game", "pick-Great Battles"})
            app.click(button);
        QCOMPARE(app.textOf("battles-found"), "4 battles");
        for (const char* button : {"filter-size", "pick-Up to 24 units"})
            app.click(button);
        QCOMPARE(app.textOf("battles-found"), "No battle fits.");
        app.restart();
        app.click("folder-0");
        // The one that was opened is among the recent files.
        QCOMPARE(app.textOf("battles-found"), "11 battles");
        QVERIFY(QFile::exists(app.path("club/0.yaml")));
    }
};

namespace library_test {
const tests::Suite<LibraryTest> suite("library_test");
}

#include "library_test.moc"
