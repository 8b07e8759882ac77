#include "app/text/event_text.h"
#include "app/text/problem_text.h"
#include "model/analysis/random_play.h"
#include "model/files/gboh_ruling_file.h"
#include "model/files/hex_text.h"
#include "model/files/ruling_file.h"
#include "model/files/scenario_writer.h"
#include "model/gboh/catalogue.h"
#include "tests/support/files.h"

#include <QTest>

using namespace acies;

namespace {

const Board usualMap(gboh::catalogue().usualBoard);

QString armyYaml(const QString& line) {
    QStringList units;
    QStringList leaders;
    for (const QString& piece : line.split("; ")) {
        const QStringList words = piece.split(' ');
        const bool isLeader = words[0].front().isUpper();
        const QStringList keys = isLeader ? QStringList{"name", "at", "initiative", "range", "charisma"}
                                          : QStringList{"id", "type", "at", "tq", "size", "ma"};
        QStringList entries;
        for (int index = 0; index < words.size(); ++index)
            entries.append(index < keys.size() ? keys[index] + ": " + words[index]
                                               : QString(words[index]).replace("=", ": "));
        (isLeader ? leaders : units).append('{' + entries.join(", ") + '}');
    }
    return "{units: [" + units.join(", ") + "], leaders: [" + leaders.join(", ") + "]}";
}

files::ScenarioFile fileOf(const QString& low, const QString& high, const QStringList& more = {}) {
    return files::readScenario(("format: 1\nsystem: gboh\narmies:\n  low: " + armyYaml(low) +
                                "\n  high: " + armyYaml(high) + '\n' + more.join('\n'))
                                   .toUtf8());
}

QString namesOf(const std::vector<Hex>& hexes, const Board& board = usualMap) {
    QStringList names;
    for (const Hex hex : hexes)
        names.append(QString::fromStdString(board.name(hex)));
    return names.join(' ');
}

/// A crowd of random counters on a small, rough map.
Scenario melee(analysis::Chance& chance) {
    Scenario scenario{.system = "gboh",
                      .ruleset = chance.below(3) == 0 ? "simple" : "spqr",
                      .map = {{BoardShape::Layout::Numbered, 6, 5}}};
    scenario.armies = {Army{"low"}, Army{.id = "high", .edge = Edge::Top}};
    const Board board(scenario.map.board);
    const auto anyHex = [&] { return board.hexes()[chance.below(board.size())]; };
    for (int count = 0; count < 5; ++count)
        scenario.map.set(anyHex(), {.kind = gboh::terrainIds[1 + chance.below(5)], .level = chance.below(3)});
    for (int count = 0; count < 24; ++count) {
        const int tq = 3 + chance.below(6);
        const int facing = chance.below(6);
        Piece piece{.type = gboh::typeIds[chance.below(14)],
                    .at = anyHex(),
                    .details = {{"tq", tq},
                                {"size", 1 + chance.below(9)},
                                {"ma", 4 + chance.below(5)},
                                {"hits", chance.below(tq)},
                                {"moved", chance.below(2)},
                                {"facing", std::string(gboh::facingIds[facing])},
                                {"reduced-side", chance.below(2) == 0},
                                {"missile", std::string(gboh::missileIds[1 + chance.below(3)])}}};
        if (chance.below(8) == 0)
            piece.details.set({"status", Words{"routed"}});
        if (const Hex second = neighbour(*piece.at, gboh::direction(facing + 2));
            piece.type == "PH" && board.contains(second))
            piece.second = second;
        Army& army = scenario.armies[chance.below(2)];
        std::vector<Piece>& pieces = count < 21 ? army.units : army.leaders;
        pieces.push_back(count < 21 ? piece
                                    : Piece{.name = std::to_string(count),
                                            .at = piece.at,
                                            .details = {{"initiative", 2}, {"range", 9}}});
        if (hasErrors(gboh::validate(scenario)))
            pieces.pop_back();
    }
    return scenario;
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

    void cases_data() {
        QTest::addColumn<QStringList>("lines");
        for (const QString& paragraph : QString(tests::contentsOf("tests/gboh/cases.txt")).split("\n\n").mid(1))
            QTest::newRow(qPrintable(paragraph.section('\n', 0, 0))) << paragraph.split('\n').mid(1);
    }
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
        for (int seed = 0; seed < 400; ++seed) {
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
                QVERIFY(!verdict.refused || verdict.state.pieces == verdict.rules->start.pieces);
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

QTEST_GUILESS_MAIN(GbohTest)
#include "gboh_test.moc"
