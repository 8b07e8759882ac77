// Languages, themes, text size, screen readers and what is remembered, on every screen.
#include "app/text/language.h"
#include "app/ui/board_view.h"
#include "model/files/scenario/scenario_texts.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QAccessible>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QTest>

namespace everyone_test {

using namespace acies;
using tests::Driver;
using window::Workspace;

namespace {

void fight(Driver& driver, const QString& battle, const std::function<void(const QString&)>& look) {
    const bool isNumbered = battle == "paestum";
    driver.drag(isNumbered ? std::initializer_list<const char*>{"2415", "0827"}
                           : std::initializer_list<const char*>{"C7", "F7"});
    driver.clickHex(isNumbered ? "0727" : "G7");
    driver.type(isNumbered ? "0" : "bbsf");
    for (const char* drawer : {"adjust", "log", "log"}) {
        driver.click(drawer);
        look(battle + " combat");
    }
    QVERIFY(driver.workspace().referee().seat().view().combatants.size() == 2);
}

/// Calls `look` on each of the window's screens, with its name.
void tour(Driver& driver, const std::function<void(const QString&)>& look) {
    const auto sheet = [&](const char* button) {
        driver.click(button);
        look(button);
        driver.press(Qt::Key_Escape);
    };
    look("library");
    sheet("preferences");
    for (const QString battle : {"paestum", "numistro"}) {
        driver.workspace().open(battle);
        driver.workspace().editor().canvas().selectPiece(0, false);
        for (int page = editor::Editor::Inventory; page >= editor::Editor::Rules; --page) {
            driver.workspace().editor().setProperty("page", page);
            look(QString("%1 page %2").arg(battle).arg(page));
        }
        for (const char* button :
             {"menu-file", "menu-edit", "menu-view", "menu-tools", "menu-help", "open-lab"})
            sheet(button);
        driver.click("room-3");
        look(battle + " print");
        driver.click("room-1");
        driver.click("room-2");
        look(battle + " table");
        for (const char* button : {"commands", "new-battle", "rules"})
            sheet(button);
        for (const char* command : {"label-table", "report"}) {
            driver.command(command);
            look(command);
            driver.press(Qt::Key_Escape);
        }
        fight(driver, battle, look);
        if (battle == "paestum")
            sheet("charts");
        driver.workspace().starter().startBattle(battle == "paestum" ? "spqr-strict" : "strict");
        look(battle + " strict");
    }
    driver.click("quick");
    look("quick ruling");
    driver.click("room-0");
    driver.click("first-combat");
    look("first combat");
}

void verifyNone(QStringList faults) {
    faults.removeDuplicates();
    for (const QString& fault : faults)
        qInfo().noquote() << fault;
    QVERIFY(faults.isEmpty());
}

bool isInView(const QQuickItem* item) {
    for (const QQuickItem* above = item->parentItem(); above != nullptr; above = above->parentItem())
        if (above->clip() && !above->contains(item->mapToItem(above, item->boundingRect().center())))
            return false;
    return true;
}

/// Only the figures that float off the board are outlined, and they are soon gone.
bool isOutlined(const QQuickItem* text) {
    return text->property("style").toInt() != 0;
}

QStringList textsShown(Driver& driver) {
    QStringList texts;
    for (const QQuickItem* item : driver.visibleItems())
        if (item->inherits("QQuickText") && isInView(item) && !isOutlined(item) &&
            !item->parentItem()->inherits("QQuickPopupItem"))
            texts << item->property("text").toString();
    texts.sort();
    return texts;
}

double contrast(const QColor& one, const QColor& another) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return std::max(luminance(one) / luminance(another), luminance(another) / luminance(one));
}

/// The colour of its outline, or else of the nearest rectangle that lies behind a text.
QColor groundOf(const QQuickItem* item) {
    if (isOutlined(item))
        return item->property("styleColor").value<QColor>();
    for (; item != nullptr; item = item->parentItem())
        for (const QQuickItem* one :
             {item, static_cast<const QQuickItem*>(item->property("background").value<QQuickItem*>())})
            if (one != nullptr && one->isVisible() && one->inherits("QQuickRectangle") &&
                one->property("color").value<QColor>().alpha() == 255)
                return one->property("color").value<QColor>();
    return {};
}

} // namespace

class EveryoneTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsCutOff_data() {
        QTest::addColumn<QString>("language");
        for (const QString& code : text::languages())
            QTest::newRow(qPrintable(code)) << code;
    }
    void nothingIsCutOff() {
        QFETCH(QString, language);
        Driver driver;
        driver.workspace().preferences()->setLanguage(language);
        QStringList cut;
        tour(driver, [&](const QString& screen) {
            for (const QQuickItem* item : driver.visibleItems()) {
                if (!item->inherits("QQuickText") || item->property("text").toString().isEmpty() ||
                    !isInView(item))
                    continue;
                const QRectF area = item->mapRectToScene(item->boundingRect());
                if (item->property("truncated").toBool() ||
                    item->property("contentWidth").toReal() > item->width() + 1 || area.right() > 1281 ||
                    area.left() < -1)
                    cut << screen + ": " + item->property("text").toString();
            }
        });
        verifyNone(cut);
    }

    void switchingTheLanguageLeavesNothingInTheOldOne() {
        Driver driver;
        QStringList stale;
        tour(driver, [&](const QString& screen) {
            // A sheet or menu covers the button for the language.
            if (!screen.contains(' ') && screen != "library" && screen != "preferences")
                return;
            const QStringList english = textsShown(driver);
            driver.workspace().preferences()->setLanguage("de");
            const QStringList german = textsShown(driver);
            driver.workspace().preferences()->setLanguage("en");
            if (textsShown(driver) != english || german == english)
                stale << screen;
            // Names and numbers stay, but no sentence does, unless it is the author's.
            static const QRegularExpression sentence("\\b(the|with|and|of|your)\\b");
            if (screen.endsWith("table") && !german.filter("Army").isEmpty())
                stale << screen + ": an army's name";
            for (const QString& words : german)
                if (words.contains(sentence) && !words.contains("Battles of History") &&
                    !words.contains(" Army") && !screen.contains("page 0"))
                    stale << screen + ": " + words;
        });
        verifyNone(stale);
    }

    void aRenamedBattleLosesOnlyTheTranslationsThatWeMade() {
        Driver driver;
        driver.workspace().open("ford");
        Scenario scenario = driver.scenario();
        scenario.translations.at("fr").texts["title"] = "Ma bataille";
        driver.workspace().document().edit(scenario);
        driver.click("show-texts");
        driver.fill("field-title", "My battle");
        QCOMPARE(files::translated(driver.scenario(), "de").title, "My battle");
        QCOMPARE(files::translated(driver.scenario(), "fr").title, "Ma bataille");
        QVERIFY(files::translated(driver.scenario(), "de").background != scenario.background);
    }

    void everyControlHasAName() {
        Driver driver;
        QStringList nameless;
        tour(driver, [&](const QString& screen) {
            for (QQuickItem* item : driver.visibleItems()) {
                if (!item->inherits("QQuickAbstractButton") && !item->inherits("QQuickTextField") &&
                    !item->inherits("QQuickTextArea"))
                    continue;
                static const QRegularExpression word("\\w");
                const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(item);
                if (!item->inherits("QQuickMenuItem") &&
                    (face == nullptr || !face->text(QAccessible::Name).contains(word)))
                    nameless << screen + ": " + item->metaObject()->className() + ' ' + item->objectName();
            }
        });
        verifyNone(nameless);
    }

    void everyPieceHasAName() {
        Driver driver;
        driver.workspace().open("po-river", Workspace::InReferee);
        auto* board = qobject_cast<ui::BoardView*>(driver.find("referee-board"));
        board->namePieces();
        QStringList names;
        for (QQuickItem* item : board->childItems())
            if (const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(item))
                names << face->text(QAccessible::Name);
        QCOMPARE(names.size(), pieceIds(driver.scenario()).size());
        QCOMPARE(names.filter("Carthaginian Army, leader, Mago").size(), 1);
        QVERIFY(!names.filter("Roman Army, heavy infantry, 4 blocks").isEmpty());
    }

    void textIsLegibleInBothThemes() {
        for (const char* look : {"look-1", "look-2"}) {
            Driver driver;
            driver.click("preferences");
            driver.click(look);
            driver.click("preferences-close");
            QStringList faint;
            tour(driver, [&](const QString& screen) {
                for (const QQuickItem* item : driver.visibleItems()) {
                    const QColor ground = groundOf(item).isValid() ? groundOf(item) : driver.view().color();
                    // The Web Content Accessibility Guidelines ask for this much.
                    if (item->inherits("QQuickText") && item->isEnabled() &&
                        !item->property("text").toString().isEmpty() &&
                        contrast(item->property("color").value<QColor>(), ground) < 4.5)
                        faint << QString("%1: %2, %3 on %4")
                                     .arg(screen, item->property("text").toString(),
                                          item->property("color").value<QColor>().name(), ground.name());
                }
            });
            verifyNone(faint);
        }
    }

    void preferencesAndTheWindowAreRemembered() {
        Driver driver;
        driver.workspace().open("ford", Workspace::InReferee);
        const auto questionSize = [&driver] {
            return driver.find("question")->property("font").value<QFont>().pixelSize();
        };
        const int usual = questionSize();
        const QColor light = driver.view().color();
        for (const char* button : {"preferences", "look-2", "size-150", "language-it", "preferences-close"})
            driver.click(button);
        driver.view().setGeometry(5, 6, 1150, 700);
        driver.view().close();
        QCOMPARE(ui::Preferences::frame(), QRect(5, 6, 1150, 700));
        QCOMPARE(ui::Preferences::language(), "it");

        driver.restart();
        driver.workspace().open("ford", Workspace::InReferee);
        QCOMPARE(driver.view().position(), QPoint(5, 6));
        QCOMPARE(questionSize(), qRound(usual * 1.5));
        QVERIFY(driver.view().color().lightness() < light.lightness());
    }
};

const acies::tests::Suite<EveryoneTest> suite("everyone_test");

} // namespace everyone_test

#include "everyone_test.moc"
