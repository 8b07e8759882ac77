#include "model/analysis/players/random_play.h"
#include "model/ancients/pieces/catalogue.h"
#include "model/files/disk/open_file.h"
#include "model/files/disk/save_file.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "tests/support/files.h"
#include "tests/support/problems.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <sys/resource.h>

namespace writer_test {

using namespace acies;
using files::readScenario;
using files::writeScenario;

namespace {

Hex at(const char* name) {
    return *Board().parse(name);
}

/// The lines that only the first has, marked "-", then those that only the second has, marked "+".
QString difference(const QByteArray& before, const QByteArray& after) {
    QStringList lines;
    for (const auto& [mark, own, others] : {std::tuple('-', before, after), std::tuple('+', after, before)})
        for (const QByteArray& line : own.split('\n'))
            if (!others.split('\n').contains(line))
                lines.append(mark + QString::fromUtf8(line).trimmed());
    return lines.join('\n');
}

template <class Edit>
QString differenceAfter(const QByteArray& original, Edit edit) {
    Scenario scenario = *readScenario(original).scenario;
    edit(scenario);
    return difference(original, writeScenario(scenario, original));
}

Scenario inOrder(Scenario scenario) {
    for (Army& army : scenario.armies)
        std::ranges::stable_sort(army.units, {}, [](const Piece& unit) {
            return std::tuple(unit.at, unit.type, unit.details.number("blocks"));
        });
    std::ranges::stable_sort(scenario.rules, {}, &RuleSetting::kind);
    return scenario;
}

void editAtRandom(Scenario& scenario, analysis::Chance& chance) {
    const Board board(scenario.map.board);
    const Hex hex = board.hexes()[chance.below(board.size())];
    std::vector<Piece>& units = scenario.armies[chance.below(2)].units;
    const int unit = chance.below(static_cast<int>(units.size()));
    const int kind = chance.below(8);
    if (board.isNumbered() && kind == 0)
        scenario.map.set(hex, {.kind = chance.below(2) == 0 ? "woods" : "",
                               .level = chance.below(2),
                               .road = static_cast<Road>(chance.below(3)),
                               .streams = chance.below(2) == 0 ? Directions{Direction::West} : Directions()});
    else if (board.isNumbered() && kind > 4)
        units[unit].details.set({"tq", 1 + chance.below(9)});
    else if (kind == 0)
        scenario.map.set(hex, {chance.below(2) == 0, chance.below(2) == 0 ? "forest" : "", chance.below(2)});
    else if (kind == 1 && !scenario.map.ground.empty())
        scenario.map.ground.erase(
            std::next(scenario.map.ground.begin(), chance.below(static_cast<int>(scenario.map.ground.size()))));
    else if (kind == 2 && !units[unit].second)
        units[unit].at = hex;
    else if (kind == 3 && units.size() > 1)
        units.erase(units.begin() + unit);
    else if (board.isNumbered())
        units.push_back({.type = "MI", .at = hex});
    else if (kind == 4)
        units.push_back({.type = "camel", .at = hex});
    else if (kind == 5)
        units[unit].details.set({"blocks", 1});
    else if (kind == 6 && !scenario.rules.empty())
        scenario.rules[chance.below(static_cast<int>(scenario.rules.size()))].enabled = false;
    else
        scenario.rules.push_back({.kind = "helmet-limit", .parameters = {{"helmets", 2}}});
}

} // namespace

class WriterTest : public QObject {
    Q_OBJECT
    const QByteArray ford = tests::contentsOf("scenarios/ford.yaml");

private slots:
    void anUnchangedScenarioKeepsItsBytes() {
        const QByteArray odd = "\xef\xbb\xbf" + QByteArray(ford).replace("\n", "\r\n") + "weather:   fine";
        QCOMPARE(writeScenario(*readScenario(odd).scenario, odd), odd);
    }

    void onlyWhatChangedIsRewritten() {
        QCOMPARE(differenceAfter(ford, [](Scenario& scenario) { scenario.map.set(at("C1"), {true}); }),
                 "-hill: [G10-G11, F10]   # the knoll above the crossing\n+hill: [G10-G11, F10, C1]   # the "
                 "knoll above the crossing");
        QCOMPARE(differenceAfter(ford, [](Scenario& scenario) { scenario.armies[0].units[1].at = at("D7"); }),
                 "-- {type: light-infantry, at: [C4, C7, C10]}\n+- {type: light-infantry, at: [C4, C10, D7]}");
        QCOMPARE(differenceAfter(
                     ford, [](Scenario& scenario) { scenario.armies[1].units[5].details.set({"blocks", 2}); }),
                 "-- {type: warriors, at: H6-H7}\n+- {type: warriors, at: H6}\n+- {type: warriors, at: H7, "
                 "blocks: 2}");
        QCOMPARE(differenceAfter(ford, [](Scenario& scenario) { scenario.rules.push_back({"outflanking"}); }),
                 "+rules:\n+- rule: outflanking");
    }

