// The computer players, and what a balance run makes of their games.
#include "app/text/balance_text.h"
#include "app/text/event_text.h"
#include "model/files/battle/simulated_game.h"
#include "model/files/scenario/scenario_file.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace balance_test {

using namespace acies;
using namespace acies::analysis;
using enum Skill;

namespace {

Scenario bundled(const char* id) {
    return *files::openScenario(id).scenario;
}

Results played(const Scenario& scenario, int games, std::array<Skill, 2> players = {Tactical, Tactical}) {
    return Simulation(scenario, {games, 1, players}).run(2);
}

/// The same two armies, each as it would be seen from the other's seat.
Scenario mirrored(bool redFirst, const QByteArray& redFoot = "medium-infantry", const QByteArray& rest = {}) {
    const auto army = [](const char* edge, bool first, const QByteArray& foot, const char* line,
                         const char* lights, const char* horse, const char* leader) {
        return QByteArray("    edge: ") + edge +
               "\n    command: 5\n    banners: 4\n    first: " + (first ? "true" : "false") +
               "\n    units:\n      - {type: " + foot + ", at: " + line +
               "}\n      - {type: light-infantry, at: " + lights +
               "}\n      - {type: medium-cavalry, at: " + horse + "}\n    leaders: [" + leader + "]\n";
    };
    const QTemporaryDir folder;
    return files::openScenario(tests::written(folder.filePath("mirror.yaml"),
                                              "format: 1\nsystem: ancients\ntitle: Mirror\narmies:\n  red:\n" +
                                                  army("bottom", redFirst, redFoot, "B5-B8", "[C4, C10]", "B2",
                                                       "{name: R, at: B6}") +
                                                  "  blue:\n" +
                                                  army("top", !redFirst, "medium-infantry", "H5-H8",
                                                       "[G4, G10]", "H11", "{name: B, at: H7}") +
                                                  rest))
        .scenario.value();
}

} // namespace

class BalanceTest : public QObject {
    Q_OBJECT

private slots:
    void resultsDoNotDependOnThreads() {
        for (const Skill skill : {Random, Tactical}) {
            const Simulation simulation(bundled("valentia"), {12, 7, {skill, Greedy}});
            const Results alone = simulation.run(1);
            QCOMPARE(alone.wins[0] + alone.wins[1] + alone.draws + alone.unfinished, 12);
            QVERIFY(alone == simulation.run(3));
            QVERIFY(alone != Simulation(bundled("valentia"), {12, 8, {skill, Greedy}}).run(1));
        }
    }

    void tacticalBeatsTheOthers() {
        const Scenario ford = bundled("ford");
        QVERIFY(played(ford, 100, {Tactical, Random}).wins[0] >= 95);
        QVERIFY(played(ford, 100, {Random, Tactical}).wins[1] >= 95);
        QVERIFY(played(ford, 100, {Tactical, Greedy}).wins[0] + played(ford, 100, {Greedy, Tactical}).wins[1] >=
                130);
    }

    void aMirrorImageIsEven() {
        const int red = played(mirrored(true), 500).wins[0] + played(mirrored(false), 500).wins[0];
        // Three standard errors.
        QVERIFY2(std::abs(red - 500) < 48, qPrintable(QString::number(red)));
    }

    void aStrongerArmyWinsAndAComparisonSaysSo() {
        const Scenario stronger = mirrored(false, "heavy-infantry, blocks: 6");
        const Results even = played(mirrored(false), 200);
        const Results uneven = played(stronger, 200);
        QVERIFY2(uneven.wins[0] > 140, qPrintable(QString::number(uneven.wins[0])));
        QVERIFY(text::balanceVerdict(stronger, uneven).startsWith("Lopsided"));
        QVERIFY(text::balanceVerdict(stronger, {.games = 2000, .wins = {1080, 920}}).startsWith("Nearly even"));
        QVERIFY(text::comparisonVerdict(stronger, even, uneven).contains("wins more often"));
        QVERIFY(text::comparisonVerdict(stronger, even, even).startsWith("Too close to call"));
    }

