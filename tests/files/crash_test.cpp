// Kills a process that is saving, 200 times over.
#include "app/text/event_text.h"
#include "model/analysis/players/random_play.h"
#include "model/files/battle/battle_record.h"
#include "model/files/disk/save_file.h"
#include "model/files/scenario/scenario_file.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace crash_test {

using namespace acies;
using files::BattleRecord;

namespace {

/// Saves each version of a scenario in turn, and a battle after each answer. It reports on `ready` once both
/// exist.
[[noreturn]] void saveForEver(const QDir& folder, const QList<QByteArray>& versions, BattleRecord record,
                              int seed, int ready) {
    analysis::Chance chance(seed);
    for (qsizetype saved = 0, round = 0;; ++round) {
        if (files::saveFile(folder.filePath("scenario.yaml"), versions[round % versions.size()]) ||
            files::extendFile(folder.filePath("battle.yaml"), record.bytes(), saved) ||
            (round == 0 && write(ready, "!", 1) != 1))
            _exit(1);
        saved = record.bytes().size();
        if (record.battle().prompt().kind != Prompt::Kind::Over)
            record.answer(randomAnswer(record.battle().prompt(), chance));
    }
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

private slots:
    void everyFileIsWholeAfterAKill() {
        const files::ScenarioFile ford = files::openScenario("ford");
        // Large, so that most kills fall inside a write.
        const QList<QByteArray> versions{ford.bytes + QByteArray("# first\n").repeated(100'000),
                                         ford.bytes + QByteArray("# second\n").repeated(50'000)};
        const BattleRecord start(*ford.scenario, {}, {}, text::describe);
        analysis::Chance chance(1);
        int interrupted = 0;
        for (int round = 0; round < 200; ++round) {
            const QTemporaryDir folder;
            std::array<int, 2> ready{};
            QCOMPARE(pipe(ready.data()), 0);
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0)
                saveForEver(folder.path(), versions, start, round, ready[1]);
            close(ready[1]);
            char sign = 0;
            const ssize_t heard = read(ready[0], &sign, 1);
            close(ready[0]);
            usleep(chance.below(20'000));
            kill(child, SIGKILL);
            int status = 0;
            waitpid(child, &status, 0);
            QVERIFY(heard == 1 && WIFSIGNALED(status));

            const QByteArray scenario = tests::contentsOf(folder.filePath("scenario.yaml"));
            QVERIFY(versions.contains(scenario));
            Problems problems;
            QVERIFY(BattleRecord::open(folder.filePath("battle.yaml"), text::describe, problems).has_value());
            QVERIFY(problems.empty() || (problems.size() == 1 && problems[0].key == "battle.cut-off"_say));
            interrupted += scenario == versions[1] ? 1 : 0;
        }
        QVERIFY2(interrupted > 0, "no process lived to replace its file");
    }
};

const acies::tests::Suite<CrashTest> suite("crash_test");

} // namespace crash_test

#include "crash_test.moc"