    void aLanguageOfDashesIsReadBack() {
        const files::ScenarioFile file = readScenario(QByteArray(ford).replace("\n  de:", "\n  _:"));
        QVERIFY(file.scenario && file.scenario->translations.contains("_"));
        QVERIFY(readScenario(writeScenario(*file.scenario)).scenario == file.scenario);
    }

    void anyKeyIsReadBack() {
        Scenario scenario = *readScenario(ford).scenario;
        scenario.translations["de"].names["A note: [" + std::string(2000, 'x')] = "Eine Notiz";
        scenario.translations["de"].names["<<"] = "links";
        QVERIFY(readScenario(writeScenario(scenario)).scenario == scenario);
        QVERIFY(readScenario(writeScenario(scenario, ford)).scenario == scenario);
    }

    void unknownKeysAndRulesAndLineEndsSurvive() {
        const QByteArray original = QByteArray(ford)
                                        .append("weather: fine\nrules:\n  - {rule: fog, thick: yes}\n")
                                        .replace("\n", "\r\n");
        QCOMPARE(differenceAfter(original, [](Scenario& scenario) { scenario.date = "216 BC"; }),
                 "-date: 217 BC\n+date: 216 BC");
    }

    void anAliasDoesNotCarryAChangeAlong() {
        const QByteArray original = QByteArray(ford)
                                        .replace("command: 5\n    banners: 5\n    first",
                                                 "command: &hand 5   # both\n    banners: 5\n    first")
                                        .replace("command: 5", "command: *hand");
        Scenario scenario = *readScenario(original).scenario;
        scenario.armies[0].council.set({"command", 3});
        const QByteArray saved = writeScenario(scenario, original);
        QVERIFY(readScenario(saved).scenario == scenario);
        QVERIFY(saved.contains("command: 3   # both") &&
                saved.contains("      # The Gauls hold the centre.\n"));
    }

    void aBaseIsNotWrittenOut() {
        const QByteArray original =
            "format: 1\nbased-on: po-river\narmies:\n  rome: {command: 2}\nrules:\n  - rally-swords\n";
        QCOMPARE(differenceAfter(original, [](Scenario& scenario) { scenario.title = "Variant"; }),
                 "+title: Variant");
        QCOMPARE(differenceAfter(
                     original,
                     [](Scenario& scenario) {
                         std::ranges::find(scenario.rules, "outflanking", &RuleSetting::kind)->enabled = false;
                     }),
                 "+- rule: outflanking\n+enabled: false");
    }

    void aBasePathFollowsTheFileToAnotherFolder() {
        const QTemporaryDir folder;
        tests::written(folder.filePath("base.yaml"), ford);
        QVERIFY(QDir(folder.path()).mkdir("deeper"));
        const QByteArray original = "format: 1\nbased-on: base.yaml\n";
        QCOMPARE(writeScenario(*readScenario(original, folder.path()).scenario, original, folder.path(),
                               folder.filePath("deeper")),
                 "format: 1\nbased-on: ../base.yaml\n");
    }

    void anyTextStaysText() {
        for (const char* text :
             {"Cannae: the trap", "Legio #3", "0709", "no", "null", "- x", "[a, b]", "Who?", "*star",
              R"("q" 'r' \)", "a\nb\n\nc", "tab\there", "%1 <b>&amp;</b>", "ἡ μάχη 戦"}) {
            Scenario scenario = *readScenario(ford).scenario;
            scenario.title = scenario.background = scenario.armies[0].leaders[0].name =
                scenario.armies[1].name = text;
            QVERIFY2(readScenario(writeScenario(scenario, ford)).scenario == scenario, text);
            QVERIFY2(readScenario(writeScenario(scenario)).scenario == scenario, text);
        }
    }

    void everyKindOfSettingIsWrittenAfresh() {
        const Scenario scenario = *files::openScenario("tests/formats/scenario-1.yaml").scenario;
        QVERIFY(readScenario(writeScenario(scenario)).scenario == scenario);
    }

    void randomEditsReadBackAndKeepWholeLineComments() {
        static const QRegularExpression comment("^ *#.*$", QRegularExpression::MultilineOption);
        for (const QString& id : files::bundledBattles()) {
            const files::ScenarioFile file = files::openScenario(id);
            for (int seed = 0; seed < (file.scenario->system == "gboh" ? 8 : 40); ++seed) {
                analysis::Chance chance(seed);
                Scenario scenario = *file.scenario;
                for (int edits = 1 + chance.below(30); edits > 0; --edits)
                    editAtRandom(scenario, chance);
                const QByteArray saved = writeScenario(scenario, file.bytes);
                QVERIFY2(inOrder(*readScenario(saved).scenario) == inOrder(scenario), saved.constData());
                for (const QRegularExpressionMatch& match : comment.globalMatch(QString::fromUtf8(file.bytes)))
                    QVERIFY2(saved.contains(match.captured().toUtf8()), saved.constData());
            }
        }
    }

