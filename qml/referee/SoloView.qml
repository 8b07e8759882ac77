pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// The computer's card and its next step, and the player's own hand and hint.
ColumnBox {
    id: view

    required property SoloPlayer solo

    component Line: BodyText {
        font.pixelSize: Theme.reading(14)
        visible: text !== ""
    }

    spacing: Theme.px(6)
    visible: solo.solo || solo.step !== ""

    Line {
        font.bold: true
        objectName: "solo-orders"
        text: view.solo.orders
    }
    ActionButton {
        id: computer

        Layout.fillWidth: true
        Layout.preferredWidth: 1
        key: "F2"
        objectName: "computer"
        strong: view.solo.solo
        text: view.solo.step
        visible: text !== ""
        wraps: true

        onClicked: view.solo.play()
    }
    ActionButton {
        id: hint

        glyph: "lightbulb"
        key: "F2"
        objectName: "ask-hint"
        text: qsTr("Hint")
        visible: view.solo.canHint && view.solo.hint === ""

        onClicked: view.solo.giveHint()
    }
    Line {
        color: Theme.accent
        objectName: "solo-hint"
        text: view.solo.hint
    }
    Line {
        color: Theme.faint
        font.pixelSize: Theme.reading(12)
        objectName: "solo-hand"
        text: view.solo.hand
    }
    Shortcut {
        enabled: computer.visible || hint.visible
        sequence: "F2"

        onActivated: computer.visible ? view.solo.play() : view.solo.giveHint()
    }
}
