// Random scenarios through every format and back. RC_PARAMS="seed=N max_success=M" runs others, or more.
#include "app/text/event_text.h"
#include "model/analysis/players/random_play.h"
#include "model/files/battle/battle_record.h"
#include "model/files/exchange/force_list.h"
#include "model/files/exchange/roster.h"
#include "model/files/exchange/tmx.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"
#include "tests/files/random_scenario.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

#include <rapidcheck.h>

namespace round_trip_test {

using namespace acies;
using namespace acies::files;
using tests::pick;
using tests::randomScenario;

namespace {

/// As some editor might save it again.
QByteArray resaved(const QByteArray& bytes) {
    QString text = QString::fromUtf8(bytes);
    if (pick(2) == 1)
        text.replace("\r\n", "\n").replace("\n", "\r\n");
    constexpr std::array encodings{QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE};
    return QStringEncoder(encodings[pick(3)], QStringEncoder::Flag::WriteBom)(text);
}

bool same(const std::optional<Scenario>& read, const Scenario& written) {
    RC_LOG() << writeScenario(written).toStdString() << "came back as\n"
             << (read ? writeScenario(*read).toStdString() : "nothing");
    return read == written;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=216 max_success=150");
    }

    void yaml() {
        QVERIFY(rc::check([] {
            const Scenario scenario = randomScenario();
            RC_ASSERT(same(readScenario(resaved(writeScenario(scenario))).scenario, scenario));
        }));
    }

    void aRevisionKeepsCommentsAndUnknownKeys() {
        QVERIFY(rc::check([] {
            const QByteArray original =
                "# Tried twice.\n" + writeScenario(randomScenario()) + "weather: {wind: strong}\n";
            Scenario scenario = *readScenario(original).scenario;
            scenario.title = tests::awkwardText();
            scenario.armies[0].units.front().name = tests::awkwardText();
            scenario.map.set(Board(scenario.map.board).hexes().front(),
                             {.level = 1, .label = tests::awkwardText()});
            const QByteArray revised = writeScenario(scenario, original);
            RC_LOG() << revised.toStdString();
            RC_ASSERT(revised.startsWith("# Tried twice.\n") &&
                      revised.contains("\nweather: {wind: strong}\n"));
            RC_ASSERT(same(readScenario(revised).scenario, scenario));
        }));
    }

    void tmx() {
        QVERIFY(rc::check([] {
            const Scenario scenario = randomScenario();
            const Exported made = writeTmx(scenario, [](const std::string&) { return QByteArray("picture"); });
            Problems problems;
            const auto map = readTiledMap(resaved(QByteArray::fromStdString(made.bytes)), {}, problems);
            RC_ASSERT(map.has_value());
            const Imported imported =
                withTiledMap(blankScenario(systemOf(*map)), *map, matchedByName(*map, systemOf(*map)));
            Scenario ground = blankScenario(scenario.system);
            ground.map = scenario.map;
            ground.title = scenario.title;
            RC_ASSERT(same(imported.scenario, ground));
            RC_ASSERT(problems.empty() && imported.problems.empty());
        }));
    }

    void csvAndTsv() {
        QVERIFY(rc::check([] {
            const Scenario scenario = randomScenario();
            Scenario bare = scenario;
            for (Army& army : bare.armies) {
                army.units.clear();
                army.leaders.clear();
            }
            const std::string table = writeRoster(scenario, ",;\t"[pick(3)]).bytes;
            RC_LOG() << table;
            std::optional<Scenario> read =
                readRoster(resaved(QByteArray::fromStdString(table)), &bare).scenario;
            RC_ASSERT(read.has_value());
            // A group or formation that only its pieces name is made.
            for (const int side : {0, 1}) {
                read->armies[side].groups = scenario.armies[side].groups;
                read->armies[side].council = scenario.armies[side].council;
            }
            RC_ASSERT(same(read, scenario));
        }));
    }

    void forceLists() {
        QVERIFY(rc::check([] {
            const std::vector<UnitTypeName>& types = ancients::catalogue().unitTypes;
            Words wanted;
            QString line;
            for (int items = 1 + pick(8); items > 0; --items) {
                const UnitTypeName& type = types[pick(types.size())];
                const int count = 1 + pick(4);
                wanted.insert(wanted.end(), count, type.id);
                const QString words = QString::fromStdString(type.id).replace('-', ' ');
                line += QStringList{"x%1 %2", "%1x %2", "%1 × %2", "%1 %2"}[pick(4)].arg(count).arg(
                            QStringList{words, words.toUpper(), QString::fromStdString(type.code)}[pick(3)]) +
                        QStringList{", ", " ", "; ", " and "}[pick(4)];
            }
            RC_LOG() << line.toStdString();
            const Army army =
                readForceList(line + "x1 Leader (Varro)", blankScenario("ancients"), 0).scenario.armies[0];
            RC_ASSERT(std::ranges::equal(army.units, wanted, {}, &Piece::type));
            RC_ASSERT(army.leaders.size() == 1 && army.leaders[0].name == "Varro");
        }));
    }

    void aBattleCutAnywhereOpensAtItsLastWholeAnswer() {
        const Scenario scenario = *openScenario("po-river").scenario;
        QVERIFY(rc::check([&scenario] {
            BattleRecord record(scenario, {}, {}, text::describe);
            analysis::Chance chance(pick(1'000'000));
            const qsizetype first = record.bytes().indexOf("\nrecord:\n") + 9;
            std::vector<std::pair<qsizetype, AnyBattle>> states{{first, record.battle()}};
            for (int answers = pick(40); answers > 0; --answers) {
                record.answer(randomAnswer(record.battle().prompt(), chance));
                // A line is whole even without its line break.
                states.emplace_back(record.bytes().size() - 1, record.battle());
            }
            const qsizetype cut = first + pick(record.bytes().size() - first + 1);
            Problems problems;
            auto read = BattleRecord::read(record.bytes().left(cut) + QByteArray(pick(2) * 100LL, '\0'),
                                           text::describe, problems);
            RC_LOG() << record.bytes().left(cut).right(300).toStdString();
            RC_ASSERT(read.has_value());
            std::erase_if(states, [cut](const auto& state) { return state.first > cut; });
            RC_ASSERT(read->battle() == states.back().second);
            read->answer(randomAnswer(read->battle().prompt(), chance));
            problems.clear();
            RC_ASSERT(BattleRecord::read(read->bytes(), text::describe, problems).value().battle() ==
                      read->battle());
            RC_ASSERT(problems.empty());
        }));
    }
};

const acies::tests::Suite<RoundTripTest> suite("round_trip_test");

} // namespace round_trip_test

#include "round_trip_test.moc"
