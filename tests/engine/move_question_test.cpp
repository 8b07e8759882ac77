#include "model/files/battle/charts_file.h"
#include "model/files/scenario/scenario_file.h"
#include "model/systems/move_question.h"
#include "tests/support/answers.h"
#include "tests/support/suite.h"

#include <QTest>

namespace move_question_test {

using namespace acies;

namespace {

QByteArray onBoard(const char* type, const char* rest = "") {
    return QByteArray("format: 1\narmies:\n  rome: {first: true, units: [{id: a, at: C7, type: ") + type +
           "}]}\n  carthage: {units: [{id: d, type: MI, at: F7}]}\n" + rest;
}

QByteArray greatBattles(const char* at) {
    return QByteArray("format: 1\nsystem: gboh\narmies:\n  one: {units: [{id: a, type: HI, tq: 6, size: 7, ma: "
                      "5, facing: F1, at: '") +
           at + "'}]}\n  two: {units: [{id: d, type: MI, tq: 6, size: 5, ma: 5, at: '2110'}]}\n";
}

} // namespace

class MoveQuestionTest : public QObject {
    Q_OBJECT

private slots:
    void isAskedOnlyIfItMatters_data() {
        QTest::addColumn<QByteArray>("scenario");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("action");
        // The hexes that each reply stands for, the likely one first.
        QTest::addColumn<QString>("replies");
        const auto row = [](const char* name, const QByteArray& scenario, const char* before,
                            const char* action, const char* replies) {
            QTest::newRow(name) << scenario << before << action << replies;
        };
        row("a mover fires one die", onBoard("LI"), "put a D7", "fire a d", "1-1 0-0");
        row("auxilia that go two cannot attack", onBoard("auxilia"), "put a E7", "attack a d", "2-2 0-1");
        row("auxilia that go one can", onBoard("auxilia"), "put a D7; set-moved a 0; put a E7", "attack a d",
            "");
        row("heavy cavalry attack alike", onBoard("HC"), "put a E7", "attack a d", "");
        row("entering a forest stops a battle", onBoard("HC", "map: {terrain: {forest: [E7]}}"), "put a E7",
            "attack a d", "1-2 0-0");
        row("a long drag is likely catching up", onBoard("LI"), "put a F9", "fire a d", "0-0 1-2");
        row("it is settled once", onBoard("LI"), "put a D7; set-moved a 0", "fire a d", "");
        row("it was dragged back", onBoard("light-bow"), "put a D7; put a C7", "fire a d", "");
        row("its turn has ended since", onBoard("LI"), "put a D7; end-turn; end-turn", "fire a d", "");
        row("a charge brings pre-shock checks", greatBattles("1810"), "put a 2010", "shock a d", "1-1 0-0");
        row("one in contact already does not charge", greatBattles("2011"), "put a 2010", "shock a d",
            "0-0 1-1");
        row("the turn ends alike", greatBattles("1810"), "put a 2010", "end-turn", "");
    }
    void isAskedOnlyIfItMatters() {
        QFETCH(QByteArray, scenario);
        QFETCH(QString, before);
        QFETCH(QString, action);
        const Scenario read = files::readScenario(scenario).scenario.value();
        AnyBattle battle = read.system == "gboh" ? AnyBattle(gboh::Battle(read, files::bundledCharts()))
                                                 : AnyBattle(ancients::Battle(read, {Depth::FreeTable}));
        for (const QString& statement : before.split("; "))
            QVERIFY2(!battle.answer(tests::answerOf(battle, statement)), qPrintable(statement));
        QStringList replies;
        const MoveQuestion question =
            moveQuestion(battle, std::array{tests::answerOf(battle, action)}).value_or(MoveQuestion());
        for (const auto& reply : question.replies)
            replies.append(QString("%1-%2").arg(reply.least).arg(reply.most));
        QTEST(replies.join(' '), "replies");
    }
};

const acies::tests::Suite<MoveQuestionTest> suite("move_question_test");

} // namespace move_question_test

#include "move_question_test.moc"
