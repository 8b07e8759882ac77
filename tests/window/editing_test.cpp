// Properties of the editor, with no window.
#include "app/editor/editor.h"
#include "app/editor/subjects.h"
#include "app/ui/map_cache.h"
#include "model/analysis/players/random_play.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/systems.h"
#include "tests/support/suite.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace editing_test {

using namespace acies;
using namespace acies::editor;

namespace {

template <class List>
auto oneOf(const List& list, analysis::Chance& chance) {
    return list[chance.below(static_cast<int>(list.size()))];
}

void strokeAtRandom(Editor& editor, analysis::Chance& chance) {
    QStringList tools{"select", "select", "select", "erase"};
    for (const auto* list : {&editor.tools().terrain(), &editor.tools().units()})
        tools.append(list->at(chance.below(list->count())).tool);
    if (editor.canvas().property("tool") != "paste" && editor.canvas().property("tool") != "field")
        editor.canvas().setProperty("tool", oneOf(tools, chance));
    editor.canvas().setProperty("army", chance.below(2));
    editor.canvas().setProperty("shape", chance.below(12) == 0  ? editor::MapCanvas::Fill
                                         : chance.below(2) == 0 ? editor::MapCanvas::Line
                                                                : editor::MapCanvas::Brush);
    const Hexes hexes = editor.canvas().scene().board.hexes();
    editor.canvas().press({oneOf(hexes, chance), false, Qt::LeftButton});
    const Hex end = oneOf(hexes, chance);
    editor.canvas().move({end});
    editor.canvas().release({end});
    editor.canvas().setProperty("tool", "select");
}

void fillInAtRandom(forms::Form& form, analysis::Chance& chance) {
    const ui::Rows<forms::FieldRow>& rows = form.rows();
    if (rows.count() == 0)
        return;
    const forms::FieldRow row = rows.at(chance.below(rows.count()));
    const QString path = row.path;
    const QString control = row.control;
    if (const QStringList words = row.words; !words.isEmpty())
        form.toggle(path, oneOf(words, chance));
    else if (control == "tick")
        form.tick(path, chance.below(2) == 0);
    else if (control == "number")
        form.step(path, chance.below(2) == 0 ? 1 : -1);
    else if (control == "item")
        form.remove(path);
    else if (row.canPick && control == "line")
        form.pick(path);
    else if (control == "line" || control == "prose")
        form.type(path, oneOf(QStringList{"", "Left", "no", "12", "a: #b", "“é” [x]"}, chance));
}

void editAtRandom(Editor& editor, Document& document, analysis::Chance& chance) {
    constexpr std::array commands{
        &editor::SelectionCommands::selectAlike,    &editor::SelectionCommands::removeSelected,
        &editor::SelectionCommands::copy,           &editor::SelectionCommands::startPasting,
        &editor::SelectionCommands::mirrorSelected, &editor::SelectionCommands::copyToOtherArmy,
        &editor::SelectionCommands::takeOffMap,     &editor::SelectionCommands::turn};
    const int kind = chance.below(12);
    if (kind < 3)
        strokeAtRandom(editor, chance);
    else if (kind < 5)
        (editor.commands().*oneOf(commands, chance))();
    else if (kind == 5 && pieceCount(document.scenario()) > 0)
        editor.canvas().selectPiece(chance.below(pieceCount(document.scenario())), false);
    else if (kind == 6)
        document.editText("# A note\n" + document.text());
    else
        fillInAtRandom(
            *editor
                 .property(
                     oneOf(std::array{"textsForm", "armiesForm", "mapForm", "pieceForm", "hexForm"}, chance))
                 .value<forms::Form*>(),
            chance);
}

/// Every stated key, at every depth, that the fields do not offer.
QStringList unreachable(const Settings& values, const Fields& fields) {
    QStringList found;
    for (const Setting& setting : values.entries()) {
        const Field* field = findField(fields, setting.key);
        if (field == nullptr)
            found.append(QString::fromStdString(setting.key));
        else if (field->type == Field::Type::Record)
            found += unreachable(values.record(setting.key), field->fields);
        else if (field->type == Field::Type::Records)
            for (const Settings& each : values.records(setting.key))
                found += unreachable(each, field->fields);
    }
    return found;
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

private slots:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", m_folder.path().toUtf8());
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
    }

