#include "app/text/event_text.h"
#include "app/text/language.h"

#include "model/files/battle/battle_record.h"
#include "model/files/scenario/scenario_file.h"
#include "tests/support/answers.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace record_test {

using namespace acies;
using files::BattleRecord;

namespace {

void give(BattleRecord& record, const QString& script) {
    for (const QString& statement : script.split("; "))
        if (record.answer(tests::answerOf(record.battle(), statement)))
            qFatal("refused: %s", qPrintable(statement));
}

/// Light infantry from C7 shoots a block off the slingers at G8, and then the slingers are ordered.
BattleRecord opening() {
    BattleRecord record(*files::openScenario("ford").scenario, {}, {}, text::describe);
    give(record, "put carthage-2 F7; play two-centre; order rome-2; done; pick rome-2; move rome-2 D7; fire "
                 "rome-2 carthage-2; roll green; "
                 "play two-centre; order carthage-2");
    return record;
}

std::string entry(const BattleRecord& record, const char* key) {
    return record.battle().position().at(key);
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { text::useLanguage("en"); }

    void aFileGrowsByALineAndUndoReachesTheStart() {
        BattleRecord record = opening();
        const QByteArray before = record.bytes();
        QVERIFY(before.contains("  - {do: [roll, green], log: [") && before.contains("The referee puts"));
        record.undo();
        QVERIFY(record.bytes().startsWith(before + "  - {do: [undo]"));
        QCOMPARE(record.bytes().count('\n'), before.count('\n') + 1);
        while (record.history().canUndo())
            record.undo();
        QCOMPARE(entry(record, "carthage-2.at"), "G8");
        Problems problems;
        auto reloaded = BattleRecord::read(record.bytes(), text::describe, problems);
        while (reloaded->history().canRedo())
            reloaded->redo();
        QVERIFY(reloaded->battle() == opening().battle());
    }

    /// Numistro's rules name Marcellus. With no base, that would pass for a slip of the pen.
    void opensWhenARuleFromItsBaseNamesAnAbsentLeader() {
        const files::ScenarioFile file =
            files::readScenario("format: 1\nbased-on: numistro\narmies:\n"
                                "  rome: {units: [{type: LI, at: C4}], leaders: [{name: Marcella, at: C4}]}\n"
                                "  carthage: {units: [{type: LI, at: G4}]}\n");
        QVERIFY(file.isPlayable());
        const BattleRecord record(*file.scenario, {}, {}, text::describe);
        Problems problems;
        const auto reloaded = BattleRecord::read(record.bytes(), text::describe, problems);
        QVERIFY(reloaded && problems.empty());
        QVERIFY(reloaded->battle() == record.battle());
    }

    void opensAtItsKeptPositionWhenARuleHasChanged_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        // Changing the embedded scenario or an answer stands in for a release that reads them otherwise.
        QTest::newRow("an answer is now refused")
            << QByteArray("[roll, green]") << QByteArray("[roll, green, green]");
        QTest::newRow("an answer now has another result")
            << QByteArray("[roll, green]") << QByteArray("[roll, blue]");
    }
    void opensAtItsKeptPositionWhenARuleHasChanged() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        Problems problems;
        auto record =
            BattleRecord::read(QByteArray(opening().bytes()).replace(from, to), text::describe, problems);
        QVERIFY(record && problems.size() == 1 && problems[0].key == "battle.disagrees"_say &&
                !hasErrors(problems));
        QCOMPARE(entry(*record, "carthage-2.blocks"), "3");
        QVERIFY(record->battle().position() == opening().battle().position());
        QVERIFY(std::ranges::count(record->oldLog(), "Green: a hit on light slingers.") == 1);
        QVERIFY(!record->history().canUndo());

