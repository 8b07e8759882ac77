// The computer players, and what a balance run makes of their games.
#include "app/text/balance_text.h"
#include "app/text/event_text.h"
#include "app/text/scenario_changes.h"
#include "model/files/battle/charts_file.h"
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
    return Simulation(scenario, {games, 1, players, files::bundledCharts()}).run(2);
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

/// The same battle, in which that army has drawn other cards.
AnyBattle withAnotherHand(const ancients::Battle& battle, Side side, Chance& chance) {
    ancients::State state = battle.state();
    Pile& hand = state.armies[side.index()].hand;
    for (int swaps = 0; swaps < 200; ++swaps) {
        const int held = chance.below(ancients::mostCards);
        const int drawn = chance.below(ancients::mostCards);
        if (hand[held] > 0 && state.deck.pile[drawn] > 0) {
            --hand[held];
            ++state.deck.pile[held];
            ++hand[drawn];
            --state.deck.pile[drawn];
        }
    }
    return ancients::Battle(battle.sharedRules(), state);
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

    void aGreatManyRulesShareTheSearchedGames() {
        QByteArray rules = "rules:\n";
        for (int note = 0; note < 47; ++note)
            rules += "  - {rule: note, text: Note " + QByteArray::number(note) + "}\n";
        rules += "  - {rule: extra-dice, who: {army: red}, dice: 1}\n";
        const Results results = played(mirrored(true, "medium-infantry", rules), 20);
        QCOMPARE(results.ruleSearches, std::vector<long long>(48, 10));
        std::vector<long long> uses(48);
        uses.back() = 10;
        QCOMPARE(results.ruleUses, uses);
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
        for (const char* id : {"ford", "nepheris", "valentia", "numistro", "po-river", "cannae"}) {
            const Simulation simulation(bundled(id), {1, 3, {Tactical, Tactical}});
            const auto aims = aimsOf(simulation.start());
            std::vector<Answer> answers;
            simulation.play(0, &answers);
            AnyBattle battle = simulation.start();
            Chance shuffle(1);
            for (const Answer& answer : answers) {
                const Side side = battle.prompt().chooser();
                for (const Skill skill : {Tactical, Planner}) {
                    if (!battle.prompt().atRest || (skill == Planner && battle.turns() > 12))
                        continue;
                    std::array chances{Chance(1), Chance(1)};
                    const AnyBattle otherwise = withAnotherHand(*battle.ancients(), other(side), shuffle);
                    QVERIFY2(Computer(skill, battle, side, aims).answer(battle, chances[0]) ==
                                 Computer(skill, battle, side, aims).answer(otherwise, chances[1]),
                             id);
                }
                QVERIFY2(!battle.answer(answer), id);
            }
        }
    }

    void thePlannerBeatsTheTacticalPlayer() {
        const Scenario even = mirrored(true);
        const int wins =
            played(even, 40, {Planner, Tactical}).wins[0] + played(even, 40, {Tactical, Planner}).wins[1];
        // An equal player would win this many less than once in twenty times.
        QVERIFY2(wins >= 48, qPrintable(QString::number(wins)));
    }

    void thePlannerCarriesOutALongMission() {
        const Results results = played(bundled("nepheris"), 24, {Planner, Tactical});
        // A player who wins one game in ten would win this many less than once in thirty times.
        QVERIFY2(results.wins[0] >= 6, qPrintable(QString::number(results.wins[0])));
    }

    /// Its weights know nothing of this board, these units or so small a mission.
    void thePlannerCarriesOutAnotherMission() {
        const Scenario raid =
            files::readScenario(
                "format: 1\nsystem: ancients\narmies:\n"
                "  red: {command: 5, banners: none, first: true, leaders: [{name: R, at: A7}], units: "
                "[{type: auxilia, at: A5-A8}, {type: light-cavalry, at: [A3, A10]}]}\n"
                "  blue: {command: 5, banners: 3, units: [{type: medium-infantry, at: H5-H8}, "
                "{type: light-infantry, at: [H3, H10]}]}\n"
                "rules:\n  - {rule: mission, who: {army: red}, where: {hexes: rows G-I}, pieces: 6}\n"
                "  - {rule: exits, who: {army: red}, where: {hexes: row A}, after-mission: true, wins: true}\n")
                .scenario.value();
        const int planned = played(raid, 20, {Planner, Tactical}).wins[0];
        const int unplanned = played(raid, 20).wins[0];
        QVERIFY2(planned >= unplanned + 5, qPrintable(QString("%1 and %2").arg(planned).arg(unplanned)));
    }

    void thePlannerHurriesOnlyIfTimeIsAgainstIt_data() {
        QTest::addColumn<QByteArray>("rule");
        QTest::newRow("a kind") << QByteArray("{rule: turn-limit, turns: 4, winner: WINNER}");
        QTest::newRow("a made rule") << QByteArray(
            "{rule: house-rule, name: Dusk, clauses: [{when: turn-start, "
            "if: [{turn: {at-least: 5}}], then: [{end: {winner: WINNER}}]}]}");
    }
    void thePlannerHurriesOnlyIfTimeIsAgainstIt() {
        QFETCH(const QByteArray, rule);
        const auto blocksTaken = [&rule](const char* winner) {
            const QByteArray text = tests::contentsOf("scenarios/ford.yaml") + "\nrules: [" +
                                    QByteArray(rule).replace("WINNER", winner) + "]\n";
            const Results results = played(files::readScenario(text).scenario.value(), 40, {Planner, Tactical});
            return std::accumulate(results.blocksLost.begin(), results.blocksLost.end(), 0LL);
        };
        const long long hurried = blocksTaken("carthage");
        const long long waited = blocksTaken("rome");
        QVERIFY2(2 * hurried > 3 * waited, qPrintable(QString("%1 and %2").arg(hurried).arg(waited)));
    }

    void thePlannerPassesOnlyWhenItsCardsAreOfNoUse() {
        using ancients::Card;
        const Scenario scenario =
            files::readScenario(
                "format: 1\nsystem: ancients\nrules: [{rule: pass-turn}]\narmies:\n"
                "  red: {command: 3, units: [{type: heavy-infantry, at: D11-D12}]}\n"
                "  blue: {command: 3, units: [{type: auxilia, blocks: 1, at: E12}, {type: auxilia, at: I1}]}\n")
                .scenario.value();
        const auto passesWith = [&scenario](Card card) {
            ancients::Battle dealt(scenario, {Depth::Strict, true});
            // Blue is dealt to first.
            for (const Card one :
                 {Card::TwoCentre, Card::TwoCentre, Card::TwoCentre, Card::TwoLeft, Card::TwoLeft, card})
                if (const Answer draw{.verb = Verb::Draw, .value = static_cast<int>(one)}; dealt.answer(draw))
                    qFatal("that card cannot be dealt");
            int passes = 0;
            for (int seed = 0; seed < 20; ++seed) {
                Chance chance(seed);
                passes +=
                    Computer(Planner, dealt, Side(0), aimsOf(dealt)).answer(dealt, chance).verb == Verb::Use
                        ? 1
                        : 0;
            }
            return passes;
        };
        QVERIFY2(passesWith(Card::TwoLeft) > 10, qPrintable(QString::number(passesWith(Card::TwoLeft))));
        QCOMPARE(passesWith(Card::TwoRight), 0);
    }

    void thePlannerChoosesItsOwnSetUp() {
        const Simulation simulation(bundled("nepheris"), {1, 1, {Planner, Tactical}});
        Computer planner(Planner, simulation.start(), Side(0), aimsOf(simulation.start()));
        AnyBattle battle = simulation.start();
        Chance chance(1);
        int own = 0;
        while (battle.prompt().chooser() == Side(0)) {
            const Answer answer = planner.answer(battle, chance);
            own += answer.verb == Verb::Place && answer != battle.prompt().options.front() ? 1 : 0;
            QVERIFY(!battle.answer(answer));
        }
        QVERIFY(own > 0);
    }

    void aSimulatedGameOpensAsABattle_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("ruleset");
        QTest::addColumn<Skill>("skill");
        QTest::newRow("planner") << "ford" << "" << Planner;
        QTest::newRow("planner in Epic") << "cannae" << "" << Planner;
        for (const char* ruleset : {"spqr", "simple"})
            for (const Skill skill : {Random, Greedy, Tactical})
                QTest::addRow("%s %s", ruleset, skillIds[indexOf(skill)])
                    << "legion-and-phalanx" << ruleset << skill;
    }
    /// The record takes only answers that the rules allow.
    void aSimulatedGameOpensAsABattle() {
        QFETCH(QString, id);
        QFETCH(QString, ruleset);
        QFETCH(Skill, skill);
        Scenario scenario = bundled(qPrintable(id));
        scenario.ruleset = ruleset.toStdString();
        const Simulation simulation(scenario, {5, 1, {Tactical, skill}, files::bundledCharts()});
        for (int game = 0; game < (ruleset.isEmpty() ? 1 : 4); ++game) {
            const auto written = files::simulatedGame(simulation, game, text::describe);
            QVERIFY(written);
            Problems problems;
            const auto record = files::BattleRecord::read(written->bytes(), text::describe, problems);
            QVERIFY(record && problems.empty());
            QVERIFY(record->battle().isOver());
            QVERIFY(record->battle().position() == simulation.play(game).position());
        }
    }

    void theTacticalPlayerWinsGreatBattles() {
        for (const char* ruleset : {"spqr", "simple"}) {
            Scenario scenario = bundled("legion-and-phalanx");
            scenario.ruleset = ruleset;
            scenario.rules.clear();
            QVERIFY2(played(scenario, 10, {Tactical, Random}).wins[0] +
                             played(scenario, 10, {Random, Tactical}).wins[1] >=
                         17,
                     ruleset);
            QCOMPARE(played(scenario, 6).unfinished, 0);
        }
    }

    void aLopsidedBattleIsMended() {
        Scenario scenario = mirrored(true);
        scenario.armies[0].council.set({"banners", 2});
        const Trial trial{200, 1, {Tactical, Tactical}};
        const Results results = Simulation(scenario, trial).run(2);
        QVERIFY(results.wins[0] > 150);
        Progress progress;
        const std::vector<FairVersion> versions = Study(scenario, trial, results, 2, progress).fairVersions();
        QCOMPARE(versions.size(), 3);
        QCOMPARE(progress.played.load(), progress.planned.load());
        // The armies are mirror images, so equal goals are fair.
        QVERIFY2(std::abs(played(versions.front().scenario, 400).wins[0] - 200) < 50,
                 qPrintable(text::changesBetween(scenario, versions.front().scenario)));
        QVERIFY(text::changesBetween(scenario, versions.front().scenario).contains("Banners for"));
        QVERIFY(Study(scenario, trial, {.games = 200, .wins = {101, 99}}, 2, progress).fairVersions().empty());
    }

    void aRulesWorthIsMeasured() {
        const Scenario scenario = mirrored(true, "medium-infantry",
                                           "rules:\n  - {rule: swords-hit, who: {types: light-bow}}\n  - "
                                           "{rule: extra-dice, who: {army: blue}, dice: 3}\n");
        const Trial trial{200, 1, {Tactical, Tactical}};
        Progress progress;
        const std::vector<RuleWorth> worths =
            Study(scenario, trial, Simulation(scenario, trial).run(2), 2, progress).ruleWorths();
        QCOMPARE(worths.size(), 2);
        QCOMPARE(worths[0].change.value, 0);
        QVERIFY(worths[1].change.high < -0.1);
    }

    void groundThatNoOneCanReachIsUnused() {
        const Scenario scenario = mirrored(true, "medium-infantry", "map: {terrain: {sea: [E1]}}\n");
        const Board board(scenario.map.board);
        const Results results = played(scenario, 20);
        QCOMPARE(results.visits[board.cell(*board.parse("E1")).index()], 0);
        QVERIFY(results.visits[board.cell(*board.parse("B5")).index()] >= 20 &&
                results.visits[board.cell(*board.parse("D6")).index()] > 0);
    }

    void aComparisonSaysWhatChanged() {
        const Scenario before = mirrored(true, "medium-infantry", "rules: [outflanking]\n");
        Scenario after = before;
        after.armies[0].council.set({"command", 6});
        after.armies[1].units.erase(after.armies[1].units.begin());
        after.rules[0].enabled = false;
        QCOMPARE(text::changesBetween(before, after),
                 "Red has a Command of 6, in place of 5. Blue has one unit fewer: medium infantry in H5. The "
                 "rule “Outflanking” is off.");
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
        Progress progress;
        progress.stop.request_stop();
        QCOMPARE(Simulation(bundled("ford"), {1000, 1}).run(2, &progress).games, 0);
    }
};

const acies::tests::Suite<BalanceTest> suite("balance_test");

} // namespace balance_test

#include "balance_test.moc"
