import QtQuick
import QtQuick.Controls
import Acies

// The style's own box all but vanishes in the dark theme.
CheckBox {
    id: tick

    indicator: Rectangle {
        border.color: tick.visualFocus ? Theme.focusRing : Theme.faint
        border.width: tick.visualFocus ? 3 : 1
        color: Theme.card
        implicitHeight: Theme.px(18)
        implicitWidth: Theme.px(18)
        radius: Theme.px(3)
        x: tick.leftPadding
        y: (tick.height - height) / 2

        BodyText {
            anchors.centerIn: parent
            font.bold: true
            text: tick.checked ? "✓" : ""
        }
    }
}
