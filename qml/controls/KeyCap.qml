import QtQuick
import Acies

// The key for a command or an answer.
Rectangle {
    id: cap

    property color ink: Theme.faint
    property alias text: label.text

    border.color: ink
    color: "transparent"
    implicitHeight: Theme.px(18)
    implicitWidth: Math.max(implicitHeight, Math.ceil(label.implicitWidth) + Theme.px(8))
    radius: Theme.px(4)

    BodyText {
        id: label

        anchors.centerIn: parent
        color: cap.ink
        font.pixelSize: Theme.px(11)
        wrapMode: Text.NoWrap
    }
}
