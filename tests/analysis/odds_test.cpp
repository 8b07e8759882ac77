// Odds against closed forms, and against dice. ACIES_ROLLS sets how often the hard cases are rolled.
#include "model/analysis/odds/odds.h"
#include "model/analysis/players/random_play.h"
#include "model/files/battle/gboh_ruling_file.h"
#include "model/files/battle/ruling_file.h"
#include "model/files/scenario/systems.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>

namespace odds_test {

using namespace acies;
using analysis::Odds;

namespace {

#define COMPARE_CHANCE(actual, expected)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) < 1e-9, qPrintable(QString::number(actual, 'g', 12)))

double binomial(int hits, int dice, double each) {
    return std::tgamma(dice + 1) / std::tgamma(hits + 1) / std::tgamma(dice - hits + 1) * std::pow(each, hits) *
           std::pow(1 - each, dice - hits);
}

std::pair<ancients::Battle, ancients::Ruling> declared(const files::ScenarioFile& file) {
    Problems problems;
    const ancients::Ruling ruling = files::readRuling(file, problems).value();
    auto [battle, action] = ancients::openingOf(*file.scenario, ruling);
    if (action)
        battle.answer(*action);
    return {battle, ruling};
}

/// Rome's piece is the first, and Carthage's the second.
std::optional<Odds> oddsOf(const QByteArray& rome, const QByteArray& carthage, const QByteArray& rest,
                           const std::stop_token& stop = {}) {
    const QTemporaryDir folder;
    const auto [battle, ruling] = declared(files::openScenario(
        tests::written(folder.filePath("ruling.yaml"),
                       "format: 1\nsystem: ancients\ntitle: Odds\narmies:\n  rome: {units: [{id: a, " + rome +
                           "}]}\n  carthage: " + carthage + '\n' + rest)));
    return analysis::oddsOf(battle, ruling, stop);
}

QByteArray unit(const char* type, const char* at = "E7") {
    return QByteArray("{units: [{id: d, type: ") + type + ", at: " + at + "}]}";
}

constexpr const char* attack = "action: {do: attack, by: a, target: d}\n";

/// By piece: how often it was lost, and then how often it ended with each number of blocks or hits.
using Counts = std::vector<std::array<int, 32>>;

Counts rollAncients(const ancients::Battle& start, const ancients::Ruling& ruling, int times) {
    analysis::Chance chance(1);
    Counts counts(start.state().pieces.size());
    for (; times > 0; --times) {
        ancients::Battle battle = start;
        for (std::size_t next = 0; !battle.prompt().atRest;) {
            if (const Prompt& prompt = battle.prompt(); ruling.restore && prompt.offers(Verb::Restore)) {
                if (next == ruling.restore->size())
                    battle.take({Verb::Done});
                else if (const auto use =
                             std::ranges::find(prompt.options, (*ruling.restore)[next++], &Answer::piece);
                         use != prompt.options.end())
                    battle.take(*use);
                continue;
            }
            const auto answer = standingAnswer(battle, ruling);
            if (battle.answer(answer ? *answer : randomRoll(battle.prompt(), chance)))
                battle.take(battle.prompt().options.front());
        }
        for (std::size_t index = 0; index < counts.size(); ++index) {
            const ancients::PieceState& piece = battle.state().pieces[index];
            const bool isLost = piece.fate == ancients::Fate::Eliminated;
            counts[index][0] += isLost ? 1 : 0;
            counts[index].at(1 + (isLost ? 0 : int{piece.blocks})) += 1;
        }
    }
    return counts;
}

Counts rollGboh(const gboh::Resolver& start, int times) {
    analysis::Chance chance(1);
    Counts counts(start.state().pieces.size());
    for (; times > 0; --times) {
        gboh::Resolver resolver = start;
        resolver.forgiveRetreats();
        for (Events log; resolver.waits();)
            resolver.roll({chance.below(10)}, log);
        for (std::size_t index = 0; index < counts.size(); ++index) {
            const gboh::PieceState& piece = resolver.state().pieces[index];
            counts[index].at(
                piece.has(gboh::Mark::Lost) || piece.has(gboh::Mark::Routed) ? 0 : 1 + piece.hits) += 1;
        }
    }
    return counts;
}

void compare(const Odds& odds, const Counts& counts, int times) {
    for (std::size_t piece = 0; piece < odds.size(); ++piece) {
        for (std::size_t index = 0; index <= odds[piece].ends.size(); ++index) {
            const double chance = index == 0 ? odds[piece].lost : odds[piece].ends[index - 1];
            const double slack = 5 * std::sqrt(times * std::max(0.0, chance * (1 - chance))) + 2;
            QVERIFY(!odds[piece].isEstimate);
            QVERIFY2(std::abs(counts[piece][index] - times * chance) <= slack,
                     qPrintable(QString("piece %1, figure %2: %3 for a chance of %4")
                                    .arg(piece)
                                    .arg(index)
                                    .arg(counts[piece][index])
                                    .arg(chance)));
        }
    }
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void aRallyRestoresWhomTheRulingNames() {
        const QByteArray rome =
            "type: medium-infantry, at: C7, blocks: 1}, {id: b, type: medium-infantry, at: C8, blocks: 1}],"
            " command: 4, leaders: [{name: Consul, at: C7";
        for (const int named : {0, 1}) {
            const QByteArray choice = named == 0 ? "a" : "b";
            const Odds odds = oddsOf(rome, unit("auxilia", "I1"),
                                     "action: {do: rally, side: rome}\nchoices: {restore: [" + choice + "]}\n")
                                  .value();
            // One block, if any of four dice shows blue or a helmet.
            COMPARE_CHANCE(odds[named].ends[2], 1 - binomial(0, 4, 1.0 / 3));
            COMPARE_CHANCE(odds[1 - named].ends[1], 1);
        }
    }

    void fireIsTwoDiceOnOneColour() {
        const Odds odds =
            oddsOf("type: light-bow, at: C7", unit("medium-infantry"), "action: {do: fire, by: a, target: d}")
                .value();
        for (int hits = 0; hits <= 2; ++hits)
            COMPARE_CHANCE(odds[1].ends[4 - hits], binomial(hits, 2, 1.0 / 6));
        COMPARE_CHANCE(odds[1].retreats, 11.0 / 36);
        COMPARE_CHANCE(odds[0].ends[4], 1);
    }

    void aBattleBackNeedsNoFlagAndASurvivor() {
        const Odds odds = oddsOf("type: medium-infantry, at: D7", unit("medium-infantry"), attack).value();
        for (int hits = 0; hits <= 4; ++hits)
            COMPARE_CHANCE(odds[1].ends[4 - hits], binomial(hits, 4, 1.0 / 3));
        COMPARE_CHANCE(odds[0].lost, (std::pow(5.0 / 6, 4) - std::pow(1.0 / 3, 4)) * std::pow(1.0 / 3, 4));
    }

    void anEvaderIsHitByItsColourAlone() {
        const Odds odds = oddsOf("type: medium-infantry, at: D7", unit("light-infantry"),
                                 attack + QByteArray("choices: {d: {evade: true}}"))
                              .value();
        for (int hits = 0; hits <= 4; ++hits)
            COMPARE_CHANCE(odds[1].ends[4 - hits], binomial(hits, 4, 1.0 / 6));
        COMPARE_CHANCE(odds[0].ends[4], 1);
    }

    void anElephantsSwordsGoOnForEver() {
        // A battle back could bring a rampage, and more hits.
        const QByteArray noReply =
            "rules: [{rule: extra-dice, who: {army: carthage}, dice: -4, when: battle-back}]";

        const Odds odds = oddsOf("type: elephant, at: D7", unit("medium-infantry"), attack + noReply).value();
        // A die scores k hits by k - 1 swords and then a blue, or by k swords and then a miss.
        const double none = 4.0 / 6;
        const double one = 10.0 / 36;
        COMPARE_CHANCE(odds[1].ends[4], std::pow(none, 4));
        COMPARE_CHANCE(odds[1].ends[3], 4 * one * std::pow(none, 3));
        COMPARE_CHANCE(odds[1].ends[2], 4 * one / 6 * std::pow(none, 3) + 6 * one * one * none * none);
        COMPARE_CHANCE(std::accumulate(odds[1].ends.begin(), odds[1].ends.end(), 0.0), 1);
    }

    void aLoneLeaderFallsToAnyHelmet() {
        const Odds odds =
            oddsOf("type: medium-infantry, at: D7", "{leaders: [{name: d, at: E7}]}", attack).value();
        COMPARE_CHANCE(odds[1].lost, 1 - std::pow(5.0 / 6, 4));
    }

    void aStoppedReckoningGivesNothing() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!oddsOf("type: elephant, at: D7", unit("medium-infantry"), attack, source.get_token()));
    }

