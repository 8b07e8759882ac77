import QtQuick
import QtQuick.Controls
import Acies

// A modal card in the middle of the window.
Popup {
    anchors.centerIn: Overlay.overlay
    focus: true
    modal: true
    padding: 2 * Theme.gap
    width: Theme.px(560)

    Overlay.modal: Rectangle {
        color: "#80000000"
    }
    background: Rectangle {
        color: Theme.panel
        radius: Theme.px(8)
    }
}
