// Seeded random play. ACIES_GAMES sets how many games each test plays.
#include "app/text/event_text.h"
#include "app/text/language.h"
#include "model/analysis/players/player.h"
#include "model/ancients/aids/answer_words.h"
#include "model/ancients/aids/circumstance_overrides.h"
#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/pieces/position.h"
#include "model/ancients/pieces/validation.h"
#include "model/ancients/turn/movement.h"
#include "model/ancients/turn/order_rules.h"
#include "model/files/battle/battle_record.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "tests/house/random_rules.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace games_test {

using namespace acies;
using namespace acies::ancients;
using analysis::Chance;
using tests::anyOf;

namespace {

int gamesToPlay(int usual) {
    const int wanted = qEnvironmentVariableIntValue("ACIES_GAMES");
    return wanted > 0 ? wanted : usual;
}

QStringList ancientsBattles() {
    QStringList ids = files::bundledBattles();
    ids.removeIf(
        [](const QString& id) { return files::openScenario(id).scenario->system != catalogue().system; });
    return ids;
}

Scenario bundled(const QString& id) {
    return *files::openScenario(id).scenario;
}

/// The Ford on rougher ground, with a dozen tries at a special rule of random kind and settings, or with
/// house rules made of random parts.
Scenario withRandomRules(Chance& chance, bool fromParts = false) {
    Scenario scenario = bundled("ford");
    const Board board;
    Hexes middle;
    std::ranges::copy_if(board.hexes(), std::back_inserter(middle),
                         [](Hex hex) { return hex.y >= 3 && hex.y <= 5; });
    scenario.zones = {{"middle", middle}, {"all", board.hexes()}};
    for (int count = 0; count < 12; ++count)
        scenario.map.set(anyOf(middle, chance),
                         {chance.below(3) == 0, anyOf(baseTerrain(), chance).id, chance.below(3)});
    std::erase_if(scenario.map.ground, [](const auto& entry) { return entry.second.kind == "clear"; });
    scenario.armies[0].groups = {{"reserve"}};
    scenario.armies[0].units.back().details.set({"group", std::string("reserve")});
    for (Piece& unit : scenario.armies[1].units)
        unit.details.set({"force", std::string(chance.below(2) == 0 ? "left" : "right")});
    for (int count = 0; count < (fromParts ? 2 : 12); ++count) {
        const RuleDeclaration kind = anyOf(catalogue().rules, chance);
        scenario.rules.push_back({.kind = std::string(kind.id.text()),
                                  .parameters = tests::randomSettings(kind.parameters, scenario, chance)});
        if (hasErrors(validate(scenario)))
            scenario.rules.pop_back();
    }
    if (fromParts)
        tests::addRandomHouseRules(scenario, chance);
    return scenario;
}

Scenario inEpic(Scenario scenario, int game) {
    std::erase_if(scenario.rules, [](const RuleSetting& rule) { return rule.kind == "epic"; });
    scenario.rules.push_back(
        {.kind = "epic", .parameters = {{"deck", std::string(game % 2 == 0 ? "epic" : "standard")}}});
    return scenario;
}

/// Any answer with a verb from `first` to `last`, whether or not it makes sense.
Answer wildAnswer(const Table& table, Chance& chance, Verb first, Verb last) {
    const int verbs = static_cast<int>(indexOf(last) - indexOf(first)) + 1;
    Answer full{static_cast<Verb>(indexOf(first) + chance.below(verbs)),
                PieceId(chance.below(table.pieceCount() + 1) - 1),
                PieceId(chance.below(table.pieceCount() + 1) - 1),
                Cell(chance.below(table.board().size() + 1) - 1),
                Side(chance.below(2)),
                chance.below(3)};
    if (full.verb == Verb::Use && table.rules.specials.empty())
        full.verb = Verb::Attack;
    if (full.verb == Verb::Use)
        full.value = chance.below(static_cast<int>(table.rules.specials.size()));
    // Spelling it out and back leaves only the parts that this verb has.
    return *lexiconOf(table).answerFrom(lexiconOf(table).wordsOf(full));
}

Answer randomOverride(const Battle& battle, Chance& chance) {
    if (const std::vector<Answer> flips = circumstanceOverridesFor(battle.table(), battle.prompt());
        !flips.empty() && chance.below(4) != 0)
        return anyOf(flips, chance);
    return chance.below(200) == 0 ? Answer{Verb::FreeTable}
                                  : wildAnswer(battle.table(), chance, Verb::SetBlocks, Verb::PutToo);
}

QString silent(const Event& /*event*/, const Scenario& /*scenario*/, const Board& /*board*/) {
    return {};
}

/// Plays one game, and checks it after every answer.
class Umpire {
public:
    Umpire(const Scenario& scenario, PlayOptions options, std::uint64_t seed)
        : m_history(Battle(scenario, options)), m_chance(seed) {}