    void theBundledBattlesEndAndAreFair() {
        for (const char* id : {"numistro", "po-river", "valentia"}) {
            const Results results = played(bundled(id), 200);
            QVERIFY2(results.unfinished < 4, id);
            QVERIFY2(shareOf(std::max(results.wins[0], results.wins[1]), results.games).low < 0.65, id);
        }
    }

    void aDeadRuleIsNoticed() {
        const Results results = played(mirrored(true, "medium-infantry",
                                                "rules:\n"
                                                "  - {rule: swords-hit, who: {types: light-bow}}\n"
                                                "  - {rule: extra-dice, who: {army: red}, dice: 1}\n"),
                                       20);
        QCOMPARE(results.ruleUses, (std::vector<long long>{0, 20}));
    }

    void noPlayerClaimsTheBannersOfANote() {
        const Scenario scenario =
            mirrored(true, "medium-infantry", "rules: [{rule: note, text: Sack the town, banners: 4}]\n");
        for (const Skill skill : {Random, Greedy, Tactical})
            QCOMPARE(played(scenario, 4, {skill, skill}).ruleUses[0], 0);
    }

    void aPlayerGoesForAnObjective() {
        const Results results = played(mirrored(true, "medium-infantry",
                                                "rules:\n  - {rule: mission, who: {army: red}, where: {hexes: "
                                                "A12-A13}, pieces: 2, wins: true}\n"),
                                       20, {Tactical, Random});
        QVERIFY2(results.ruleUses[0] >= 15, qPrintable(QString::number(results.ruleUses[0])));
    }

    /// Every answer must also be one that the rules allow.
    void aPlayerSeesNeitherTheEnemysHandNorTheDeck() {
        for (const char* id : {"ford", "nepheris", "valentia", "numistro", "po-river"}) {
            const Simulation simulation(bundled(id), {1, 3, {Tactical, Tactical}});
            const Aims aims(simulation.start().rules());
            std::vector<Answer> answers;
            simulation.play(0, &answers);
            ancients::Battle battle = simulation.start();
            for (const Answer& answer : answers) {
                if (battle.prompt().atRest) {
                    ancients::State other = battle.state();
                    std::ranges::reverse(other.armies[1 - battle.prompt().chooser().index()].hand);
                    std::ranges::reverse(other.deck.pile);
                    std::array chances{Chance(1), Chance(1)};
                    QVERIFY2(Player(Tactical, aims).answer(battle, chances[0]) ==
                                 Player(Tactical, aims).answer({battle.sharedRules(), other}, chances[1]),
                             id);
                }
                QVERIFY2(!battle.answer(answer), id);
            }
        }
    }

    void aSimulatedGameOpensAsABattle() {
        const Simulation simulation(bundled("ford"), {5, 1, {Tactical, Greedy}});
        Problems problems;
        const auto record = files::BattleRecord::read(
            files::simulatedGame(simulation, 4, text::describe).value().bytes(), text::describe, problems);
        QVERIFY(record && problems.empty());
        QVERIFY(record->battle().isOver());
        QVERIFY(record->battle().ancients()->state() == simulation.play(4).state());
    }

    /// The figures are those of Newcombe's two papers in Statistics in Medicine 17 (1998).
    void intervalsAreWilsonsAndNewcombes() {
        const auto ends = [](const Interval& one) {
            return QList{qRound(1e4 * one.low), qRound(1e4 * one.high)};
        };
        QCOMPARE(ends(shareOf(81, 263)), (QList{2553, 3662}));
        QCOMPARE(ends(shareOf(0, 20)), (QList{0, 1611}));
        QCOMPARE(ends(difference(shareOf(48, 80), shareOf(56, 70))), (QList{524, 3339}));
    }

    void aStoppedRunCountsWhatWasPlayed() {
        std::stop_source source;
        source.request_stop();
        QCOMPARE(Simulation(bundled("ford"), {1000, 1}).run(2, source.get_token()).games, 0);
    }
};

const acies::tests::Suite<BalanceTest> suite("balance_test");

} // namespace balance_test

#include "balance_test.moc"
