pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// The dice typed so far, and a button for each face.
ColumnLayout {
    id: tray

    required property Referee referee
    readonly property bool tenSided: referee.briefing.tenSided

    Flow {
        Layout.fillWidth: true
        spacing: 5
        visible: !tray.tenSided

        Repeater {
            model: tray.referee.briefing.dice

            Rectangle {
                id: slot

                required property int index

                border.color: index === tray.referee.typed.length ? Theme.accent : Theme.line
                border.width: 2
                color: "transparent"
                height: 40
                radius: 7
                width: 40

                Picture {
                    anchors.fill: parent
                    subject: slot.index < tray.referee.typed.length ? "die/" + tray.referee.typed[slot.index] : ""
                }
            }
        }
        Push {
            height: 40
            objectName: "backspace"
            text: "⌫"
            textSize: 18
            tip: qsTr("Take back a die (Backspace)")
            visible: tray.referee.typed.length > 0

            onClicked: tray.referee.correct()
        }
    }
    RowLayout {
        spacing: 3

        Repeater {
            model: tray.tenSided ? 10 : 0

            Push {
                required property int index

                Layout.fillWidth: true
                Layout.preferredWidth: 30
                horizontalPadding: 0
                objectName: "face-" + index
                text: index
                textSize: 22
                verticalPadding: 9

                onClicked: tray.referee.addDie(text)
            }
        }
        Repeater {
            model: tray.tenSided ? [] : ["green", "blue", "red", "helmet", "flag", "sword"]

            Push {
                id: face

                required property int index
                required property string modelData

                Layout.fillWidth: true
                Layout.preferredWidth: 50
                horizontalPadding: 3
                objectName: "face-" + modelData
                tip: [qsTr("Green"), qsTr("Blue"), qsTr("Red"), qsTr("Helmet"), qsTr("Flag"), qsTr("Sword")][index]
                verticalPadding: 4

                contentItem: ColumnLayout {
                    spacing: 1

                    Picture {
                        Layout.fillWidth: true
                        Layout.preferredHeight: 42
                        subject: "die/" + face.modelData
                    }
                    Words {
                        color: Theme.faint
                        font.pixelSize: 12
                        horizontalAlignment: Text.AlignHCenter
                        text: face.modelData.charAt(0).toUpperCase() + " · " + (face.index + 1)
                    }
                }

                onClicked: tray.referee.addDie(modelData)
            }
        }
        Push {
            Layout.fillHeight: true
            horizontalPadding: 5
            objectName: "roll-for-me"
            text: qsTr("Roll\n[A]")
            textSize: 12
            tip: qsTr("Let Acies roll")
            verticalPadding: 2

            onClicked: tray.referee.rollForMe()
        }
    }
}