    /// One answer in `overrideOdds` is the referee's; 0 for none.
    /// A game is broken off after `enough` answers, since house rules may ask for any number in a turn.
    void play(int overrideOdds, std::optional<int> enough = std::nullopt) {
        constexpr int mostAnswers = 20000;

        for (int count = 0; !analysis::isFinished(battle()) && !QTest::currentTestFailed(); ++count) {
            if (count == enough || (!battle().table().isStrict() && count >= mostAnswers / 20))
                return;
            QVERIFY2(count < mostAnswers, "the game does not move on");
            checkPrompt();
            const bool overrides = overrideOdds > 0 && m_chance.below(overrideOdds) == 0;
            m_overridden = m_overridden || overrides;
            give(overrides ? randomOverride(battle(), m_chance)
                           : analysis::randomAnswer(battle().prompt(), m_chance));
        }
    }

private:
    const Battle& battle() const { return m_history.now(); }

    /// Each placeholder of a sentence has an argument. Wording is slow, so only some are tried.
    void checkWords(const Event& event) {
        if (m_chance.below(8) == 0)
            QVERIFY2(!text::describe(event, battle().rules().scenario, battle().rules().board).contains('%'),
                     event.key.text().data());
    }

    void checkPrompt() {
        const Prompt& prompt = battle().prompt();
        QVERIFY2(prompt.kind == Prompt::Kind::Roll || !prompt.options.empty(), "the prompt is stuck");
        for (const Answer& option : prompt.options) {
            Battle trial = battle();
            QVERIFY(!trial.answer(option));
            QCOMPARE(inconsistency(trial.table()), "");
        }
        for (const Verb first : {Verb::Draw, Verb::Use}) {
            const Answer wild = wildAnswer(battle().table(), m_chance, first, Verb::Use);
            const Refusal refusal = battle().whyNot(wild);
            QCOMPARE(refusal.has_value(), std::ranges::count(prompt.options, wild) == 0);
            checkWords(refusal.value_or(prompt.question));
        }
        checkShortCuts(battle().table(), prompt);
        if (!prompt.atRest || m_chance.below(20) != 0)
            return;
        const auto kept =
            stateFrom(battle().rules(), positionOf(battle().rules(), battle().state()), battle().rules().start);
        QVERIFY(kept == battle().state());
        QVERIFY(Battle(battle().sharedRules(), *kept).prompt().options == prompt.options);
    }

    /// Orders and moves are listed for many pieces or hexes at once, and must agree with the refusals for each.
    static void checkShortCuts(const Table& table, const Prompt& prompt) {
        if (prompt.question.key == "ask.order"_say || prompt.question.key == "ask.general-orders"_say)
            for (const PieceId piece : table.pieces())
                QCOMPARE(holds(prompt.options, Answer{Verb::Order, piece}), !whyNotOrder(table, piece));
        if (prompt.question.key != "ask.move-to"_say)
            return;
        const PieceId piece = prompt.piece;
        const Allowance allowance = allowanceOf(table, piece);
        for (const Cell cell : table.board().neighbours(table[piece].at))
            if (cell && !table.rules.hasSpecialRules && allowance.move > 0 && !allowance.fallsBack)
                QCOMPARE(holds(prompt.options, Answer{.verb = Verb::Move, .piece = piece, .cell = cell}),
                         !whyNotEndIn(table, piece, cell));
        for (const Answer& option : prompt.options)
            QVERIFY(option.verb != Verb::Move ||
                    table.rules.house.rulesOn(house::Part::Forbid, house::Act::Enter) ||
                    !whyNotEndIn(table, piece, option.cell));
    }

