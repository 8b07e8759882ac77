// An event's file, its pairings and its standings.
#include "app/club/evening.h"
#include "app/club/pairing.h"
#include "app/club/standings.h"
#include "app/text/language.h"
#include "model/files/event/event_file.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>
#include <random>
#include <set>

using namespace acies;

namespace {

files::ClubEvent sampleEvent() {
    Problems problems;
    return files::readEvent(tests::contentsOf("tests/formats/event-1.yaml"), problems).value();
}

files::ClubEvent eventFor(int players, int battles) {
    files::ClubEvent event{.battles = Words(battles, "ford"), .hasReturnGames = false};
    for (int player = 0; player < players; ++player)
        event.players.push_back("P" + std::to_string(player));
    return event;
}

} // namespace

class ClubTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::useLanguage("en"); }

    void theSampleOpensWhole() {
        const files::ClubEvent event = sampleEvent();
        QCOMPARE(event.date, "2026-12-04");
        QCOMPARE(event.play, files::Play::Dealt);
        QVERIFY(event.rounds.at(0).games.at(0) ==
                files::ClubGame({{"Alpha", "Bravo"}, files::GameResult{{5, 3}, 0}, "the-ford-1.yaml"}));
        QVERIFY(event.rounds[1].isReturn && !event.rounds[1].games.at(1).result);
        QCOMPARE(files::writeEvent(event).value(), tests::contentsOf("tests/formats/event-1.yaml"));
    }

    void standingsGoByPointsAndThenByDifference() {
        QStringList lines;
        for (const club::Standing& one : club::standingsOf(sampleEvent()))
            lines << QString("%1 %2 %3 %4:%5")
                         .arg(one.place)
                         .arg(one.player.c_str())
                         .arg(one.points())
                         .arg(one.scored)
                         .arg(one.conceded);
        QCOMPARE(lines, QStringList({"1 Echo 4 0:0", "2 Bravo 2 8:6", "3 Alpha 2 6:8", "4 Charlie 1 4:4",
                                     "4 Delta 1 4:4"}));
    }

    void winnersMeetWinnersAndTheReturnGameSwapsSides() {
        files::ClubEvent event = eventFor(4, 2);
        event.rounds.push_back(club::nextRound(event).value());
        event.rounds[0].games.at(0).result = {{1, 5}, 1};
        event.rounds[0].games.at(1).result = {{5, 0}, 0};
        // P2 leads, but has had the first army already.
        QVERIFY(club::nextRound(event)->games.at(0) == files::ClubGame({{"P1", "P2"}}));
        event.hasReturnGames = true;
        QVERIFY(club::nextRound(event)->games ==
                std::vector<files::ClubGame>({{{"P1", "P0"}}, {{"P3", "P2"}}}));
    }

    void noOneMeetsTwiceOrHasTwoByes() {
        std::mt19937 random(1);
        for (const int players : {2, 3, 4, 5, 6, 7, 8, 9, 12, 64}) {
            for (int trial = 0; trial < 10; ++trial) {
                const int possible = players - 1 + players % 2;
                files::ClubEvent event = eventFor(players, std::min(possible, 9));
                std::set<std::set<std::string>> met;
                while (club::battlesLeft(event) > 0) {
                    files::Round& round = event.rounds.emplace_back(club::nextRound(event).value());
                    std::set<std::string> seated{round.bye};
                    for (files::ClubGame& game : round.games) {
                        QVERIFY(met.insert({game.players[0], game.players[1]}).second);
                        seated.insert(game.players.begin(), game.players.end());
                        game.result = {{static_cast<int>(random() % 6), 3}, static_cast<int>(random() % 2)};
                    }
                    QVERIFY(round.bye.empty() || met.insert({round.bye}).second);
                    QCOMPARE(std::ssize(seated), players + 1 - players % 2);
                }
                event.battles.emplace_back("ford");
                QVERIFY(possible > 9 || !club::nextRound(event));
            }
        }
    }

    void slipsAreNamedWithTheirPlace_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("key");
        const auto game = [](const char* entry) {
            return "players: [A, B]\nrounds: [{battle: ford, games: [" + QByteArray(entry) + "]}]";
        };
        QTest::newRow("same name") << QByteArray("\nplayers: [A, a]") << "event.same-name";
        QTest::newRow("too many") << "\nbattles: [" + QByteArray("ford, ").repeated(20) + "ford]"
                                  << "event.too-many";
        QTest::newRow("one player") << game("{players: [A]}") << "event.not-two";
        QTest::newRow("against itself") << game("{players: [A, a]}") << "event.twice";
        QTest::newRow("score alone") << game("{players: [A, B], score: [5, 1]}") << "event.winner";
        QTest::newRow("another's win") << game("{players: [A, B], winner: C}") << "event.winner";
        QTest::newRow("won and drawn") << game("{players: [A, B], winner: A, drawn: true}") << "event.winner";
    }
    void slipsAreNamedWithTheirPlace() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, key);
        Problems problems;
        QVERIFY(!files::readEvent("format: 1\n" + text + '\n', problems));
        QCOMPARE(problems.front().key.text(), key.toStdString());
        QCOMPARE(problems.front().place.line, 3);
    }

    void whatIsTypedIntoTheFileMeanwhileIsKept() {
        const QTemporaryDir folder;
        qputenv("XDG_DATA_HOME", folder.path().toUtf8());
        const QByteArray head = "# Bring dice.\r\nformat: 1\r\nevent: 'No: 7'\r\nvenue: The hall\r\nbattles: "
                                "ford\r\nplayers:\r\n  - '007' # Late.\r\n  - \"no\"\r\n";
        const QString path = tests::written(folder.filePath("event.yaml"), head);
        table::Tables tables;
        const gboh::Charts charts;
        club::Evening evening(tables, charts, nullptr);
        Problems problems;
        QVERIFY(evening.open(path, problems));
        QVERIFY(!club::Evening(tables, charts, nullptr).open(path, problems));
        tests::written(path, head + "  - Third\r\n  - Fourth\r\n");
        QCOMPARE(evening.pairNextRound(), "");
        QCOMPARE(tables.count(), 2);
        for (const QList<QByteArray> lines = head.split('\n'); const QByteArray& line : lines)
            QVERIFY(tests::contentsOf(path).contains(line));
        QVERIFY(tables.at(0).record().label().players == std::to_array<std::string>({"007", "no"}));

        const QByteArray broken = tests::contentsOf(path) + "players: [\r\n";
        tests::written(path, broken);
        QVERIFY(evening.setResult(0, 0, files::GameResult{}).contains("error"));
        QCOMPARE(tests::contentsOf(path), broken);
    }
};

namespace club_test {
const tests::Suite<ClubTest> suite("club_test");
}

#include "club_test.moc"
