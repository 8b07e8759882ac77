#include "tests/window/driver.h"

#include "app/paint/hex_layout.h"
#include "app/text/language.h"
#include "app/ui/board_view.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlIncubator>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QSettings>
#include <QTest>

namespace acies::tests {
namespace {

/// findChild() misses the items that a Repeater makes.
QQuickItem* search(QQuickItem* item, const std::function<bool(QQuickItem*)>& matches) {
    if (!item->isVisible())
        return nullptr;
    for (QQuickItem* child : item->childItems())
        if (QQuickItem* found = search(child, matches))
            return found;
    return matches(item) ? item : nullptr;
}

/// Qt 6.4 can leave a layout unarranged, with its children on top of each other or outside it.
bool isJumbled(const QQuickItem* item) {
    if (!item->inherits("QQuickLinearLayout"))
        return false;
    QRectF last;
    for (const QQuickItem* child : item->childItems()) {
        const QRectF area = QRectF(child->position(), child->size()).adjusted(1, 1, -1, -1);
        if (!child->isVisible() || area.isEmpty())
            continue;
        if (std::exchange(last, area).intersects(area) || area.top() > item->height())
            return true;
    }
    return false;
}

/// An engine warns if it is destroyed while a list is still making rows between frames. Returns whether one
/// was.
bool finishSpareRows(const QQuickWindow* view) {
    QQmlIncubationController* maker = view == nullptr ? nullptr : qmlEngine(view)->incubationController();
    const bool hadAny = maker != nullptr && maker->incubatingObjectCount() > 0;
    while (maker != nullptr && maker->incubatingObjectCount() > 0)
        maker->incubateFor(100);
    return hadAny;
}

} // namespace

Driver::Driver(const QString& folder) : m_path(folder.isEmpty() ? m_folder.path() : folder) {
    // The offscreen platform remarks on a window's size hints and on a missing runtime folder.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    for (const QSettings::Format format : {QSettings::NativeFormat, QSettings::IniFormat})
        QSettings::setPath(format, QSettings::UserScope, path("settings"));
    text::useLanguage("en");
    restart();
}

Driver::~Driver() {
    if (QTest::currentTestFailed())
        m_view->grabWindow().save(QCoreApplication::applicationDirPath() + '/' + QTest::currentTestFunction() +
                                  ".png");
    finishSpareRows(m_view);
}

void Driver::restart() {
    finishSpareRows(m_view);
    m_window.reset();
    m_window = std::make_unique<window::Window>();
    m_view = m_window->show();
    if (m_view == nullptr || !QTest::qWaitForWindowActive(m_view))
        qFatal("the window did not open");
    // Or a list would make its spare rows between frames, and a test could meet one half made.
    finishSpareRows(m_view);
    qmlEngine(m_view)->setIncubationController(nullptr);
    // The smallest screen that everything must fit.
    m_view->resize(1280, 720);
}

void Driver::settle() const {
    // The check of an edit would otherwise come a moment later.
    m_window->workspace().document().problems();
    QCoreApplication::processEvents();
    // A part of the window may still be loading.
    const auto isLoading = [](QQuickItem* item) {
        return item->inherits("QQuickLoader") && item->property("status").toInt() == QQmlComponent::Loading;
    };
    if (!QTest::qWaitFor([&] { return search(m_view->contentItem(), isLoading) == nullptr; }))
        qFatal("a part of the window did not load");
    // Drawing a frame lays everything out.
    m_view->grabWindow();
    // Any further window, such as the table display, lets lists make rows between frames again.
    if (finishSpareRows(m_view))
        m_view->grabWindow();
    if (const QQuickItem* layout = search(m_view->contentItem(), isJumbled))
        qWarning() << "a layout's items overlap, in" << layout->parentItem();
}

Hex Driver::hex(const char* name) {
    const Scenario& shown = workspace().room() == window::Workspace::InReferee
                                ? workspace().referee().battle().scenario()
                                : scenario();
    return Board(shown.map.board).parse(name).value();
}

QQuickItem* Driver::find(const QString& name) const {
    settle();
    return search(m_view->contentItem(), [&name](QQuickItem* item) { return item->objectName() == name; });
}

QList<QQuickItem*> Driver::visibleItems() const {
    settle();
    QList<QQuickItem*> all;
    search(m_view->contentItem(), [&all](QQuickItem* item) {
        all.append(item);
        return false;
    });
    return all;
}

QString Driver::textOf(const QString& name) const {
    const QQuickItem* item = find(name);
    return item != nullptr ? item->property("text").toString() : QString();
}

bool Driver::shows(const QString& text) const {
    settle();
    return search(m_view->contentItem(), [&text](QQuickItem* item) {
               return item->property("text").toString().contains(text);
           }) != nullptr;
}

void Driver::click(const QString& name) {
    QQuickItem* item = find(name);
    // A long list makes its rows only as it is scrolled.
    for (int rows = 0; item == nullptr && rows < 60 &&
                       (name.startsWith("word-") || name.startsWith("pick-") || name.startsWith("command-"));
         ++rows) {
        QTest::keyClick(m_view, Qt::Key_Down);
        item = find(name);
    }
    if (item == nullptr || !item->isEnabled())
        qFatal("there is no %s to click at “%s” %s", qUtf8Printable(name), qUtf8Printable(textOf("question")),
               qUtf8Printable(textOf("refusal")));
    const auto middle = [item] { return item->mapToScene(item->boundingRect().center()); };
    for (QQuickItem* above = item; above != nullptr; above = above->parentItem())
        if (const qreal hidden = above->mapFromScene(middle()).y() + 20 - above->height();
            above->inherits("QQuickFlickable") && hidden > 18)
            above->setProperty("contentY", above->property("contentY").toReal() + hidden);
        else if (const qreal top = above->mapFromScene(middle()).y();
                 above->inherits("QQuickFlickable") && top < 0)
            above->setProperty("contentY", std::max(0.0, above->property("contentY").toReal() + top - 20));
    stroke({middle().toPoint()}, Qt::LeftButton, {});
}

void Driver::fromFileMenu(const QString& entry) {
    click("menu-file");
    click(entry);
}

void Driver::command(const QString& id) {
    click("commands");
    click("command-" + id);
}

ui::BoardView& Driver::board() {
    return *qobject_cast<ui::BoardView*>(
        find(workspace().room() == window::Workspace::InReferee ? "referee-board" : "editor-board"));
}

void Driver::showHexes(std::initializer_list<const char*> names) {
    ui::BoardView& view = board();
    const auto isHidden = [&](const char* name) {
        return !view.boundingRect().adjusted(0, 0, -125, 0).contains(view.pointOf(hex(name)));
    };
    if (view.isZoomed() && std::ranges::any_of(names, isHidden))
        view.fit();
}

QPoint Driver::pointOf(const char* name, bool onCaption) {
    const ui::BoardView* board = &this->board();
    const Hex at = hex(name);
    const qreal width = std::abs(board->pointOf(neighbour(at, Direction::East)).x() - board->pointOf(at).x());
    return board->mapToScene(board->pointOf(at) + QPointF(0, onCaption ? 0.38 * width : 0)).toPoint();
}

void Driver::clickHex(const char* name, Qt::MouseButton button, bool onCaption) {
    showHexes({name});
    stroke({pointOf(name, onCaption)}, button, {});
}

void Driver::drag(std::initializer_list<const char*> hexes, Qt::KeyboardModifiers modifiers, bool onCaption) {
    showHexes(hexes);
    QList<QPoint> points{pointOf(*hexes.begin(), onCaption)};
    for (const char* name : hexes)
        points.append(pointOf(name, false));
    stroke(points, Qt::LeftButton, modifiers);
}

void Driver::dragOnMap(QPointF from, QPointF to) {
    const auto* board = qobject_cast<ui::BoardView*>(find("editor-board"));
    const QPointF origin = board->mapToScene(board->pointOf({}));
    const qreal scale = (board->pointOf({2, 0}).x() - board->pointOf({}).x()) / paint::hexWidth;
    stroke({(origin + scale * from).toPoint(), (origin + scale * to).toPoint()}, Qt::LeftButton, {});
}

void Driver::useTouch() {
    m_finger.reset(QTest::createTouchDevice());
}

void Driver::stroke(const QList<QPoint>& points, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    ++m_inputs;
    if (m_finger) {
        QTest::touchEvent(m_view, m_finger.get()).press(0, points.first());
        for (const QPoint point : points.mid(1)) {
            QTest::touchEvent(m_view, m_finger.get()).move(0, point);
            settle();
        }
        QTest::touchEvent(m_view, m_finger.get()).release(0, points.last());
        return;
    }
    QTest::mousePress(m_view, button, modifiers, points.first());
    for (const QPoint point : points.mid(1))
        QTest::mouseMove(m_view, point);
    QTest::mouseRelease(m_view, button, modifiers, points.last());
}

void Driver::type(const QString& text) {
    m_inputs += static_cast<int>(text.size());
    for (const QChar character : text)
        QTest::keyClick(m_view, character.toLatin1());
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    settle();
    ++m_inputs;
    QTest::keyClick(m_view, key, modifiers);
}

void Driver::fill(const QString& name, const QString& text) {
    click(name);
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
    press(Qt::Key_Return);
}

void Driver::answerFileDialog(const QString& path) {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr)
        qFatal("no file dialog is open");
    auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
    field->selectAll();
    QTest::keyClicks(field, path);
    while (QWidget* completions = QApplication::activePopupWidget())
        completions->hide();
    QTest::keyClick(field, Qt::Key_Return);
    m_view->requestActivate();
    if (dialog->isVisible() || !QTest::qWaitForWindowActive(m_view))
        qFatal("the file dialog did not take %s", qPrintable(path));
}

} // namespace acies::tests
