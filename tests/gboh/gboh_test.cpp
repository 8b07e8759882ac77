#include "app/text/event_text.h"
#include "app/text/problem_text.h"
#include "model/analysis/players/random_play.h"
#include "model/files/battle/gboh_ruling_file.h"
#include "model/files/battle/ruling_file.h"
#include "model/files/scenario/hex_text.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/gboh/pieces/catalogue.h"
#include "tests/gboh/positions.h"
#include "tests/gboh/statements.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace gboh_test {

using namespace acies;
using tests::fileOf;
using tests::melee;

namespace {

const Board usualMap(gboh::catalogue().usualBoard);

QString namesOf(const std::vector<Hex>& hexes, const Board& board = usualMap) {
    QStringList names;
    for (const Hex hex : hexes)
        names.append(QString::fromStdString(board.name(hex)));
    return names.join(' ');
}

} // namespace

class GbohTest : public QObject {
    Q_OBJECT

private slots:
    /// G-HEX-2
    void neighboursFollowTheTable() {
        const auto around = [](const char* name, const Board& board) {
            std::vector<Hex> hexes;
            hexes.reserve(6);
            for (int number = 0; number < 6; ++number)
                hexes.push_back(neighbour(*board.parse(name), gboh::direction(number)));
            return namesOf(hexes, board);
        };
        QCOMPARE(usualMap.size(), 45 * 46);
        QCOMPARE(around("0709", usualMap), "0708 0809 0810 0710 0610 0609");
        QCOMPARE(around("2010", usualMap), "2009 2109 2110 2011 1910 1909");
        QCOMPARE(around("2010", Board({.layout = BoardShape::Layout::Numbered,
                                       .columns = 9,
                                       .rows = 9,
                                       .firstColumn = 16,
                                       .firstRow = 5,
                                       .oddShifted = false})),
                 "2009 2110 2111 2011 1911 1910");
    }

    /// G-HEX-4
    void setUpNotationIsRead() {
        Problems problems;
        const auto read = [&problems](const char* text) {
            return namesOf(files::hexesFrom(text, usualMap, {}, problems));
        };
        QCOMPARE(read("1610-12, 0700"), "1610 1611 1612 0700");
        QCOMPARE(read("1908-14 (even hexes)"), "1908 1910 1912 1914");
        QCOMPARE(read("2421–2425 odd"), "2421 2423 2425");
        QVERIFY(problems.empty());
        QCOMPARE(read("709") + read("4600") + read("0146") + read("1610-1712"), "");
        QCOMPARE(problems.size(), 4);
    }

    void impossibleSetUpsAreReported() {
        const auto faultOf = [](const char* low) {
            const Problems problems = fileOf(low, "z MI 3030 6 5 5").problems;
            return problems.empty() ? "" : problems.front().key.text();
        };
        QCOMPARE(faultOf("a PH 2010+2011 7 10 4; b LG 0709 7 3 5; c LG 0709 7 3 5"), "");
        QCOMPARE(faultOf("a PH 2010+2110 7 10 4"), "piece.two-hexes");
        QCOMPARE(faultOf("a PH 2010+2011 7 10 4; b LG 2011 7 3 5"), "piece.overstacked");
        QCOMPARE(faultOf("b LG 0709 7 3 5; c LG 0709 7 3 5 facing=F2"), "piece.stack-facing");
        QCOMPARE(faultOf("b LG 0709 7 3 5 hits=7"), "piece.hits");
        QCOMPARE(faultOf("b LG 0709 7 3"), "field.missing");
    }

    void aScenarioIsWrittenAsItIsRead() {
        const files::ScenarioFile file = files::openScenario("tests/formats/scenario-1-gboh.yaml");
        QVERIFY(file.problems.empty());
        QCOMPARE(file.scenario->armies[0].units.size(), 8);
        const QByteArray afresh = files::writeScenario(*file.scenario);
        QVERIFY(afresh.contains("\"0709\"") && files::readScenario(afresh).scenario == file.scenario);
        Scenario changed = *file.scenario;
        changed.armies[0].units.front().details.set({"tq", 8});
        const QByteArray revised = files::writeScenario(changed, file.bytes);
        QVERIFY(files::readScenario(revised).scenario == changed &&
                revised.contains("      # The main line.\n"));
    }

