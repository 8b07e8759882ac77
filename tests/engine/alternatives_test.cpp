// Declarations with alternatives and recursion are read, checked and described like any other.
#include "model/ancients/pieces/catalogue.h"
#include "model/files/exchange/schema.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/settings_reader.h"
#include "model/scenario/checker.h"
#include "tests/support/conditions.h"
#include "tests/support/problems.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace alternatives_test {

using namespace acies;

namespace {

struct SettingsChecker : Checker {
    using Checker::Checker;
    void checkPiece(const Army& /*army*/, const Piece& /*piece*/, bool /*isLeader*/) override {}
};

Settings checkedSettings(const QByteArray& text, Problems& problems) {
    Scenario scenario = files::openScenario("ford").scenario.value();
    Catalogue catalogue = ancients::catalogue();
    catalogue.rules.push_back({"made"_rule, "notes", {tests::condition("if")}});
    files::Reading reading(problems);
    const files::Node root = files::parseYaml(text, problems).value();
    const Board board(scenario.map.board);
    const Settings stated =
        files::SettingsReader(reading, scenario, board).read(&root, catalogue.rules.back().parameters);
    scenario.rules = {{.kind = "made", .parameters = stated}};
    std::ranges::copy(SettingsChecker(scenario, catalogue).check(), std::back_inserter(problems));
    return withDefaults(stated, catalogue.rules.back().parameters);
}

} // namespace

class AlternativesTest : public QObject {
    Q_OBJECT

private slots:
    void theyNestAndGetNoDefaults() {
        Problems problems;
        const Settings read = checkedSettings("if: {all: [{turn: 3}, {not: {not: {banners: 2}}}]}", problems);
        QCOMPARE(tests::keysOf(problems), "");
        const Settings twice{{"not", Settings{{"not", Settings{{"banners", 2}}}}}};
        QVERIFY(read == (Settings{{"if", Settings{{"all", std::vector{Settings{{"turn", 3}}, twice}}}}}));
    }

    void exactlyOneIsStatedAtEveryDepth() {
        Problems two;
        checkedSettings("if:\n  not:\n    banners: 2\n    turn: 3\n", two);
        QVERIFY(two.size() == 1 && two[0].key == "field.one-of"_say && two[0].place.line == 4);
        Problems none;
        checkedSettings("if: {all: [{turn: 3}, {}]}", none);
        QVERIFY(none.size() == 1 && none[0].key == "field.one-of"_say);
    }

    void theirSchemaRefersToItself() {
        const QJsonObject schema =
            QJsonDocument::fromJson(files::settingsSchema({tests::condition("if")}, [](std::string_view,
                                                                                       std::string_view) {
                return QString();
            })).object();
        const QString name = schema["properties"]["if"]["$ref"].toString();
        const QJsonValue part = schema["definitions"][name.section('/', -1)];
        QCOMPARE(part["properties"]["not"]["$ref"].toString(), name);
        QVERIFY(part["minProperties"] == 1 && part["maxProperties"] == 1);
    }
};

const acies::tests::Suite<AlternativesTest> suite("alternatives_test");

} // namespace alternatives_test

#include "alternatives_test.moc"
