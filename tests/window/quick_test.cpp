#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QProcess>
#include <QTest>

namespace quick_test {

using namespace acies;

namespace {

void pick(tests::Driver& app, const QString& path, const QString& word) {
    app.click("words-" + path);
    app.click("word-" + word);
}

void openQuick(tests::Driver& app, const QString& rules) {
    app.click("room-2");
    app.click("quick-rules");
    app.click("pick-" + rules);
}

/// What `acies resolve` says of the ruling once it is saved.
QString savedAndResolved(tests::Driver& app) {
    app.click("save-ruling");
    app.answerFileDialog(app.path("ruling.yaml"));
    QProcess program;
    program.setProcessChannelMode(QProcess::MergedChannels);
    program.start(ACIES_PROGRAM, {"resolve", app.path("ruling.yaml")});
    program.waitForFinished();
    return program.readAll();
}

} // namespace

class QuickTest : public QObject {
    Q_OBJECT

private slots:
    void theTicksFollowTheRulesInForce() {
        tests::Driver app;
        const auto ticks = [&app] {
            QStringList found;
            for (const char* name : {"tick-target/outflanked", "tick-target/pilum-spent", "tick-target/refuge",
                                     "field-target/level", "field-range"})
                found += app.find(name) != nullptr
                             ? QString(name).section(QRegularExpression("^[a-z]+-(target/)?"), 1)
                             : QString();
            return found.join(' ').simplified();
        };
        openQuick(app, "Ancients, base rules");
        QCOMPARE(ticks(), "");
        for (const auto& [rules, expected] : {std::pair("Nepheris", "outflanked refuge level"),
                                              std::pair("Valentia", "outflanked pilum-spent")}) {
            app.click("quick-rules");
            app.click(QString("pick-") + rules);
            QCOMPARE(ticks(), expected);
        }
        pick(app, "action", "fire");
        QCOMPARE(ticks(), "range");
    }

    void unitsBehindAnElephantPayForItsRetreat() {
        tests::Driver app;
        openQuick(app, "Ancients, base rules");
        pick(app, "target/type", "elephant");
        app.click("tick-target/retreat-blocked");
        pick(app, "target/blocked-by", "light-infantry");
        // A flag, and then a rampage that misses the attacker and both units behind.
        app.type("fgggffffff");
        QCOMPARE(app.textOf("instructions").count("1 block off the light infantry"), 2);
        QVERIFY(!app.textOf("instructions").contains("off the elephant"));
    }

    void aCombatIsRuledKeptAndSaved() {
        tests::Driver app;
        openQuick(app, "Po River");
        pick(app, "by/type", "heavy-infantry");
        pick(app, "target/leader", "Mago");
        app.click("tick-target/supported");
        app.click("tick-target/outflanked");
        app.click("tick-target/retreat-blocked");
        QCOMPARE(app.textOf("headline"), "Roll 5 dice");
        app.type("ssfffhg");
        // Mago cancels a sword and a flag, support a second flag, and the third cannot be retreated.
        QVERIFY(app.find("option-Ignore 2 flags: retreat 1 hex") != nullptr);
        app.press(Qt::Key_Return);
        QCOMPARE(app.textOf("headline"), "Roll 2 dice");
        app.type("hf");
        QCOMPARE(app.textOf("instructions"), "Move the heavy infantry (Roman Army) 1 hex back.\nTake 2 blocks "
                                             "off the medium infantry (Carthaginian Army).");
        const QString resolved = savedAndResolved(app);
        QVERIFY2(resolved.endsWith("The result is as expected.\n") && !resolved.contains("warning"),
                 qUtf8Printable(resolved));

        app.restart();
        app.click("room-2");
        QCOMPARE(app.textOf("words-target/leader") + app.textOf("headline"), "MagoRoll 5 dice");
        QVERIFY(app.find("tick-target/outflanked")->property("checked").toBool());
    }

    void anEvadeIsOneKeyAndARefusalSaysWhy() {
        tests::Driver app;
        openQuick(app, "Ancients, base rules");
        pick(app, "target/type", "light-cavalry");
        app.type("vgssf");
        QCOMPARE(app.textOf("instructions"), "Take 1 block off the light cavalry (Second army).\nMove the "
                                             "light cavalry (Second army) 2 hexes back.");
        QVERIFY(savedAndResolved(app).endsWith("The result is as expected.\n"));
        pick(app, "action", "fire");
        app.fill("field-range", "4");
        QVERIFY(app.textOf("refusal").startsWith("It is 4 hexes"));
    }

    void aRallyIsRuled() {
        tests::Driver app;
        openQuick(app, "Valentia");
        pick(app, "action", "rally");
        pick(app, "units/1/type", "auxilia");
        app.type("gsfff");
        app.press(Qt::Key_Return);
        app.click("option-The medium infantry (Pompeian Army), with a sword: back to 2 blocks");
        QCOMPARE(app.textOf("instructions").count("Give 1 block back"), 2);
        QVERIFY(savedAndResolved(app).endsWith("The result is as expected.\n"));
    }

    void aShockIsRuledFromEachSide() {
        tests::Driver app;
        openQuick(app, "SPQR");
        for (const char* path : {"by/type", "target/type"})
            pick(app, path, "PH");
        // F-CLASH, PH on PH.
        for (const auto& [aspect, column] :
             {std::pair("flank", "12"), std::pair("rear", "13"), std::pair("front", "7")}) {
            pick(app, "aspect", aspect);
            QCOMPARE(app.textOf("question"), QString("Shock, on column ") + column);
        }
        app.type("+8");
        QCOMPARE(app.textOf("instructions"),
                 "First army: mark the phalangites (First army) with 2 hits.\nSecond army: mark the "
                 "phalangites (Second army) with 4 hits.");
        QVERIFY(savedAndResolved(app).endsWith("The result is as expected.\n"));
        pick(app, "action", "rally");
        app.type("52");
        QVERIFY(app.textOf("instructions").contains("as depleted"));
    }
};

const acies::tests::Suite<QuickTest> suite("quick_test");

} // namespace quick_test

#include "quick_test.moc"
