// The window with two phones in a real browser, and the club room.
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTcpSocket>
#include <QTest>

using namespace acies;

namespace {

class TwoPhones {
public:
    TwoPhones() {
        m_node.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_node.start("node", {"tests/phones/two_phones.js"});
    }
    ~TwoPhones() {
        m_node.closeWriteChannel();
        m_node.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(TwoPhones)

    /// The window goes on serving while it waits.
    bool step(int phone, const char* name, const QString& argument) {
        m_node.write(QJsonDocument(QJsonArray{phone, name, argument}).toJson(QJsonDocument::Compact) + '\n');
        return QTest::qWaitFor(
                   [this] { return m_node.canReadLine() || m_node.state() == QProcess::NotRunning; }, 60'000) &&
               m_node.readLine() == "done\n";
    }

    /// Each scans its code off the screen.
    bool sitAt(tests::Driver& app) {
        app.click("phones");
        app.click("network-own");
        bool isSeated = true;
        for (const int seat : {0, 1}) {
            app.click("seat-" + QString::number(seat));
            app.view().grabWindow().save(app.path("screen.png"));
            QProcess camera;
            camera.start("zbarimg", {"-q", "--raw", app.path("screen.png")});
            camera.waitForFinished();
            link = QString::fromUtf8(camera.readAllStandardOutput()).trimmed();
            isSeated = isSeated && link == app.textOf("link") && step(seat, "open", link);
        }
        app.click("close-phones");
        return isSeated;
    }

    QString link;

private:
    QProcess m_node;
};

bool listensAt(const QUrl& link) {
    QTcpSocket socket;
    socket.connectToHost(link.host(), link.port());
    return socket.waitForConnected();
}

} // namespace

class PhonesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aCombatInAncients() {
        tests::Driver app;
        TwoPhones phones;
        app.workspace().open("tests/phones/skirmish.yaml", window::Workspace::InReferee);
        QVERIFY(!app.workspace().phones().host().isListening());
        QVERIFY(phones.sitAt(app));
        QCOMPARE(app.textOf("phones"), "Phones on");
        app.clickHex("D7");
        app.clickHex("E7");
        QVERIFY(phones.step(1, "press", "Stand") && phones.step(1, "press", "Let the dice count"));
        for (const char* face : {"Green", "Sword", "Red", "Blue", "Blue"})
            QVERIFY(phones.step(0, "roll", face));
        QTRY_COMPARE(app.entry("d.blocks"), "2");
        QVERIFY(app.shows("Take 2 blocks off"));

        // The laptop restarts between the attack and the battle back.
        app.restart();
        QVERIFY(!listensAt(phones.link));
        app.click("room-2");
        for (const char* button : {"phones", "network-own", "close-phones"})
            app.click(button);
        app.type("rs");
        for (const int phone : {0, 1})
            QVERIFY(phones.step(phone, "sees", "Take 1 block off"));
        QCOMPARE(app.entry("a.blocks"), "3");

        for (const char* button : {"phones", "seat-1", "withdraw"})
            app.click(button);
        QVERIFY(app.textOf("link") != phones.link && phones.step(1, "sees", "This code opens no seat"));
        app.click("stop-phones");
        QVERIFY(!listensAt(phones.link));
        QCOMPARE(app.textOf("phones"), "Phones…");
    }

    void aShockInGreatBattles() {
        tests::Driver app;
        TwoPhones phones;
        app.workspace().open("tests/phones/shock.yaml", window::Workspace::InReferee);
        app.workspace().preferences()->setProperty("language", "fr");
        QVERIFY(phones.sitAt(app));
        QVERIFY(phones.step(1, "tap", "2120") && phones.step(1, "sees", "Now pick") &&
                phones.step(1, "tap", "2020"));
        QVERIFY(phones.step(0, "sees", "Waiting for: Epirotes"));
        // Neither the window nor the saved log takes up the phone's language.
        QVERIFY(!app.shows("Roll the d10") &&
                !app.workspace().referee().table().record().bytes().contains(" the "));
        app.type("5");
        for (const int phone : {0, 1})
            QVERIFY(phones.step(phone, "sees", "2 hits"));
        QCOMPARE(app.entry("a.hits") + app.entry("d.hits"), "22");
    }

    void theCardsArePrintedOnceTheNetworkIsPicked() {
        tests::Driver app;
        app.click("room-4");
        app.click("players");
        for (const char* name : {"Alpha", "Bravo"}) {
            app.type(name);
            app.press(Qt::Key_Return);
        }
        for (const char* button : {"add-battle", "pick-The Ford", "pair", "print-cards", "network-own"})
            app.click(button);
        QWidget* dialog = QApplication::activeModalWidget();
        QVERIFY(dialog != nullptr && dialog->inherits("QPrintDialog"));
        dialog->close();
        QVERIFY(app.find("close-phones") == nullptr);
    }

    void anEveningIsRunFromTheClubRoom() {
        tests::Driver app;
        app.click("room-4");
        app.click("players");
        for (const char* name : {"Alpha", "Bravo", "Charlie"}) {
            app.type(name);
            app.press(Qt::Key_Return);
        }
        for (const char* button : {"add-battle", "pick-The Ford", "pair"})
            app.click(button);
        QCOMPARE(app.textOf("round"), "Round 1: The Ford");
        QVERIFY(app.shows("Charlie has a bye"));
        app.fill("score-0-0", "2");
        app.fill("score-0-1", "5");
        app.click("won-0-1");
        QCOMPARE(app.textOf("standing-1-1"), "Bravo");
        app.click("pair");

        app.restart();
        app.click("room-4");
        QCOMPARE(app.textOf("round"), "Round 1, return game: The Ford");
        app.click("standings-csv");
        app.answerFileDialog(app.path("standings.csv"));
        QVERIFY(tests::contentsOf(app.path("standings.csv")).contains("2,Bravo,2,1,0,0,5,2"));
        app.click("go-0");
        QCOMPARE(app.workspace().referee().label().mid(0, 3), QStringList({"Table 1", "Bravo", "Alpha"}));
    }
};

namespace phones_window_test {
const tests::Suite<PhonesWindowTest> suite("phones_window_test");
}

#include "phones_window_test.moc"