    void give(const Answer& answer) {
        const Battle before = battle();
        if (m_history.answer(answer)) {
            QVERIFY(answer.isOverride() && battle() == before);
            return;
        }
        const Table table = battle().table();
        QVERIFY2(inconsistency(table).empty(),
                 (lexiconOf(table).wordsOf(answer).front() + ": " + std::string(inconsistency(table))).c_str());
        QVERIFY(lexiconOf(table).answerFrom(lexiconOf(table).wordsOf(answer)) == answer);
        checkIndex(table);
        checkBanners(table);
        if (m_chance.below(10) != 0)
            return;
        const Battle after = battle();
        m_history.undo();
        QVERIFY(battle() == before);
        m_history.redo();
        QVERIFY(battle() == after);
    }

    /// What the state keeps up as pieces move and are marked must be what it would work out afresh.
    static void checkIndex(const Table& table) {
        State fresh = table.state;
        fresh.reindex(table.rules);
        QVERIFY(fresh == table.state);
    }

    /// Each piece lost is a banner, plus or minus what the special rules have said that they changed.
    void checkBanners(const Table& table) {
        int worth = 0;
        Side scorer;
        for (const Event& event : m_history.entries().back().events) {
            checkWords(event);

            const Count* count = std::get_if<Count>(&event.arguments[0]);
            if (event.key == "unit.eliminated"_say || event.key == "leader.killed"_say) {
                scorer = other(table[std::get<PieceAt>(event.arguments[0]).id].side);
                worth = 1;
                m_due[scorer.index()] += worth;
            } else if (event.key == "banner.free-loss"_say || event.key == "banner.leader"_say ||
                       event.key == "banner.house"_say) {
                const int changed = count != nullptr ? count->value : 0;
                m_due[scorer.index()] += changed - std::exchange(worth, changed);
            } else if (event.rule.setting >= 0 &&
                       (event.key == "banner.won"_say || event.key == "banner.lost"_say)) {
                m_due[std::get<Side>(event.arguments[1]).index()] +=
                    event.key == "banner.won"_say ? count->value : -count->value;
            }
        }
        for (const Side side : bothSides) {
            const auto isLost = [&](PieceId piece) {
                return table[piece].side != side && table[piece].fate == Fate::Eliminated;
            };
            if (!m_overridden && table.rules.specials.empty())
                QCOMPARE(int{table.army(side).banners}, std::ranges::count_if(table.pieces(), isLost));
            else if (!m_overridden)
                QCOMPARE(int{table.army(side).banners},
                         table.rules.goals[side.index()] ? m_due[side.index()] + opening(side) : 0);
        }
    }
    int opening(Side side) const { return m_opening.state().armies[side.index()].banners; }

