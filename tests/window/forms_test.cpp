// What is typed into the editor's forms reaches the right places, and no others.
#include "tests/support/conditions.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QQuickWindow>
#include <QTest>

namespace forms_test {

using namespace acies;

namespace {

forms::Form& formOf(tests::Driver& app, const char* name) {
    return *app.workspace().property("editor").value<QObject*>()->property(name).value<forms::Form*>();
}

void openText(tests::Driver& app, const QByteArray& text) {
    app.workspace().open(tests::written(app.path("own.yaml"), text));
}

} // namespace

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    void aFieldKeepsItsFocusAndPlaceWhenRowsComeAboveIt() {
        tests::Driver app;
        app.workspace().open("ford");
        app.click("show-armies");
        app.view().resize(1280, 640);
        for (const char* id : {"van", "rear"})
            formOf(app, "armiesForm").type("first-army/groups/9/id", id);
        app.click("field-second-army/block-set");
        const QQuickItem* field = app.view().activeFocusItem();
        const QQuickItem* page = field;
        while (!page->inherits("QQuickFlickable"))
            page = page->parentItem();
        const QVariant scrolled = page->property("contentY");
        QVERIFY(scrolled.toReal() > 0);
        formOf(app, "armiesForm").type("first-army/groups/2/id", "reserve");
        QVERIFY(app.find("field-first-army/groups/3/id") != nullptr);
        QVERIFY(app.find("field-second-army/block-set") == field && field->hasActiveFocus());
        QCOMPARE(page->property("contentY"), scrolled);
    }

    void alternativesArePickedOneLevelAtATime() {
        const Scenario scenario;
        Settings values;
        forms::Form form(
            scenario,
            [&] { return forms::Form::Subject{.fields = {tests::condition("if")}, .values = values}; },
            [&](const Settings& changed) { values = changed; }, true, nullptr);
        const auto paths = [&form] {
            form.refresh();
            QStringList all;
            for (int row = 0; row < form.rows().count(); ++row)
                all.append(form.rows().at(row).path);
            return all.join(' ');
        };
        QCOMPARE(paths(), "if if/");
        form.toggle("if/", "not");
        form.toggle("if/not/", "turn");
        form.type("if/not/turn", "3");
        QCOMPARE(paths(), "if if/ if/not if/not/ if/not/turn");
        QVERIFY(values == (Settings{{"if", Settings{{"not", Settings{{"turn", 3}}}}}}));
        form.toggle("if/", "all");
        form.toggle("if/all/0/", "banners");
        QVERIFY(values == (Settings{{"if", Settings{{"all", std::vector{Settings{{"banners", 1}}}}}}}));
    }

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

        editor::Document& document = app.workspace().document();
        document.editText(document.text().replace(QChar::Nbsp, u' ') + "# more\n");
        QVERIFY(document.text().contains(QChar::Nbsp) && document.text().endsWith("# more\n"));
    }

    void aBaseIsLookedForBesideTheSavedFile() {
        tests::Driver app;
        tests::written(app.path("base.yaml"),
                       "format: 1\narmies: {south: {}, north: {}}\nrules: [outflanking]\n");
        app.workspace().scenarioFiles().newScenario("standard");
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.answerFileDialog(app.path("own.yaml"));
        app.click("show-texts");
        app.fill("field-based-on", "base.yaml");
        QCOMPARE(app.scenario().rules.size(), 1);
    }
};

const acies::tests::Suite<FormsTest> suite("forms_test");

} // namespace forms_test

#include "forms_test.moc"
