pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// The dice typed so far, and a button for each face.
ColumnBox {
    id: tray

    required property Referee referee
    readonly property bool tenSided: referee.briefing.tenSided

    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(5)
        visible: !tray.tenSided

        Repeater {
            model: tray.referee.briefing.dice

            Rectangle {
                id: slot

                required property int index

                border.color: index === tray.referee.briefing.typed.length ? Theme.accent : Theme.line
                border.width: 2
                color: "transparent"
                height: Theme.px(40)
                radius: Theme.px(7)
                width: Theme.px(40)

                Picture {
                    anchors.fill: parent
                    subject: slot.index < tray.referee.briefing.typed.length ? "die/" + tray.referee.briefing.typed[slot.index] : ""
                }
            }
        }
        ActionButton {
            height: Theme.px(40)
            objectName: "backspace"
            text: "⌫"
            textSize: Theme.px(18)
            tip: qsTr("Take back a die (Backspace)")
            visible: tray.referee.briefing.typed.length > 0

            onClicked: tray.referee.correct()
        }
    }
    RowBox {
        spacing: Theme.px(3)

        Repeater {
            model: tray.tenSided ? 10 : 0

            ActionButton {
                required property int index

                Layout.fillWidth: true
                Layout.preferredWidth: Theme.px(30)
                horizontalPadding: 0
                objectName: "face-" + index
                text: index
                textSize: Theme.px(22)
                verticalPadding: Theme.px(9)

                onClicked: tray.referee.addDie(index)
            }
        }
        Repeater {
            model: tray.tenSided ? [] : ["green", "blue", "red", "helmet", "flag", "sword"]

            ActionButton {
                id: face

                required property int index
                required property string modelData

                Layout.fillWidth: true
                Layout.preferredWidth: Theme.px(50)
                horizontalPadding: Theme.px(3)
                objectName: "face-" + modelData
                tip: [qsTr("Green"), qsTr("Blue"), qsTr("Red"), qsTr("Helmet"), qsTr("Flag"), qsTr("Sword")][index]
                verticalPadding: Theme.px(4)

                contentItem: ColumnBox {
                    spacing: 1

                    Picture {
                        Layout.fillWidth: true
                        Layout.preferredHeight: Theme.px(42)
                        subject: "die/" + face.modelData
                    }
                    BodyText {
                        color: Theme.faint
                        font.pixelSize: Theme.px(12)
                        horizontalAlignment: Text.AlignHCenter
                        text: face.modelData.charAt(0).toUpperCase() + " · " + (face.index + 1)
                    }
                }

                onClicked: tray.referee.addDie(index)
            }
        }
        ActionButton {
            Layout.fillHeight: true
            horizontalPadding: Theme.px(5)
            objectName: "roll-for-me"
            text: qsTr("Roll\n[A]")
            textSize: Theme.px(12)
            tip: qsTr("Let Acies roll")
            verticalPadding: 2

            onClicked: tray.referee.rollForMe()
        }
    }
}