        give(*record, "done; pick carthage-2; move carthage-2 G7");
        problems.clear();
        const auto again = BattleRecord::read(record->bytes(), text::describe, problems);
        QVERIFY(again && problems.empty());
        QCOMPARE(entry(*again, "carthage-2.at"), "G7");
        QCOMPARE(again->oldLog(), record->oldLog());
    }

    /// It was saved when the advance still came before the pursuit check.
    void aBattleSavedInAPursuitGoesOnFromThere() {
        Problems problems;
        const auto record = BattleRecord::read(tests::contentsOf("tests/formats/battle-1-gboh-pursuit.yaml"),
                                               text::describe, problems);
        QVERIFY(record && !hasErrors(problems));
        QCOMPARE(entry(*record, "a.at"), "2210");
        QCOMPARE(entry(*record, "d.at"), "2309");
        QVERIFY(record->battle().prompt().kind == Prompt::Kind::Roll);
    }

    void aJumpAndALabelAreOneLineEach() {
        BattleRecord record = opening();
        record.setLabel({"Table #2: undo", {"A, B", ""}});
        record.seek(-4);
        QVERIFY(record.bytes().contains("  - {do: [undo, \"4\"]"));
        Problems problems;
        auto reloaded = BattleRecord::read(record.bytes(), text::describe, problems);
        QVERIFY(problems.empty() && reloaded->label() == record.label());
        QCOMPARE(entry(*reloaded, "carthage-2.blocks"), "4");
        reloaded->seek(4);
        QVERIFY(reloaded->battle() == opening().battle());
    }

    void refusesWhatItCannotTrust() {
        const auto faultOf = [](const QByteArray& bytes) {
            Problems problems;
            return BattleRecord::read(bytes, text::describe, problems) ? "" : problems.back().key.text();
        };
        const QByteArray bytes = opening().bytes();
        QCOMPARE(faultOf(QByteArray(bytes).replace("\nformat: 1", "\nformat: 2")), "file.newer");
        QCOMPARE(faultOf(QByteArray(bytes).replace("rome-2.at: D7", "rome-2.at: C4")), "battle.bad-position");
        QCOMPARE(faultOf(tests::contentsOf("scenarios/ford.yaml")), "battle.not-one");
        QCOMPARE(faultOf(bytes + QByteArray("  - {do: [undo]}\n").repeated(files::mostAnswers)),
                 "limit.answers");
    }

    void aBattleFromBeforeAPartOfTheStateKeepsItsUndo_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"battle-1", "battle-1-tracked", "battle-1-gboh", "battle-1-gboh-strict", "battle-1-revision-2"})
            QTest::newRow(name) << name;
    }
    /// With one key struck from every kept position, a file is as it would be had that part been added since.
    void aBattleFromBeforeAPartOfTheStateKeepsItsUndo() {
        QFETCH(QString, name);
        const QString text = QString::fromUtf8(tests::contentsOf("tests/formats/" + name + ".yaml"));
        Problems problems;
        const BattleRecord whole = BattleRecord::read(text.toUtf8(), text::describe, problems).value();
        QVERIFY(problems.empty() && whole.history().canUndo());
        const qsizetype start = text.indexOf("\nrecord:");
        QStringList parts;
        for (const auto& [key, value] : whole.battle().position())
            if (whole.history().after(0).position().at(key) != value)
                parts.append(QString::fromStdString(key).section('.', -1));
        parts.removeDuplicates();
        // Some parts have indeed been added since the sample was saved.
        parts.removeIf([&text](const QString& part) { return !text.contains(part + ": "); });
        QVERIFY(parts.size() > 2);
        for (const QString& part : parts) {
            const QRegularExpression entry("(?<=now: [{]|, )([^,:{}]*[.])?" + part +
                                           QString(": (%1[^%1]*%1|[^,}]*)(, )?").arg('"'));
            const QString older = text.left(start) + text.mid(start).remove(entry).replace(", }", "}");
            const auto record = BattleRecord::read(older.toUtf8(), text::describe, problems);
            QVERIFY2(older != text && record && problems.empty(), qPrintable(part));
            QCOMPARE(record->history().entries().size(), whole.history().entries().size());
            QVERIFY(record->battle() == whole.battle());
        }
    }

    void anOlderRevisionIsMigratedAndKeepsItsProcedure() {
        const QByteArray old = tests::contentsOf("tests/formats/battle-1-tracked.yaml");
        Problems problems;
        auto record = BattleRecord::read(old, text::describe, problems);
        QVERIFY(old.contains("reckoned") &&
                QString::fromStdString(entry(*record, "rome-1.marks")).contains("move-judged"));
        give(*record, "set-banners " + QString::fromStdString(record->battle().scenario().armies[0].id) + " 1");
        QVERIFY(record->bytes().startsWith(old) && record->bytes().mid(old.size()).contains("revision: 2"));
        const auto again = BattleRecord::read(record->bytes(), text::describe, problems);
        QVERIFY(problems.empty() && again->battle() == record->battle());
        QCOMPARE(again->battle().options().revision, 1);

        QVERIFY(!BattleRecord::read(QByteArray(record->bytes()).replace("revision: 2", "revision: 99"),
                                    text::describe, problems));
        QVERIFY(problems.back().key == "battle.newer"_say);
    }

    /// Not asking would show that every card in the hand is the same.
    void aDiscardWithOneOptionIsAskedFromRevision2() {
        const Scenario scenario =
            *files::readScenario(
                 "format: 1\narmies:\n  rome: {command: 2, first: true, units: [{type: MI, at: C7}]}\n"
                 "  carthage: {command: 1, units: [{type: MI, at: G7}]}\nrules: [{rule: pass-turn, discards: "
                 "1}]\n")
                 .scenario;
        for (const int revision : {1, 2}) {
            AnyBattle battle = ancients::Battle(scenario, {Depth::Strict, true, revision});
            for (const char* statement :
                 {"draw two-centre", "draw two-centre", "draw two-centre", "use pass-turn"})
                QVERIFY(!battle.answer(tests::answerOf(battle, statement)));
            QCOMPARE(battle.prompt().offers(Verb::Discard), revision == 2);
        }
    }

    void everyFormatStillOpens() {
        Problems problems;
        const auto record = BattleRecord::open("tests/formats/battle-1.yaml", text::describe, problems);
        QVERIFY(record && !hasErrors(problems));
        QCOMPARE(entry(*record, "carthage-2.blocks"), "3");
        QCOMPARE(entry(*record, "carthage-2.marks"), "ordered");
    }
};

const acies::tests::Suite<RecordTest> suite("record_test");

} // namespace record_test

#include "record_test.moc"