    History<Battle> m_history;
    Battle m_opening = m_history.now();
    Chance m_chance;
    bool m_overridden = false;
    std::array<int, 2> m_due{};
};

void addBattles() {
    QTest::addColumn<QString>("id");
    for (const QString& id : ancientsBattles())
        QTest::newRow(qPrintable(id)) << id;
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT

public:
    /// Qt Test would stop a long run after five minutes.
    static void initMain() {
        if (qEnvironmentVariableIsSet("ACIES_GAMES"))
            qputenv("QTEST_FUNCTION_TIMEOUT", "86400000");
    }

private slots:
    void invariantsHold_data() { addBattles(); }
    void invariantsHold() {
        QFETCH(QString, id);
        Scenario scenario = bundled(id);
        for (int game = 0;
             game < gamesToPlay(id == "nepheris" || id == "cannae" ? 4 : 16) && !QTest::currentTestFailed();
             ++game) {
            // Optional rules are on in the second half of every four games.
            Scenario played = scenario;
            for (RuleSetting& rule : played.rules)
                rule.enabled = rule.enabled || game % 4 >= 2;
            Umpire(played, {Depth::Strict, game % 2 == 0}, game).play(0);
        }
    }

    /// With any rule on entering hexes, moves are found by another search.
    void aRuleThatBarsNoOneChangesNoOption() {
        const QByteArray rule = "\nrules: [{rule: barred-hexes, who: {types: camel}, where: {hexes: row E}}]\n";
        const QByteArrayList boards{"standard", "wide", "{columns: 13, rows: 20}", "{columns: 30, rows: 30}"};
        for (int game = 0; game < gamesToPlay(20); ++game) {
            const QByteArray text = tests::contentsOf("scenarios/ford.yaml")
                                        .replace("board: standard", "board: " + boards[game % boards.size()])
                                        .replace("    ford:", "    marsh: E5\n    wall: [D7, F7]\n    ford:");
            Chance chance(game);
            Battle plain(files::readScenario(text).scenario.value(), {Depth::Strict, true});
            Battle ruled(files::readScenario(text + rule).scenario.value(), {Depth::Strict, true});
            QVERIFY(ruled.rules().house.rulesOn(house::Part::Forbid, house::Act::Enter));
            while (!analysis::isFinished(plain)) {
                QVERIFY(plain.prompt().options == ruled.prompt().options);
                const Answer answer = analysis::randomAnswer(plain.prompt(), chance);
                plain.take(answer);
                ruled.take(answer);
                QVERIFY(std::ranges::equal(plain.state().pieces, ruled.state().pieces, {}, &PieceState::moved,
                                           &PieceState::moved));
            }
        }
    }

    void aBattleThatIsUnheardPlaysTheSame() {
        for (int game = 0; game < gamesToPlay(20); ++game) {
            Chance chance(game);
            Battle heard(game % 2 == 0 ? bundled("ford") : withRandomRules(chance), {Depth::Strict, true});
            Battle unheard = heard;
            unheard.goUnheard();
            for (Events events; !analysis::isFinished(heard); events.clear()) {
                Chance same = chance;
                heard.take(analysis::anyAnswer(heard, chance), &events);
                unheard.take(analysis::anyAnswer(unheard, same));
                QVERIFY(heard == unheard && heard.prompt().question.key == unheard.prompt().question.key);
            }
        }
    }

    void invariantsHoldUnderRandomRules() {
        for (int game = 0; game < gamesToPlay(80) && !QTest::currentTestFailed(); ++game) {
            Chance chance(game);
            Umpire(withRandomRules(chance), {Depth::Strict, game % 2 == 0}, game).play(0);
        }
    }

    void invariantsHoldUnderRandomHouseRules() {
        for (int game = 0; game < gamesToPlay(120) && !QTest::currentTestFailed(); ++game) {
            Chance chance(game);
            const Scenario scenario = withRandomRules(chance, true);
            Umpire(scenario, {game % 4 == 3 ? Depth::FreeTable : Depth::Strict, game % 3 == 0}, game)
                .play(game % 5 == 4 ? 8 : 0, 1500);
            if (QTest::currentTestFailed())
                qInfo("seed %d:\n%s", game, files::writeScenario(scenario).constData());
        }
    }

    /// Both decks, with other rules of every kind and with overrides. The umpire undoes and reloads as it goes.
    void invariantsHoldInEpic() {
        for (int game = 0; game < gamesToPlay(80) && !QTest::currentTestFailed(); ++game) {
            Chance chance(game);
            const Scenario scenario = inEpic(withRandomRules(chance, game % 4 == 3), game);
            if (!hasErrors(validate(scenario)))
                Umpire(scenario, {game % 10 == 9 ? Depth::FreeTable : Depth::Strict, game % 3 == 0}, game)
                    .play(game % 5 == 4 ? 8 : 0, 1500);
            if (QTest::currentTestFailed())
                qInfo("seed %d:\n%s", game, files::writeScenario(scenario).constData());
        }
    }

    void invariantsHoldWhateverTheRefereeOverrides() {
        const QStringList ids = ancientsBattles();
        for (int game = 0; game < gamesToPlay(60) && !QTest::currentTestFailed(); ++game) {
            Chance chance(game);
            const Scenario scenario = game % 2 == 0 ? withRandomRules(chance) : bundled(anyOf(ids, chance));
            Umpire(scenario, {game % 3 == 0 ? Depth::FreeTable : Depth::Strict, game % 5 == 0}, game).play(6);
        }
    }

    void savingAndReloadingReproducesTheBattle_data() { addBattles(); }
    void savingAndReloadingReproducesTheBattle() {
        QFETCH(QString, id);
        for (int game = 0; game < (gamesToPlay(100) + 49) / 50; ++game) {
            Chance chance(game);
            files::BattleRecord record(epicOf(bundled(id)) ? inEpic(bundled(id), game) : bundled(id),
                                       {Depth::Strict, game % 2 == 0}, {}, silent);
            for (int count = 1; count <= 400 && !record.battle().isOver(); ++count) {
                const int odd = chance.below(40);
                if (odd < 2)
                    record.undo();
                else if (odd == 2)
                    record.redo();
                else
                    record.answer(odd == 3 ? randomOverride(*record.battle().ancients(), chance)
                                           : analysis::randomAnswer(record.battle().prompt(), chance));
                if (count % 57 != 0)
                    continue;
                Problems problems;
                auto reloaded = files::BattleRecord::read(record.bytes(), silent, problems);
                QVERIFY(reloaded && problems.empty());
                QVERIFY(reloaded->battle() == record.battle());
                QCOMPARE(reloaded->history().canRedo(), record.history().canRedo());
                QCOMPARE(reloaded->bytes(), record.bytes());
                record = *std::move(reloaded);
            }
        }
    }

    /// With any rules, they give only answers that are allowed, and never hold up a turn.
    void computerPlayersCopeWithAnyRules() {
        for (int game = 0; game < gamesToPlay(60); ++game) {
            Chance chance(game);
            const Scenario scenario = withRandomRules(chance, game % 3 == 2);
            Battle battle(game % 5 == 4 && !hasErrors(validate(inEpic(scenario, game))) ? inEpic(scenario, game)
                                                                                        : scenario,
                          {Depth::Strict, true});
            const analysis::Aims aims(battle.rules());
            std::array players{analysis::Player({}, aims),
                               analysis::Player(game % 2 == 0 ? analysis::Weights{.isGreedy = true}
                                                              : analysis::battleWeights(),
                                                aims)};
            for (int answers = 0; !analysis::isFinished(battle); ++answers) {
                const int side = std::max(0, battle.prompt().chooser().index());
                QVERIFY2(answers < 50'000 && !battle.answer(players[side].answer(battle, chance)),
                         qPrintable(QString::number(game)));
            }
        }
    }

    /// A change to a rule shows here as a diff; ACIES_UPDATE=1 accepts it.
    void keptGamesPlayTheSame_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"ford", "po-river", "valentia"})
            QTest::newRow(id) << id;
    }
    void keptGamesPlayTheSame() {
        QFETCH(QString, id);
        Chance chance(3);
        Battle battle(bundled(id), {});
        QString report;
        while (!analysis::isFinished(battle)) {
            Events events;
            battle.take(analysis::randomAnswer(battle.prompt(), chance), &events);
            for (const Event& event : events)
                if (event.key != "order.given"_say && event.key != "deck.draw"_say)
                    report += (event.tone == Tone::Heading ? "" : "  ") +
                              text::describe(event, battle.rules().scenario, battle.rules().board) + '\n';
        }
        QVERIFY(battle.state().over);
        QVERIFY(tests::isCurrent("tests/games/" + id + ".txt", report.toUtf8()));
    }

    void initTestCase() { text::useLanguage("en"); }
};

const acies::tests::Suite<GamesTest> suite("games_test");

} // namespace games_test

#include "games_test.moc"
