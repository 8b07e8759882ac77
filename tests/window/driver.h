#pragma once

#include "app/home/folders.h"
#include "app/text/phrases.h"
#include "app/ui/board_view.h"
#include "app/window/window.h"

#include <QPointingDevice>
#include <QQuickItem>
#include <QTemporaryDir>

namespace acies::tests {

/// Works the real window with mouse and keys. Any warning, such as one from QML, fails the test.
class Driver {
public:
    /// The user's own files are in that folder, or by default in an empty one.
    explicit Driver(const QString& folder = {});
    ~Driver();
    Q_DISABLE_COPY_MOVE(Driver)

    /// As after a crash: nothing is asked, and only what is on disk remains.
    void restart();

    window::Workspace& workspace() { return m_window->workspace(); }
    const Scenario& scenario() { return workspace().document().scenario(); }
    QString path(const QString& name) const { return m_path + u'/' + name; }
    Hex hex(const char* name);
    /// An entry of the position of the battle that is showing.
    QString entry(const char* key) {
        return QString::fromStdString(workspace().referee().battle().position().at(key));
    }
    /// Clicks and keys so far.
    int inputs() const { return m_inputs; }
    QQuickWindow& view() const { return *m_view; }
    /// From now on clicks and drags are a finger's.
    void useTouch();

    /// The visible item with that objectName, or null.
    QQuickItem* find(const QString& name) const;
    QString textOf(const QString& name) const;
    bool shows(const QString& text) const;
    QList<QQuickItem*> visibleItems() const;

    void click(const QString& name);
    /// Picks an entry of the File menu.
    void fromFileMenu(const QString& entry);
    /// Runs one of the referee's commands from their list.
    void command(const QString& id);
    /// `onCaption` aims at an attached leader's name.
    void clickHex(const char* name, Qt::MouseButton button = Qt::LeftButton, bool onCaption = false);
    void drag(std::initializer_list<const char*> hexes, Qt::KeyboardModifiers modifiers = {},
              bool onCaption = false);
    /// Between any two points of the map, in map units.
    void dragOnMap(QPointF from, QPointF to);
    void type(const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces the text of a field, and presses Return.
    void fill(const QString& name, const QString& text);
    /// Types a path into the file dialog that is open.
    void answerFileDialog(const QString& path);

private:
    /// Brings the hexes into view first, as a user would.
    void showHexes(std::initializer_list<const char*> names);
    ui::BoardView& board();
    QPoint pointOf(const char* name, bool onCaption);
    void settle() const;
    void stroke(const QList<QPoint>& points, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

    QTemporaryDir m_folder;
    QString m_path;
    int m_inputs = 0;
    std::unique_ptr<QPointingDevice> m_finger;
    std::unique_ptr<window::Window> m_window;
    QQuickWindow* m_view = nullptr;
};

} // namespace acies::tests
