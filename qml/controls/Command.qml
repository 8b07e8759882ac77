import QtQuick
import Acies

// A button with a shortcut.
ActionButton {
    id: command

    property string keys

    signal triggered

    tip: keys === "" ? "" : qsTr("%1 (%2)").arg(text).arg(shortcut.nativeText)

    onClicked: triggered()

    Shortcut {
        id: shortcut

        enabled: command.visible && command.enabled
        sequence: command.keys

        onActivated: command.triggered()
    }
}