    void cases_data() { tests::addPlays({"tests/gboh/cases.txt", "tests/gboh/special-cases.txt"}); }
    void cases() {
        QFETCH(QStringList, lines);
        const files::ScenarioFile file = fileOf(lines[0], lines[1], lines.mid(2));
        Problems problems = file.problems;
        QVERIFY2(problems.empty(), qUtf8Printable(problems.empty() ? "" : text::describe(problems.front())));
        const gboh::Verdict verdict = gboh::resolve(*file.scenario, files::bundledCharts(),
                                                    files::readGbohRuling(file, problems).value());
        QStringList faults;
        for (const Problem& problem : files::unmet(*file.root.find("expect"), files::jsonOf(verdict)))
            faults.append(text::describe(problem));
        QCOMPARE(faults.join(' '), "");
        QVERIFY(verdict.problems.empty());
        QCOMPARE(verdict.refused, lines.join(' ').contains("refused: true"));
    }

    void randomRulingsEndInAPossiblePosition() {
        int accepted = 0;
        for (int seed = 0; seed < 500; ++seed) {
            analysis::Chance chance(seed);
            const Scenario scenario = melee(chance);
            const int pieces = static_cast<int>(pieceIds(scenario).size());
            // Mostly a piece nearby, or nearly every ruling would be refused.
            const auto near = [&](PieceId to) {
                PieceId found(chance.below(pieces));
                for (int tries = 0;
                     tries < 20 && (found == to || distance(*scenario.piece(found.index())->at,
                                                            *scenario.piece(to.index())->at) > 1);
                     ++tries)
                    found = PieceId(chance.below(pieces));
                return found;
            };
            for (int count = 0; count < 50; ++count) {
                const PieceId by(chance.below(pieces));
                gboh::Ruling ruling{
                    static_cast<gboh::Ruling::Action>(std::max(0, chance.below(6) - 3)), {by}, {near(by)}};
                if (const int more = chance.below(6); ruling.action == gboh::Ruling::Action::Shock && more < 2)
                    (more == 0 ? ruling.by : ruling.targets)
                        .push_back(near(more == 0 ? ruling.targets.front() : by));
                for (int roll = 0; roll < 60; ++roll)
                    ruling.rolls.push_back({chance.below(10)});
                const gboh::Verdict verdict = gboh::resolve(scenario, files::bundledCharts(), ruling);
                QVERIFY(!verdict.waiting);
                // A leader's elephant takes its stack's facing in any case.
                const auto lot = [](const gboh::PieceState& piece) {
                    return std::tuple(piece.at, piece.hits, piece.marks);
                };
                QVERIFY(!verdict.refused ||
                        std::ranges::equal(verdict.state.pieces, verdict.rules->start.pieces, {}, lot, lot));
                accepted += verdict.refused ? 0 : 1;
                const gboh::Table table(*verdict.rules, verdict.state);
                for (const PieceId unit : verdict.refused ? gboh::Pieces() : table.pieces()) {
                    QVERIFY(!table.stands(unit) || table[unit].hits < table.tq(unit));
                    QVERIFY(!table[unit].has(gboh::Mark::Broken) && table.isPassable(table[unit].at));
                    // In Simple, the players settle what becomes of a leader who is overrun.
                    for (const PieceId sharer : table.isUnit(unit) || !table.rules.simple
                                                    ? table.unitsAt(table[unit].at)
                                                    : gboh::Pieces())
                        QVERIFY2(table[sharer].side == table[unit].side && table.stackOf(sharer).size() <= 2,
                                 qPrintable(QString::number(seed)));
                }
                for (const Event& event : verdict.log)
                    QVERIFY2(!text::describe(event, scenario, table.board()).contains('%'),
                             event.key.text().data());
            }
        }
        QVERIFY2(accepted > 1000, "too few rulings were played out to mean anything");
    }
};

const acies::tests::Suite<GbohTest> suite("gboh_test");

} // namespace gboh_test

#include "gboh_test.moc"
