#pragma once

#include "app/editor/map_canvas.h"

namespace acies::editor {

/// The menus' commands for the selected pieces, with the clipboard.
class SelectionCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one.")

public:
    SelectionCommands(MapCanvas& canvas, QObject* parent) : QObject(parent), m_canvas(canvas) {}

    Q_INVOKABLE void selectAll();
    /// Every piece of the selected ones' types and armies.
    Q_INVOKABLE void selectAlike();
    Q_INVOKABLE void removeSelected();
    Q_INVOKABLE void copy();
    /// The next click puts down what was copied.
    Q_INVOKABLE void startPasting();
    Q_INVOKABLE void mirrorSelected();
    Q_INVOKABLE void copyToOtherArmy();
    /// For a group that is set up freely or arrives later.
    Q_INVOKABLE void takeOffMap();
    /// The selected counters, or else the rampart or stream under the pointer.
    Q_INVOKABLE void turn();

private:
    MapCanvas& m_canvas;
    Clippings m_clipboard;
    bool m_clipboardIsNumbered = false;
};

} // namespace acies::editor
