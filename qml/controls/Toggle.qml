import QtQuick
import QtQuick.Controls
import Acies

AbstractButton {
    id: toggle

    Accessible.role: Accessible.CheckBox
    checkable: true
    focusPolicy: Qt.TabFocus
    implicitHeight: Theme.px(20)
    implicitWidth: Theme.px(36)

    background: Rectangle {
        border.color: Theme.focusRing
        border.width: toggle.visualFocus ? 3 : 0
        color: toggle.checked ? Theme.good : Theme.faint
        radius: height / 2

        Rectangle {
            color: Theme.card
            height: width
            radius: width / 2
            width: Theme.px(14)
            x: toggle.checked ? parent.width - width - y : y
            y: Theme.px(3)
        }
    }
}
