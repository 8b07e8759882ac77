import QtQuick
import Acies

RowBox {
    id: stepper

    required property string label
    required property int value
    property string subject: label

    signal stepped(int value)

    spacing: Theme.px(4)

    BodyText {
        text: stepper.label
    }
    ActionButton {
        enabled: stepper.value > 0
        objectName: stepper.objectName + "-less"
        glyph: "remove"
        tip: qsTr("Lower: %1").arg(stepper.subject)
        verticalPadding: Theme.px(4)

        onClicked: stepper.stepped(stepper.value - 1)
    }
    ActionButton {
        objectName: stepper.objectName + "-more"
        glyph: "add"
        tip: qsTr("Raise: %1").arg(stepper.subject)
        verticalPadding: Theme.px(4)

        onClicked: stepper.stepped(stepper.value + 1)
    }
}
