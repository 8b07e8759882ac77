// Other tools' files, other programs' changes, and disks that fail.
#include "app/home/file_lock.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QTest>

namespace files_window_test {

using namespace acies;
using tests::contentsOf;
using tests::Driver;
using tests::written;
using window::Workspace;

namespace {

void choose(Driver& driver, const char* entry, const QString& path) {
    driver.fromFileMenu(entry);
    driver.answerFileDialog(path);
}

QString dismissed(Driver& driver) {
    const QString trouble = driver.textOf("trouble");
    driver.click("trouble-close");
    return trouble;
}

void put(referee::Referee& referee, const char* piece, const char* hex) {
    referee.seat().give({referee.battle().lexicon().answerFrom({"put", piece, hex}).value()});
}

} // namespace

class FilesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void tilesAreMatchedInADialog() {
        Driver driver;
        driver.workspace().open("ford");
        choose(driver, "export-map", driver.path("ford.tmx"));
        QVERIFY(dismissed(driver).contains("Not carried: armies"));
        const Scenario before = driver.scenario();
        written(driver.path("ford.tmx"),
                contentsOf(driver.path("ford.tmx")).replace("\"forest\"", "\"jungle\""));
        choose(driver, "import-map", driver.path("ford.tmx"));
        QVERIFY(driver.shows("jungle: 3 hexes"));
        driver.click("tile-2");
        driver.click("pick-Broken ground");
        driver.click("import-replace");
        QCOMPARE(std::ranges::count(driver.scenario().map.ground, "broken",
                                    [](const auto& one) { return one.second.kind; }),
                 3);
        QVERIFY(driver.scenario().armies == before.armies);

        driver.workspace().open(driver.path("ford.tmx"));
        driver.click("import-new");
        QVERIFY(driver.workspace().document().isModified() && driver.scenario().armies[0].units.empty());
    }

    void rostersAndForceListsComeIn() {
        Driver driver;
        driver.workspace().open("ford");
        choose(driver, "import-roster",
               written(driver.path("gauls.csv"), "Army;Type;Hex;Notes\nCarthage;Warriors;I1-I3;fierce\n"));
        QVERIFY(dismissed(driver).contains("the column “Notes” means nothing here"));
        QCOMPARE(driver.scenario().armies[1].units.size(), 3);

        driver.click("menu-edit");
        driver.click("paste-list");
        driver.type("x2 Light Infantry, x1 Medium Cavalry x1 Leader (Tribunes)");
        QVERIFY(driver.shows("4 pieces at"));
        driver.click("paste-apply");
        QCOMPARE(driver.scenario().armies[0].units.size(), 15);
        QVERIFY(driver.workspace().document().isPlayable());
    }

    void aHugePictureIsRefusedByItsHeader() {
        Driver driver;
        driver.workspace().open("ford");
        written(driver.path("map.png"), "P4 20000 20000 ");
        driver.click("menu-view");
        driver.click("trace");
        driver.answerFileDialog(driver.path("map.png"));
        QVERIFY(dismissed(driver).contains("limit of 25 megapixels"));
    }

    void workStaysOpenWhenItsFileAndFolderVanish() {
        Driver driver;
        QDir().mkpath(driver.path("stick"));
        const QString path = written(driver.path("stick/ford.yaml"), contentsOf("scenarios/ford.yaml"));
        driver.workspace().open(path);
        QDir(driver.path("stick")).removeRecursively();
        QTRY_VERIFY(driver.textOf("trouble").contains("moved or deleted"));
        driver.click("trouble-close");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(dismissed(driver).startsWith("Nothing was saved."));
        QVERIFY(driver.workspace().document().isModified());
        QDir().mkpath(driver.path("stick"));
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentsOf(path), contentsOf("scenarios/ford.yaml"));
    }

    void twoCopiesKeepOutOfEachOthersDrafts() {
        Driver driver;
        Workspace other;
        driver.workspace().document().adopt(contentsOf("scenarios/ford.yaml") + "# mine\n");
        other.document().adopt(contentsOf("scenarios/ford.yaml") + "# yours\n");
        const QString mine = home::draftsFolder().filePath("the-ford-1.yaml");
        QVERIFY(contentsOf(mine).endsWith("# mine\n") && home::draftsFolder().exists("the-ford-2.yaml"));
        driver.click("room-0");
        QVERIFY(!driver.shows("Recover"));
        other.open(mine);
        other.document().close();
        QVERIFY(contentsOf(mine).endsWith("# mine\n"));
    }

    void twoCopiesKeepOutOfEachOthersBattles() {
        Driver driver;
        driver.workspace().open("ford", Workspace::InReferee);
        put(driver.workspace().referee(), "rome-1", "A1");
        const QString path = driver.workspace().referee().table().path();
        const QByteArray before = contentsOf(path);
        Workspace other;
        other.open(path);
        put(other.referee(), "rome-1", "A2");
        QVERIFY(other.messages().trouble().contains("another window of Acies"));
        QCOMPARE(contentsOf(path), before);
        QCOMPARE(contentsOf(other.referee().table().path()), other.referee().table().record().bytes());

        // One that takes no lock, such as a copy on another machine, is noticed by what it writes.
        written(path, before + "# theirs\n");
        put(driver.workspace().referee(), "rome-1", "A3");
        QVERIFY(dismissed(driver).contains("left as it is"));
        QCOMPARE(contentsOf(path), before + "# theirs\n");
        QCOMPARE(contentsOf(driver.workspace().referee().table().path()),
                 driver.workspace().referee().table().record().bytes());
    }

    void aBattleThatCannotBeSavedIsNotClosedUnawares() {
        Driver driver;
        driver.workspace().open("ford", Workspace::InReferee);
        put(driver.workspace().referee(), "rome-1", "A1");
        home::battlesFolder().removeRecursively();
        put(driver.workspace().referee(), "rome-1", "A2");
        QVERIFY(dismissed(driver).contains("not being saved"));
        QVERIFY(!driver.workspace().mayQuit());
        QVERIFY(dismissed(driver).contains("Save a copy"));
        // That warning does not cover what is played after it.
        put(driver.workspace().referee(), "rome-1", "A3");
        QVERIFY(!driver.workspace().mayQuit());
        QVERIFY(dismissed(driver).contains("Save a copy"));
        home::battlesFolder();
        QVERIFY(driver.workspace().mayQuit());
        QCOMPARE(contentsOf(driver.workspace().referee().table().path()),
                 driver.workspace().referee().table().record().bytes());
    }
};

const acies::tests::Suite<FilesWindowTest> suite("files_window_test");

} // namespace files_window_test

#include "files_window_test.moc"
