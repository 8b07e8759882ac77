import QtQuick
import Acies

// The tab of an open battle.
ActionButton {
    id: tab

    property bool current: false

    Accessible.checked: current
    dark: true

    Rectangle {
        anchors.bottom: parent.bottom
        color: Theme.gold
        height: Theme.px(3)
        visible: tab.current
        width: parent.width
    }
}
