// What is typed into the editor's forms reaches the right places, and no others.
#include "tests/support/files.h"
#include "tests/window/driver.h"

#include <QTest>

Q_IMPORT_QML_PLUGIN(AciesPlugin)

using namespace acies;

namespace {

editor::Form& formOf(tests::Driver& app, const char* name) {
    return *app.studio().property("editor").value<QObject*>()->property(name).value<editor::Form*>();
}

void openText(tests::Driver& app, const QByteArray& text) {
    app.studio().open(tests::written(app.path("own.yaml"), text));
}

} // namespace

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    void aRenamedFormationLeavesTheEnemysAlone() {
        tests::Driver app;
        const QByteArray army = "{formations: [{name: Van, types: HI}], units: [{type: HI, at: HEX, tq: 6, "
                                "size: 5, ma: 5, formation: Van}]}\n";
        openText(app, "format: 1\nsystem: gboh\narmies:\n  a: " + QByteArray(army).replace("HEX", "1010") +
                          "  b: " + QByteArray(army).replace("HEX", "3010"));
        formOf(app, "armiesForm").type("first-army/formations/0/name", "Front");
        QCOMPARE(app.scenario().armies[0].units[0].details.text("formation"), "Front");
        QCOMPARE(app.scenario().armies[1].units[0].details.text("formation"), "Van");
    }

    void aGroupThatTakesAnothersNameStaysApart() {
        tests::Driver app;
        openText(app,
                 "format: 1\narmies:\n  a:\n    groups: {van: {name: V}, rear: {name: R}}\n"
                 "    units: [{type: HI, at: A1, group: van}, {type: HI, at: A2, group: rear}]\n  b: {}\n");
        formOf(app, "armiesForm").type("first-army/groups/0/id", "rear");
        QCOMPARE(app.scenario().armies[0].units[0].details.text("group"), "rear-2");
        QCOMPARE(app.scenario().armies[0].units[1].details.text("group"), "rear");
    }

    void proseIsHandedOverAtAPauseWithItsNoBreakSpaces() {
        tests::Driver app;
        openText(app, "format: 1\nbackground: Alors\u00a0!\narmies: {a: {}, b: {}}\n");
        app.click("show-texts");
        app.click("prose-background");
        app.press(Qt::Key_End, Qt::ControlModifier);
        app.type(" one ");
        QTRY_COMPARE(app.scenario().background, "Alors\u00a0! one");
        app.type("two");
        QTRY_COMPARE(app.scenario().background, "Alors\u00a0! one two");

        editor::Document& document = app.studio().document();
        document.editText(document.text().replace(QChar::Nbsp, u' ') + "# more\n");
        QVERIFY(document.text().contains(QChar::Nbsp) && document.text().endsWith("# more\n"));
    }

    void aBaseIsLookedForBesideTheSavedFile() {
        tests::Driver app;
        tests::written(app.path("base.yaml"),
                       "format: 1\narmies: {south: {}, north: {}}\nrules: [outflanking]\n");
        app.studio().newScenario("standard");
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.answerFileDialog(app.path("own.yaml"));
        app.click("show-texts");
        app.fill("field-based-on", "base.yaml");
        QCOMPARE(app.scenario().rules.size(), 1);
    }
};

QTEST_MAIN(FormsTest)
#include "forms_test.moc"
