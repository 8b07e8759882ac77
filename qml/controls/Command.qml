import QtQuick
import Acies

// A button with a shortcut.
ActionButton {
    id: command

    property string keys
    // For its tip, where it has an icon alone.
    property string title: text

    signal triggered

    tip: keys === "" ? "" : qsTr("%1 (%2)").arg(title).arg(shortcut.nativeText)

    onClicked: triggered()

    Shortcut {
        id: shortcut

        enabled: command.visible && command.enabled
        sequence: command.keys

        onActivated: command.triggered()
    }
}
