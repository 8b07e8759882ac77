// Tables and their seats, with no window.
#include "app/table/tables.h"
#include "app/table/worded_view.h"
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "model/analysis/gboh_players/gboh_player.h"
#include "model/analysis/players/random_play.h"
#include "model/files/battle/charts_file.h"
#include "model/files/scenario/scenario_file.h"
#include "tests/support/answers.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace table_test {

using namespace acies;
using files::BattleRecord;
using table::Table;
using table::View;

namespace {

constexpr Seat rome = Seat::of(Side(0));
constexpr Seat carthage = Seat::of(Side(1));
constexpr int green = indexOf(Face::Green);
constexpr int blue = indexOf(Face::Blue);

Scenario bundled(const char* id) {
    return files::openScenario(id).scenario.value();
}

Table::Reply give(Table& table, Seat seat, const QString& script) {
    Table::Reply reply;
    for (const QString& statement : script.split("; "))
        if (!reply.refusal)
            reply = table.answer(seat, {tests::answerOf(table.battle(), statement)});
    return reply;
}

std::string_view keyOf(const Table::Reply& reply) {
    return reply.refusal ? reply.refusal->key.text() : "";
}

/// Each hand is one card. Rome's medium infantry attacks Carthage's, for 4 dice.
std::unique_ptr<Table> attackOnOneWhoHolds(const QString& card) {
    const files::ScenarioFile file = files::readScenario(
        "format: 1\narmies:\n  rome: {command: 1, first: true, units: [{id: a, type: MI, at: D7}]}\n"
        "  carthage: {command: 1, units: [{id: d, type: MI, at: E7}]}\n");
    auto table =
        std::make_unique<Table>(BattleRecord(*file.scenario, {Depth::Strict, true}, {}, text::describe));
    while (table->battle().prompt().kind == Prompt::Kind::Draw) {
        const Seat seat = table->battle().prompt().seat;
        give(*table, seat, seat == rome ? "draw two-centre" : "draw " + card);
    }
    give(*table, rome, "play two-centre; order a; done; attack a d");
    if (table->battle().prompt().purpose != Purpose::Attack)
        qFatal("the attack did not begin");
    return table;
}

/// The same answers, but each card in that side's hand was drawn as another from the pile. Nothing if the game
/// could not have gone so.
std::optional<BattleRecord::Log> withOtherHand(const BattleRecord::Log& history, Side side,
                                               const std::vector<Side>& drawers, analysis::Chance& chance) {
    Pile hand = history.now().ancients()->state().armies[side.index()].hand;
    Pile pile = history.now().ancients()->state().deck.pile;
    std::vector<Answer> answers;
    for (const auto& entry : history.entries())
        answers.push_back(entry.answer);
    for (std::size_t index = answers.size(); index-- > 0;) {
        Answer& answer = answers[index];
        if (answer.verb != Verb::Draw || drawers[index] != side || hand[answer.value] == 0)
            continue;
        hand[answer.value] -= 1;
        // First Strike is the card that shows most easily.
        const int other =
            chance.below(2) == 0 ? static_cast<int>(ancients::Card::FirstStrike) : chance.below(29);
        if (pile[other] > 0) {
            pile[other] -= 1;
            answer.value = other;
        }
    }
    BattleRecord::Log other(history.after(0), history.opening());
    for (const Answer& answer : answers)
        if (other.answer(answer))
            return std::nullopt;
    return other;
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;

private slots:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", m_home.path().toUtf8());
        text::useLanguage("en");
    }

    /// Each army answers from its own view, and the file holds it all.
    void twoSeatsPlayABattleToItsEnd() {
        table::Tables tables;
        Table& table = tables.start(bundled("ford"), {Depth::Strict, true}, {});
        analysis::Chance chance(4);
        for (int left = 20'000; left > 0 && !table.battle().isOver(); --left) {
            const Seat seat = table.view({}).prompt.seat;
            const View view = table.view(seat);
            if (view.awaitsReaction) {
                QVERIFY(!table.letPass(*view.prompt.reactor, view.question).refusal);
            } else if (view.prompt.kind == Prompt::Kind::Roll) {
                QVERIFY(!table.addDie(seat, chance.below(6), view.question).refusal);
            } else {
                const Answer answer = analysis::randomAnswer(view.prompt, chance);
                QVERIFY(holds(view.offers, table::Offer{answer}));
                // A seat cannot tell a card in the pile from one in the enemy's hand.
                QVERIFY(!table.answer(seat, {answer}, view.question).refusal || answer.verb == Verb::Draw);
            }
        }
        QVERIFY(table.battle().winner());
        QVERIFY(table::worded(table.view(rome)).question.contains("wins"));

        Problems problems;
        const auto saved = BattleRecord::open(table.path(), text::describe, problems);
        QVERIFY(saved && problems.empty() && saved->battle() == table.battle());
        QCOMPARE(saved->questionNumber(), table.view(rome).question);
        QCOMPARE(tables.withFile(table.path()), &table);
    }