    /// It needs 5 or less, and adds 3 to a die of 0 to 9.
    void aBowHitsHeavyFootThreeTimesInTen() {
        const files::ScenarioFile file =
            files::openScenario("tests/rulings/spqr/bow-against-heavy-foot-front.yaml");
        Problems problems;
        files::Reading reading(problems);
        const gboh::Charts charts = files::readCharts(reading, nullptr);
        const gboh::Ruling ruling = files::readGbohRuling(file, problems).value();
        Events log;
        COMPARE_CHANCE(analysis::oddsOf(gboh::Resolver(*file.scenario, charts, ruling, log)).value()[1].ends[1],
                       0.3);

        gboh::Battle battle(*file.scenario, charts);
        QVERIFY(!analysis::hasOdds(battle));
        QVERIFY(!battle.answer({Verb::Fire, PieceId(0), PieceId(1)}));
        QVERIFY(analysis::hasOdds(battle));
        COMPARE_CHANCE(analysis::oddsOf(battle).value()[1].ends[1], 0.3);
    }

    void diceAgree_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("times");
        const int wanted = qEnvironmentVariableIntValue("ACIES_ROLLS");
        for (const char* path : {"tests/analysis/elephants.yaml", "tests/analysis/ordinary.yaml",
                                 "tests/analysis/surrounded.yaml", "tests/analysis/three-against-three.yaml",
                                 "tests/rulings/spqr/defender-superiority-triples.yaml"})
            QTest::addRow("hard %s", path) << path << (wanted > 0 ? wanted : 50'000);
        for (QDirIterator found("tests/rulings", {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();) {
            const QString path = found.next();
            QTest::newRow(qPrintable(path)) << path << 2000;
        }
    }
    void diceAgree() {
        QFETCH(const QString, path);
        QFETCH(const int, times);
        const files::ScenarioFile file = files::openScenario(path);
        if (!files::isGboh(*file.scenario)) {
            const auto [battle, ruling] = declared(file);
            return compare(analysis::oddsOf(battle, ruling).value(), rollAncients(battle, ruling, times),
                           times);
        }
        Problems problems;
        files::Reading reading(problems);
        const gboh::Ruling ruling = files::readGbohRuling(file, problems).value();
        Events log;
        const gboh::Resolver resolver(*file.scenario, files::readCharts(reading, file.root.find("charts")),
                                      ruling, log);
        compare(analysis::oddsOf(resolver).value(), rollGboh(resolver, times), times);
    }
};

const acies::tests::Suite<OddsTest> suite("odds_test");

} // namespace odds_test

#include "odds_test.moc"