    void unknownKeysAndRulesSurviveEveryEdit() {
        const QByteArray original = ford + "weather:\n  wind: strong\nrules:\n  - {rule: omens, birds: 3}\n";
        Scenario scenario = *readScenario(original).scenario;
        scenario.rules[0].enabled = false;
        scenario.rules.push_back({"outflanking"});
        scenario.map.board.layout = BoardShape::Layout::Wide;
        // No revision can change the armies' order in place.
        for (const bool swaps : {false, true}) {
            if (swaps)
                std::swap(scenario.armies[0], scenario.armies[1]);
            Problems lost;
            const files::ScenarioFile saved = readScenario(writeScenario(scenario, original, {}, {}, &lost));
            QCOMPARE(saved.root.find("weather")->find("wind")->text, "strong");
            QCOMPARE(saved.scenario->armies[0].id, scenario.armies[0].id);
            // What cannot stay data is named, so that the save is refused.
            QCOMPARE(saved.bytes.contains("birds: 3"), lost.empty());
            QCOMPARE(tests::keysOf(lost), swaps ? QString("%1:19 write.unread").arg(original.count('\n')) : "");
        }
    }

    void aRulingKeepsItsActionWhenItsBaseMustBeWrittenOut() {
        const QByteArray ruling = "action: {do: attack, by: a, target: d}\nrolls:\n  - green green # the "
                                  "attack\nexpect: {refused: false}\n";
        const QByteArray original =
            "format: 1\nbased-on: po-river\narmies:\n  rome:\n    units:\n      - {id: a, type: LI, at: C4}\n"
            "      - {id: lost, type: LI, at: B13}\n  carthage: {units: [{id: d, type: LI, at: D4}]}\n" +
            ruling;
        Scenario scenario = *readScenario(original).scenario;
        scenario.rules.clear();
        Problems lost;
        const QByteArray written = writeScenario(scenario, original, {}, {}, &lost);
        QVERIFY2(written.contains(ruling), written.constData());
        QCOMPARE(tests::keysOf(lost), "7:34 write.unread");
        QVERIFY(readScenario(written).scenario->rules.empty());
        QCOMPARE(files::lossesInWriting(scenario, readScenario(written)).size(), 1);
    }

    /// The reader lets a last entry pass with no space after its colon, which the writer cannot splice round.
    void aFileThatMustBeWrittenAfreshKeepsItsBaseAndItsRuling() {
        const QByteArray original = "format: 1\nbased-on: numistro\narmies:\n  rome:\n"
                                    "    units: [{id: a, type: LI, at: &here C4}]\n"
                                    "    leaders: [{name: Marcellinus, at: C4}, {name: Marcelus, at: C5}]\n"
                                    "  carthage: {units: [{id: d, type: LI, at: D4}]}\n"
                                    "action: {do: attack, by: a, target: d}\nrolls:\n  - green green\n"
                                    "expect:\n  pieces: {a: {at: *here, note: 'null'}}\n  waiting: null\n"
                                    "  refused:false\n";
        Scenario scenario = readScenario(original).scenario.value();
        scenario.title = "Variant";
        const files::ScenarioFile written = readScenario(writeScenario(scenario, original));
        QVERIFY2(written.isPlayable() && written.scenario == scenario, written.bytes.constData());
        for (const char* line :
             {"\naction: {do: attack, by: a, target: d}\n", "\nrolls: [green green]\n",
              R"(expect: {pieces: {a: {at: C4, note: "null"}}, waiting: null, "refused:false": null})"})
            QVERIFY2(written.bytes.contains(line), written.bytes.constData());
    }

    void aFailedSaveLeavesTheOldFileWhole() {
        const QTemporaryDir folder;
        const QString path = tests::written(folder.filePath("battle.yaml"), "old");
        // A limit on the size of files stands in for a disk that fills up.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const auto problem = files::saveFile(path, ford.repeated(20));
        const auto another = files::extendFile(path, "old" + ford, 3);
        setrlimit(RLIMIT_FSIZE, &usual);
        for (const auto& one : {problem, another})
            QCOMPARE(QString::fromStdString(std::get<std::string>(one.value().arguments.at(0))),
                     qt_error_string(EFBIG));
        QCOMPARE(tests::contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"battle.yaml"});
        QVERIFY(!files::saveFile(path, ford));
        QCOMPARE(tests::contentsOf(path), ford);
    }
};

const acies::tests::Suite<WriterTest> suite("writer_test");

} // namespace writer_test

#include "writer_test.moc"
