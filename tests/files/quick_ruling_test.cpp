// The board that a quick ruling stages must not decide what the referee never stated.
#include "model/files/battle/charts_file.h"
#include "model/files/battle/gboh_ruling_file.h"
#include "model/files/battle/quick_ruling.h"
#include "model/files/disk/open_file.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace quick_ruling_test {

using namespace acies;

class QuickRulingTest : public QObject {
    Q_OBJECT

private slots:
    void everyUnitOfALineRallyHasRoomToRetreat_data() {
        QTest::addColumn<QString>("army");
        QTest::addColumn<QString>("type");
        for (const char* army : {"rome", "carthage"})
            for (const char* type : {"heavy-infantry", "light-infantry"})
                QTest::addRow("%s %s", army, type) << army << type;
    }

    /// A flag restores a block only to a unit that retreats in full: one hex, or two for light infantry.
    void everyUnitOfALineRallyHasRoomToRetreat() {
        QFETCH(const QString, army);
        QFETCH(const QString, type);
        constexpr std::size_t units = 7;
        const Settings unit{{"type", type.toStdString()}, {"blocks", 1}};
        const files::QuickRuling ruling(files::openScenario("numistro").scenario.value(), "numistro",
                                        {{"action", std::string("line-rally")},
                                         {"army", army.toStdString()},
                                         {"units", std::vector<Settings>(units, unit)}},
                                        files::bundledCharts());
        auto [battle, action] = ruling.opening().value();
        QVERIFY(!battle.answer(action));
        Faces flags;
        flags.add(Face::Flag, 3);
        QVERIFY(!battle.answer({.verb = Verb::Roll, .faces = flags}));
        std::set<PieceId> served;
        for (const Answer& option : battle.prompt().options)
            if (option.verb == Verb::Restore)
                served.insert(option.piece);
        QCOMPARE(served.size(), units);
    }

    void aPassThroughIsKeptInTheRulingFile() {
        Scenario base = files::openScenario("sipontum").scenario.value();
        base.ruleset = "spqr";
        const files::QuickRuling quick(base, "",
                                       {{"by", Settings{{"type", std::string("EL")}, {"moved", true}}},
                                        {"target", Settings{{"type", std::string("LG")}}}},
                                       files::bundledCharts());
        auto [battle, action] = quick.opening().value();
        History<AnyBattle> history(battle);
        QVERIFY(!history.answer(action) && !history.answer({Verb::LetThrough, action.target}));
        for (int roll = 0; roll < 3; ++roll)
            QVERIFY(!history.answer({.verb = Verb::Roll, .value = 0}));
        const Answer comingOut = history.after(history.entries().size()).prompt().options.back();
        QVERIFY(comingOut.verb == Verb::Advance && !history.answer(comingOut));

        const files::ScenarioFile file = files::readScenario(quick.text(history));
        Problems problems;
        const gboh::Verdict verdict = gboh::resolve(file.scenario.value(), files::bundledCharts(),
                                                    files::readGbohRuling(file, problems).value());
        QVERIFY(verdict.state.pieces[action.piece.index()].at == comingOut.cell);
    }
};

const acies::tests::Suite<QuickRulingTest> suite("quick_ruling_test");

} // namespace quick_ruling_test

#include "quick_ruling_test.moc"