    void theRefereeEndsABattleOfTheOtherGame() {
        table::Tables tables;
        Table& table = tables.start(bundled("sipontum"), {Depth::FreeTable}, files::bundledCharts());
        const int limit = table.battle().gboh()->rules().withdrawsAt[0].value();
        QVERIFY(!table
                     .answer(Seat::referee(),
                             {{.verb = Verb::SetRoutPoints, .side = Side(0), .value = limit}, {Verb::EndTurn}})
                     .refusal);
        QVERIFY(table.view({}).battle.isOver() && table.battle().winner() == Side(1));
    }

    void aSeatsViewIsTheSameWhateverTheOtherHandHolds() {
        analysis::Chance chance(7);
        int differing = 0;
        int hiddenFirstStrikes = 0;
        for (const char* id : {"ford", "ford", "valentia", "po-river", "numistro", "nepheris", "cannae"}) {
            BattleRecord::Log history(ancients::Battle(bundled(id), {Depth::Strict, true}));
            std::vector<Side> drawers;
            while (drawers.size() < 400 && !history.now().isOver()) {
                drawers.push_back(history.now().prompt().seat.side);
                QVERIFY(!history.answer(analysis::randomAnswer(history.now().prompt(), chance)));
                const std::optional<Seat> reactor = history.now().prompt().reactor;
                const Side hidden = reactor ? reactor->side : Side(chance.below(2));
                const auto other = reactor || chance.below(8) == 0
                                       ? withOtherHand(history, hidden, drawers, chance)
                                       : std::nullopt;
                if (!other || other->now() == history.now())
                    continue;
                differing += 1;
                hiddenFirstStrikes += other->now().prompt().offers(Verb::FirstStrike) !=
                                              history.now().prompt().offers(Verb::FirstStrike)
                                          ? 1
                                          : 0;
                const BattleRecord one(history, text::describe);
                const BattleRecord another(*other, text::describe);
                for (const Seat seat : {Seat::of(acies::other(hidden)), Seat()}) {
                    const View view = table::viewOf(one, seat, true);
                    QVERIFY2(view == table::viewOf(another, seat, true), id);
                    const View other = table::viewOf(another, seat, true);
                    QVERIFY2(table::worded(view) == table::worded(other) &&
                                 table::wordedLog(view) == table::wordedLog(other),
                             id);
                }
                QVERIFY(table::viewOf(one, Seat::of(hidden), true) !=
                        table::viewOf(another, Seat::of(hidden), true));
            }
        }
        QVERIFY2(differing > 100 && hiddenFirstStrikes > 5,
                 qPrintable(QString("%1, %2").arg(differing).arg(hiddenFirstStrikes)));
    }

    void theAttackersDiceWaitForTheDefenderWhateverItHolds_data() {
        QTest::addColumn<QString>("card");
        QTest::newRow("First Strike") << "first-strike";
        QTest::newRow("another card") << "rally";
    }
    void theAttackersDiceWaitForTheDefenderWhateverItHolds() {
        QFETCH(QString, card);
        const auto table = attackOnOneWhoHolds(card);
        QVERIFY(table->view(rome).awaitsReaction && table->view(rome).offers.empty());
        QCOMPARE(table->view(carthage).offers.size(), card == "first-strike" ? 1U : 0U);
        QCOMPARE(keyOf(give(*table, rome, "first-strike d")), "refuse.other-seat");
        QCOMPARE(keyOf(give(*table, rome, "roll blue green green green")), "refuse.reaction");
        QCOMPARE(keyOf(table->addDie(carthage, blue)), "refuse.other-seat");
        for (const int die : {blue, green, green, green})
            QVERIFY(!table->addDie(rome, die).refusal);
        QCOMPARE(table->battle().position().at("d.blocks"), "4");
        QVERIFY(table->view(rome).dice.size() == 4 && table->view(carthage).dice.empty());

        QCOMPARE(keyOf(table->letPass(rome)), "refuse.other-seat");
        QVERIFY(!table->letPass(carthage).refusal);
        QCOMPARE(table->battle().position().at("d.blocks"), "3");
        QVERIFY(table->view(carthage).prompt.purpose == Purpose::BattleBack &&
                table->view(rome).prompt.seat == carthage);
    }

