// Battles followed turn by turn, and the campaign.
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/problem_text.h"
#include "model/analysis/players/computer.h"
#include "model/files/battle/charts_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/gboh/aids/campaign.h"
#include "model/gboh/pieces/position.h"
#include "model/gboh/pieces/totals.h"
#include "model/gboh/turn/moves.h"
#include "model/gboh/turn/orders.h"
#include "model/gboh/turn/phases.h"
#include "tests/gboh/positions.h"
#include "tests/gboh/statements.h"
#include "tests/house/random_rules.h"
#include "tests/support/suite.h"

#include <QTest>

namespace gboh_turn_test {

using namespace acies;
using namespace acies::tests;
using files::BattleRecord;
using gboh::Deed;

namespace {

template <class List>
auto anyOf(const List& list, analysis::Chance& chance) {
    return list[chance.below(static_cast<int>(list.size()))];
}

/// Mostly toward the enemy, so that the armies meet.
std::optional<Answer> randomOrder(const AnyBattle& battle, analysis::Chance& chance) {
    const gboh::Table table = battle.gboh()->table();
    const gboh::Pieces ready = gboh::piecesAwaitingOrders(table);
    const PieceId piece = ready.empty() || chance.below(8) == 0 ? PieceId(chance.below(table.pieceCount()))
                                                                : anyOf(ready, chance);
    const std::vector<Answer> answers = gboh::answersFor(table, piece);
    if (answers.empty())
        return std::nullopt;
    const auto gap = [&](const Answer& answer) {
        int nearest = answer.target ? chance.below(3) : 99;
        for (const PieceId enemy :
             answer.verb == Verb::Move && table.isUnit(piece) ? table.pieces() : gboh::Pieces())
            if (table[enemy].side != table[piece].side)
                nearest = std::min(nearest, table.distance(enemy, answer.cell));
        return nearest;
    };
    Answer best = anyOf(answers, chance);
    for (int tries = chance.below(4) == 0 ? 0 : 12; tries > 0; --tries)
        if (const Answer rival = anyOf(answers, chance); gap(rival) < gap(best))
            best = rival;
    const Answer together{.verb = Verb::MoveLine, .piece = piece, .cell = best.cell};
    return best.verb == Verb::Move && chance.below(3) != 0 && !battle.whyNot(together) ? together : best;
}

Answer randomAnswer(const AnyBattle& battle, analysis::Chance& chance) {
    const Prompt& prompt = battle.prompt();
    if (prompt.kind == Prompt::Kind::Roll && (prompt.options.empty() || chance.below(6) != 0))
        return {.verb = Verb::Roll, .value = chance.below(10)};
    const bool takesOrders = prompt.atRest && gboh::takesUnlistedAnswers(battle.gboh()->table());
    if (takesOrders && prompt.options.size() > 1 && prompt.options.back().verb == Verb::Line &&
        chance.below(2) == 0)
        return prompt.options.back();
    while (takesOrders && (prompt.options.empty() || chance.below(8) != 0))
        if (const auto order = randomOrder(battle, chance))
            return *order;
    return anyOf(prompt.options, chance);
}

/// What the rules promise of a position at rest, if the referee has overruled nothing; empty if it all holds.
QByteArray brokenPromise(const gboh::Table& table) {
    std::array<int, 2> lost{};
    for (int index = 0; index < table.pieceCount(); ++index) {
        const PieceId piece(index);
        if (table[piece].has(gboh::Mark::Lost))
            lost[table[piece].side.index()] += table.counter(piece).routPoints();
        if (table.did(piece, Deed::Moved) &&
            table.progress(piece).spent > 2 * (table.isUnit(piece) ? table.counter(piece).ma + 2 : 9))
            return "no one outruns his MA";
        if (table.progress(piece).seizures > table.traitsOf(piece).seizures)
            return "seizures run out";
        if (table.did(piece, Deed::Moved) && table[piece].side != table.state.side)
            return "only the active side moves";
        if (const gboh::Pieces stack = table.stands(piece) ? table.stackOf(piece) : gboh::Pieces();
            stack.size() == 2 && table.stands(stack[0]) && table.stands(stack[1]) &&
            (!table.mayStack(stack[0], stack[1]) || table[stack[0]].facing != table[stack[1]].facing))
            return "only legion foot and pairs of phalanxes stack, with one facing";
    }
    const gboh::Activation& activation = table.sequence().activation;
    if (activation.orders > 0 &&
        (activation.lines > 0 ||
         activation.orders > table.rules.start.counters[activation.leader.index()].initiative +
                                 3 * (table.did(activation.leader, Deed::Replacement) ? 1 : 0)))
        return "orders are limited by initiative";
    const bool isReplaced = table.sequence().replacements[0] + table.sequence().replacements[1] > 0;
    return isReplaced || (lost[0] == table.state.routPoints[0] && lost[1] == table.state.routPoints[1])
               ? ""
               : "rout points are the sum of the losses";
}

/// Adds the key of everything that was said to `heard`.
void playAtRandom(const Scenario& scenario, int seed, int answers, bool overrules, QSet<QString>& heard) {
    analysis::Chance chance(seed);
    BattleRecord record(scenario, {Depth::Strict}, files::bundledCharts(), text::describe);
    for (int count = 0; count < answers && !record.battle().isOver() && record.battle().gboh()->state().strict;
         ++count) {
        const AnyBattle before = record.battle();
        const bool overrides = overrules && chance.below(8) == 0;
        const Answer answer = overrides ? randomOverride(before, chance) : randomAnswer(before, chance);
        const QByteArray where = QByteArray::number(seed) + ' ' + QByteArray::number(count) + ' ' +
                                 before.lexicon().wordsOf(answer).front().c_str() + ' ';
        if (const Refusal refusal = record.answer(answer)) {
            QVERIFY2(overrides && record.battle() == before, where + said(before, {*refusal}).toUtf8());
            continue;
        }
        const gboh::Table table = record.battle().gboh()->table();
        const Events& events = record.history().entries().back().events;
        for (const Event& event : events)
            heard.insert(std::string(event.key.text()).c_str());
        QVERIFY2(gboh::inconsistency(table).empty(), where + std::string(gboh::inconsistency(table)).c_str());
        QVERIFY2(!said(before, events).contains('%'), where);
        if (record.battle().prompt().atRest) {
            QVERIFY2(overrules || brokenPromise(table).isEmpty(), where + brokenPromise(table));
            QVERIFY2(record.battle().isOver() ||
                         std::ranges::none_of(table.pieces(),
                                              [&table](PieceId unit) { return table.isBroken(unit); }),
                     where);
        }
        if (chance.below(25) != 0)
            continue;
        // The position alone says how play goes on.
        if (record.battle().prompt().atRest) {
            const auto resumed = record.battle().at(record.battle().position());
            QVERIFY2(resumed && record.battle().isAt(record.battle().position()) &&
                         resumed->prompt().options == record.battle().prompt().options,
                     where);
        }
        record.undo();
        QVERIFY2(record.battle() == before, where);
        record.redo();
    }
    Problems problems;
    const auto reloaded = BattleRecord::read(record.bytes(), text::describe, problems);
    QVERIFY2(reloaded && problems.empty() && reloaded->battle() == record.battle(), QByteArray::number(seed));
}

} // namespace

class GbohTurnTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::useLanguage("en"); }

    void turns_data() {
        addPlays({"tests/gboh/turns.txt", "tests/gboh/special-turns.txt", "tests/gboh/book-turns.txt"});
    }
    void turns() { playRow(Depth::Strict); }

    void computerPlayersGiveOnlyLegalAnswers() {
        for (int game = 0; game < std::max(90, qEnvironmentVariableIntValue("ACIES_GAMES")); ++game) {
            analysis::Chance chance(game);
            AnyBattle battle = gboh::Battle(tests::melee(chance), files::bundledCharts(), true);
            std::array players{
                analysis::Computer(analysis::Skill::Tactical, battle, Side(0), nullptr),
                analysis::Computer(static_cast<analysis::Skill>(game % 3), battle, Side(1), nullptr)};
            for (int answers = 0; !battle.isOver() && battle.turns() < 4; ++answers) {
                const Answer answer =
                    players[std::max(0, battle.prompt().chooser().index())].answer(battle, chance);
                QVERIFY2(answers < 5000 && !battle.answer(answer), qPrintable(QString::number(game)));
            }
        }
    }

    void randomBattles_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("ruleset");
        for (const char* id : {"sipontum", "consentia", "paestum", "legion-and-phalanx"})
            for (const char* ruleset : {"spqr", "simple"})
                QTest::addRow("%s %s", id, ruleset) << id << ruleset;
    }
    void randomBattles() {
        QFETCH(QString, id);
        QFETCH(QString, ruleset);
        Scenario scenario = *files::openScenario(id).scenario;
        scenario.ruleset = ruleset.toStdString();
        const int games = std::max(1, qEnvironmentVariableIntValue("ACIES_GAMES") / 100);
        QSet<QString> heard;
        for (int seed = 0; seed < games && !QTest::currentTestFailed(); ++seed)
            playAtRandom(scenario, seed, games > 1 ? 5000 : 900, false, heard);
        QVERIFY(heard.contains("gboh.line-moves") && heard.contains("gboh.result"));
    }

    void randomMeleesWithOverrides() {
        QSet<QString> heard;
        for (int seed = 0;
             seed < std::max(110, qEnvironmentVariableIntValue("ACIES_GAMES")) && !QTest::currentTestFailed();
             ++seed) {
            analysis::Chance chance(seed);
            Scenario scenario = melee(chance);
            for (Army& army : scenario.armies) {
                army.council.set(
                    {"lines",
                     std::vector<Settings>{
                         {{"types", Words{gboh::typeIds.begin(), gboh::typeIds.end() - 1}}, {"spacing", 2}}}});
                for (Piece& leader : army.leaders)
                    leader.details = {{"initiative", 6},
                                      {"range", 9},
                                      {"seizures", 2},
                                      {"overall", &leader == &army.leaders.front()}};
                for (std::size_t index = 1; index < army.leaders.size(); ++index)
                    army.leaders[index].details.set({"rank", std::string(gboh::rankIds[1 + chance.below(4)])});
            }
            if (seed % 3 == 2)
                addRandomHouseRules(scenario, chance);
            playAtRandom(scenario, seed, 200, true, heard);
        }
        for (const char* key : {"line-command", "seizes", "advances-may-turn", "engaged", "limbers",
                                "triarii-released", "succeeds", "disengages", "bolts", "elephant-leader-on"})
            QVERIFY2(heard.contains(QStringLiteral("gboh.") + key), key);
    }

    void aBattleSavedInTheMiddleOfAMoveStillOpens() {
        Problems problems;
        auto record = BattleRecord::open("tests/formats/battle-1-gboh-strict.yaml", text::describe, problems);
        QVERIFY(record && !hasErrors(problems));
        play(*record, "is phase=orders lines=1 a.at=2010 b.at=2011; decline; is a.at=2110 a.moved=true");
    }

    /// M-CAMP, M-VIC-1
    void survivorsAreCarriedIntoTheNextBattle() {
        BattleRecord record(*files::openScenario("sipontum").scenario, {Depth::FreeTable},
                            files::bundledCharts(), text::describe);
        // Two phalanxes of TQ 7 and an HI of TQ 6 are 34 of the 250 rout points, and a corrected TQ adds 1.
        play(record, "eliminate epirotes-29; eliminate epirotes-30; eliminate epirotes-26; eliminate Zeuxis; "
                     "remove epirotes-22; "
                     "set-hits epirotes-27 3; set-rating epirotes-27 tq 7; set-status epirotes-28 routed");
        const files::ScenarioFile next = files::openScenario("consentia");
        const gboh::Table table = record.battle().gboh()->table();
        const gboh::Muster muster = gboh::Muster::after(table).value();
        QVERIFY(!muster.inBattle(*files::openScenario("legion-and-phalanx").scenario));
        const files::ScenarioFile made =
            files::readScenario(files::writeScenario(*muster.inBattle(*next.scenario), next.bytes));
        QVERIFY2(made.problems.empty(),
                 qUtf8Printable(made.problems.empty() ? "" : text::describe(made.problems.front())));
        const Army& army = made.scenario->armies[0];
        QCOMPARE(gboh::totalsOf(army).units, 47);
        QCOMPARE(gboh::totalsOf(army).routPoints, 217);
        QCOMPARE(gboh::withdrawalLevel(army), 90);
        QCOMPARE(army.leaders.size(), 4);
        QVERIFY(std::ranges::none_of(army.units, [](const Piece& unit) {
            return unit.details.has("hits") || !unit.details.has("group");
        }));
        QCOMPARE(made.scenario->armies[1].units.size(), 48);

        // A reinforcement has no suggested place in the third battle, and is found one.
        const gboh::Battle fought(*made.scenario, files::bundledCharts());
        gboh::Muster second = gboh::Muster::after(fought.table()).value();
        second.recruit(gboh::UnitType::PH);
        second.recruitLike(0);
        const Scenario third = second.inBattle(*files::openScenario("paestum").scenario).value();
        QVERIFY(files::readScenario(files::writeScenario(third)).problems.empty());
        QCOMPARE(third.armies[0].units.size(), 49);
    }
};

const acies::tests::Suite<GbohTurnTest> suite("gboh_turn_test");

} // namespace gboh_turn_test

#include "gboh_turn_test.moc"
