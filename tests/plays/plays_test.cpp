#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/pieces/decks.h"
#include "model/files/scenario/presets.h"
#include "model/files/scenario/scenario_file.h"
#include "tests/plays/script.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace plays_test {

using namespace acies;

namespace {

/// By heading.
QMap<QString, QStringList> allCases() {
    QMap<QString, QStringList> cases;
    for (const QFileInfo& file : QDir("tests/plays").entryInfoList({"*.txt"})) {
        QString heading;
        for (const QString& line :
             QString(tests::contentsOf(file.filePath())).split('\n', Qt::SkipEmptyParts)) {
            if (line.startsWith("== "))
                heading = file.baseName() + ": " + line.mid(3);
            else if (!line.startsWith('#') && !heading.isEmpty())
                cases[heading].append(line);
        }
    }
    return cases;
}

ancients::CardTable epicDeck() {
    return ancients::deckOf({.rules = {{.kind = "epic", .parameters = {{"deck", std::string("epic")}}}}});
}

} // namespace

class PlaysTest : public QObject {
    Q_OBJECT

private slots:
    void plays_data() {
        QTest::addColumn<QStringList>("lines");
        const QMap<QString, QStringList> cases = allCases();
        for (const QString& heading : cases.keys())
            QTest::newRow(qUtf8Printable(heading)) << cases[heading];
    }
    void plays() {
        QFETCH(QStringList, lines);
        const QString failure = tests::play(lines);
        QVERIFY2(failure.isEmpty(), qUtf8Printable(failure));
    }

    void everyRuleHasACase() {
        QStringList ids = QString(tests::contentsOf("tests/plays/rule-ids.list")).simplified().split(' ');
        QVERIFY(ids.size() > 100);
        for (const RuleDeclaration& kind : ancients::catalogue().rules)
            ids.append(QString::fromUtf8(kind.id.text()));
        for (const ancients::CardFigures& card : epicDeck())
            if (card.copies > 0)
                ids.append(QString("card.epic.") + card.id);
        QStringList claimed;
        for (const QString& heading : allCases().keys())
            claimed += heading.section('[', -1).chopped(1).split(' ');
        ids.removeIf([&claimed](const QString& id) { return claimed.contains(id); });
        QCOMPARE(ids.join(' '), "");
    }

    void theEpicDeckHasItsHundredCards() {
        QMap<int, QStringList> byCopies;
        for (const ancients::CardFigures& card : epicDeck())
            byCopies[card.copies].append(card.id);
        QCOMPARE(epicDeck().deckSize(), 100);
        QCOMPARE(byCopies[7].join(' '), "two-centre");
        QCOMPARE(byCopies[6].join(' '), "three-centre line-command");
        QCOMPARE(byCopies[5].join(' '), "two-left two-right leadership");
        QCOMPARE(byCopies[4].join(' '), "three-left three-right light-troops double-time mounted-charge");
        QCOMPARE(byCopies[3].join(' '), "four-centre medium-troops counter-attack move-fire-move");
        QCOMPARE(byCopies[1].join(' '),
                 "inspired-left inspired-centre inspired-right rally part-ranks retire-and-reform");
    }

    void everyPresetHasACase() {
        QStringList lines;
        for (const QStringList& some : allCases())
            lines += some;
        QVERIFY(!files::bundledPresets().empty());
        for (const files::Preset& preset : files::bundledPresets())
            QVERIFY2(lines.contains("preset " + QString::fromStdString(preset.name)), preset.name.c_str());
    }

    /// unit.table, row by row.
    void unitTable_data() {
        QTest::addColumn<QString>("figures");
        // Colour, blocks, move, range, attack and battle-back dice at full strength, hits on swords, swords
        // ignored, evades medium infantry, heavy cavalry and medium cavalry, and hexes for a flag.
        for (const char* row :
             {"LI g 4 2 2 2 2 n 0 yyy 2", "LB g 4 2 3 2 2 n 0 yyy 2", "LS g 4 2 3 2 2 n 0 yyy 2",
              "AX g 4 2 2 3 3 y 0 nnn 1", "MI b 4 1 0 4 4 y 0 nnn 1", "WA b 4 1 0 4 4 y 0 nnn 2",
              "HI r 4 1 0 5 5 y 0 nnn 1", "HWM r 2 1 6 2 2 n 0 yyy 1", "LC g 3 4 2 2 2 n 0 yyy 4",
              "LBC g 3 4 3 2 2 n 0 yyy 4", "MC b 3 3 0 3 3 y 0 yyn 3", "HC r 3 2 0 4 4 y 0 ynn 2",
              "HCC r 3 2 0 4 4 y 1 ynn 2", "BCH g 3 3 0 3 3 y 1 yyy 3", "HCH r 2 2 0 4 3 y 1 ynn 2",
              "CAM b 3 3 0 3 2 y 0 yyn 3", "CCAM b 3 3 0 3 2 y 1 yyn 3"})
            QTest::newRow(row) << row;
    }
    void unitTable() {
        QFETCH(QString, figures);
        const QStringList row = figures.split(' ');
        const int blocks = row[2].toInt();
        const int range = row[4].toInt();
        const auto check = [&row](const QString& enemy, const QString& mode, const QString& script) {
            QStringList lines{"rome u:" + row[0] + "@G3", "carthage " + enemy, mode, script};
            lines.removeAll("");
            const QString failure = tests::play(lines);
            QVERIFY2(failure.isEmpty(), qUtf8Printable(failure));
        };
        const auto along = [](int hexes) { return 'G' + QString::number(3 + hexes); };
        const auto number = [](int value) { return QString::number(value); };
        check("e:MI@A13", "",
              "play two-left; order u; reach u +" + along(row[3].toInt()) + " -" + along(row[3].toInt() + 1));
        check("e:MI@" + along(std::max(range + 1, 2)), "free", "no fire u e = fire.procedure");
        if (range > 0)
            check("e:MI@" + along(range), "free", "fire u e; dice 2 fire");
        check("e:HI@G4", "free",
              "attack u e; dice " + row[5] + " attack; roll s" + QString(row[5].toInt() - 1, 'h') +
                  "; is e.blocks=" + (row[7] == "y" ? "3" : "4"));
        check("e:HI@G4", "free",
              "attack e u; roll hhhhh; dice " + row[6] + " battle-back; is u.blocks=" + row[2]);
        check("e:HI@G4", "free", "attack e u; roll hhhh" + row[1] + "; is u.blocks=" + number(blocks - 1));
        check("e:HI@G4", "free", "attack e u; roll hhhhs; is u.blocks=" + number(blocks - 1 + row[8].toInt()));
        const QStringList attackers{"MI", "HC", "MC"};
        for (int index = 0; index < attackers.size(); ++index)
            check("e:" + attackers[index] + "@G4", "free",
                  row[9][index] == 'y' ? "attack e u; evade" : "attack e u; no evade = combat.evade");
        // From G3 the leftmost way back runs F2, E2, D1, C1.
        const QString declines = row[0] == "WA" || row[0] == "BCH" ? "ignore-flags 0; " : "";
        check("e:HI@G4", "free",
              "attack e u; roll hhhhf; " + declines + "retreat u " +
                  QStringList{"F2", "E2", "D1", "C1"}[row[10].toInt() - 1]);
    }
};

const acies::tests::Suite<PlaysTest> suite("plays_test");

} // namespace plays_test

#include "plays_test.moc"