    void aFirstStrikeDropsTheDiceThatWaited() {
        const auto table = attackOnOneWhoHolds("first-strike");
        for (const int die : {blue, blue, blue, blue})
            table->addDie(rome, die);
        QVERIFY(!give(*table, carthage, "first-strike d; roll green green green green").refusal);
        QCOMPARE(table->battle().position().at("d.blocks"), "4");
        QVERIFY(table->view(rome).dice.empty() && table->view(rome).prompt.purpose == Purpose::Attack);
    }

    void aQuestionIsAnsweredOnlyOnceEvenAfterUndo() {
        const auto table = attackOnOneWhoHolds("rally");
        const int question = table->view(Seat::referee()).question;
        const Answer roll = tests::answerOf(table->battle(), "roll green green green green");
        table->setLabel({"Table 2"});
        QVERIFY(!table->answer(Seat::referee(), {roll}, question).refusal);
        QCOMPARE(keyOf(table->answer(Seat::referee(), {roll}, question)), "refuse.passed");
        table->undo();
        QCOMPARE(keyOf(table->answer(Seat::referee(), {roll}, question)), "refuse.passed");
        QCOMPARE(keyOf(give(*table, rome, "set-blocks d 1")), "refuse.other-seat");
    }

    void generalsFightWithTheirOwnPieces() {
        table::Tables tables;
        Table& table = tables.begin(bundled("cannae"), files::Play::Dealt, {});
        analysis::Chance chance(2);
        std::set<int> rollers;
        for (int left = 2500; left > 0 && !table.battle().isOver(); --left) {
            const Prompt prompt = table.battle().prompt();
            const Answer answer = analysis::randomAnswer(prompt, chance);
            const Seat seat = prompt.seatOf(std::ranges::find(prompt.options, answer) - prompt.options.begin());
            if (prompt.reactor)
                QVERIFY(!table.letPass(*prompt.reactor).refusal);
            if (answer.verb == Verb::Roll && isStrike(prompt.purpose)) {
                rollers.insert(seat.general);
                const Seat neighbour{seat.role, seat.side, static_cast<std::uint8_t>(seat.general % 3 + 1)};
                QCOMPARE(keyOf(table.answer(neighbour, {answer})), "refuse.other-seat");
            }
            QVERIFY(!table.answer(seat, {answer}).refusal);
        }
        QVERIFY(rollers == std::set({1, 2, 3}));
    }

    void twoSeatsPlayGreatBattlesTurnByTurn() {
        for (const char* ruleset : {"spqr", "simple"}) {
            table::Tables tables;
            Scenario scenario = bundled("legion-and-phalanx");
            scenario.ruleset = ruleset;
            Table& table = tables.begin(scenario, files::Play::Strict, files::bundledCharts());
            analysis::GbohPlayer player(false);
            analysis::Chance chance(3);
            int shocks = 0;
            for (int left = 1200; left > 0 && !table.battle().isOver(); --left) {
                const Prompt prompt = table.battle().prompt();
                const Answer answer = player.answer(*table.battle().gboh(), chance);
                const Seat seat =
                    prompt.seatOf(std::ranges::find(prompt.options, answer) - prompt.options.begin());
                if (const std::optional<Seat> reactor = table::reactorOf(prompt))
                    QVERIFY(!table.letPass(*reactor).refusal);
                if (seat.side)
                    QCOMPARE(keyOf(table.answer(Seat::of(other(seat.side)), {answer})), "refuse.other-seat");
                QVERIFY2(!table.answer(seat.side ? seat : rome, {answer}).refusal,
                         prompt.question.key.text().data());
                shocks += prompt.purpose == Purpose::Shock ? 1 : 0;
            }
            QVERIFY(shocks > 0);
        }
    }

    void eachSeatHasItsOwnLanguage() {
        const auto table = attackOnOneWhoHolds("rally");
        const View view = table->view(rome);
        QVERIFY(table::worded(view, "de").headline.contains("4 Würfel"));
        QCOMPARE(table::worded(view).headline, "Roll 4 dice");
    }

    void anEventIsHeardOnlyByItsAudience() {
        const Event secret{.rule = "turn.sequence"_rule,
                           .key = "ask.free"_say,
                           .tone = Tone::Instruction,
                           .audience = Side(1)};
        const BattleRecord record(BattleRecord::Log(ancients::Battle(bundled("ford"), {}), {secret}),
                                  text::describe);
        for (const Seat seat : {rome, carthage, Seat(), Seat::referee()}) {
            const View view = table::viewOf(record, seat, true);
            const bool hears = seat == carthage || seat == Seat::referee();
            QVERIFY(holds(view.log, secret) == hears && holds(view.instructions, secret) == hears);
        }
    }
};

const acies::tests::Suite<TableTest> suite("table_test");

} // namespace table_test

#include "table_test.moc"