    void randomEditsUndoToTheFirstBytesAndRedoToTheLast() {
        const int rounds = std::max(2, qEnvironmentVariableIntValue("ACIES_GAMES"));
        for (const QString& id : files::bundledBattles()) {
            for (int seed = 0; seed < rounds; ++seed) {
                Document document(nullptr);
                Editor editor(document, nullptr);
                const files::ScenarioFile file = files::openScenario(id);
                document.open(file, id);
                analysis::Chance chance(seed * 100 + static_cast<int>(id.size()));
                for (int edits = 0; edits < 25; ++edits) {

                    editAtRandom(editor, document, chance);
                    const auto read = files::readScenario(document.text().toUtf8()).scenario;
                    QVERIFY2(read && read->map == document.scenario().map &&
                                 pieceCount(*read) == pieceCount(document.scenario()) &&
                                 read->zones.size() == document.scenario().zones.size() &&
                                 std::ranges::count(document.problems(), "hex.off-board"_say, &Problem::key) ==
                                     0,
                             qUtf8Printable(id + QString::number(seed) + '\n' + document.text()));
                }
                const QByteArray last = document.bytesFor({});
                QVERIFY(last != file.bytes);
                while (document.canUndo())
                    document.undo();
                QCOMPARE(document.bytesFor({}), file.bytes);
                while (document.canRedo())
                    document.redo();
                QCOMPARE(document.bytesFor({}), last);
            }
        }
    }

    /// What the forms show of a bundled battle, written into a blank one, makes the same battle. Terrain and
    /// pieces come from the palettes.
    void everyBundledValueCanBeReached() {
        for (const QString& id : files::bundledBattles()) {
            const Scenario wanted = *files::openScenario(id).scenario;
            Scenario made{.system = wanted.system, .map = {files::catalogueOf(wanted).usualBoard}};
            made.armies = {Army{.id = "one"}, Army{.id = "two", .edge = Edge::Top}};
            const auto stated = [](const forms::Form::Subject& subject) {
                return withDefaults(subject.values, subject.fields);
            };
            writeZones(made, stated(mapSubject(wanted)));
            made.map.board = shapeIn(made, stated(mapSubject(wanted)));
            writeTexts(made, textsSubject(wanted).values);
            const Settings councils = armiesSubject(wanted).values;

            // A form changes one thing at a time.
            for (const Setting& army : councils.entries()) {
                Settings armies = armiesSubject(made).values;
                armies.set(army);
                writeArmies(made, armies);
            }
            for (const auto& [hex, ground] : wanted.map.ground) {
                made.map.set(hex, {.hill = ground.hill, .kind = ground.kind, .road = ground.road});
                writeHex(made, hex, hexSubject(wanted, hex).values);
            }
            for (int index = 0; const Piece* piece = wanted.piece(index); ++index) {
                Army& army = made.armies[armyOf(wanted, index)];
                (piece->type.empty() ? army.leaders : army.units).push_back({.type = piece->type});
                writePieces(made, {index}, piecesSubject(wanted, {index}).values);
                QVERIFY2(*made.piece(index) == *piece, qPrintable(id + QString::number(index)));
            }
            for (const forms::Form::Subject& subject : {textsSubject(wanted), armiesSubject(wanted)})
                QCOMPARE(unreachable(subject.values, subject.fields), QStringList());
            for (const RuleSetting& rule : wanted.rules)
                QCOMPARE(unreachable(rule.parameters, files::catalogueOf(wanted).rule(rule.kind)->parameters),
                         QStringList());
            QVERIFY2(made.map == wanted.map && made.zones == wanted.zones, qPrintable(id));
            QVERIFY(textsSubject(made).values == textsSubject(wanted).values && made.basedOn == wanted.basedOn);
            QVERIFY2(armiesSubject(made).values == armiesSubject(wanted).values, qPrintable(id));
        }
    }

    void aPatchedMapLooksLikeOneDrawnAfresh() {
        for (const char* id : {"nepheris", "paestum"}) {
            Document document(nullptr);
            Editor editor(document, nullptr);
            document.open(files::openScenario(id), id);
            QTransform view(0.4, 0, 0, 0.4, -20, 700);
            ui::MapCache patched;
            const auto draw = [&](ui::MapCache& cache) {
                return cache.image(editor.canvas().scene(), view, {500, 400}, 1);
            };
            draw(patched);
            connect(&editor.canvas(), &editor::MapCanvas::sceneChanged,
                    [&patched](const QList<QRectF>& changed) { patched.spoil(changed); });
            editor.canvas().setProperty("tool", "terrain/river");
            for (const int row : {10, 11, 12}) {
                const Hex hex = editor.canvas().scene().board.hex(Cell(
                    editor.canvas().scene().board.size() / editor.canvas().scene().board.rows() * row + 12));
                row == 10 ? void(editor.canvas().press({hex})) : editor.canvas().move({hex});
                view *= QTransform::fromTranslate(7, -5);
                draw(patched);
            }
            ui::MapCache fresh;
            const QImage one = draw(patched);
            const QImage another = draw(fresh);
            int unlike = 0;
            for (int y = 0; y < one.height(); ++y)
                for (int x = 0; x < one.width(); ++x)
                    unlike += std::abs(qGray(one.pixel(x, y)) - qGray(another.pixel(x, y))) > 24 ? 1 : 0;
            // Antialiasing may differ where a line is clipped.
            QVERIFY2(unlike < 40, qPrintable(QString::number(unlike)));
        }
    }
};

const acies::tests::Suite<EditingTest> suite("editing_test");

} // namespace editing_test

#include "editing_test.moc"
