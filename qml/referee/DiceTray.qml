pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

// How many dice are wanted, those typed so far, and a button for each face.
ColumnBox {
    id: tray

    required property Referee referee
    readonly property CombatCard combat: referee.combat
    readonly property bool tenSided: referee.briefing.tenSided

    RowBox {
        spacing: Theme.px(3)

        Repeater {
            model: tray.tenSided ? 10 : 0

            ActionButton {
                id: digit

                required property int index

                Layout.fillWidth: true
                Layout.preferredWidth: Theme.px(30)
                horizontalPadding: 0
                objectName: "face-" + index
                text: index
                verticalPadding: Theme.px(5)

                contentItem: Column {
                    BodyText {
                        font.pixelSize: Theme.px(26)
                        horizontalAlignment: Text.AlignHCenter
                        text: digit.text
                        width: parent.width
                    }
                    BodyText {
                        color: Theme.faint
                        font.pixelSize: Theme.px(11)
                        horizontalAlignment: Text.AlignHCenter
                        objectName: "row-" + digit.index
                        text: tray.combat.chart[digit.index] ?? ""
                        visible: text !== ""
                        width: parent.width
                    }
                }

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
                verticalPadding: Theme.px(3)

                contentItem: Column {
                    Picture {
                        height: Theme.px(38)
                        subject: "die/" + face.modelData
                        width: parent.width
                    }
                    BodyText {
                        color: Theme.faint
                        font.pixelSize: Theme.px(11)
                        horizontalAlignment: Text.AlignHCenter
                        text: face.modelData.charAt(0).toUpperCase() + " · " + (face.index + 1)
                        width: parent.width
                    }
                }

                onClicked: tray.referee.addDie(index)
            }
        }
        ActionButton {
            Layout.fillHeight: true
            glyph: "casino"
            objectName: "roll-for-me"
            tip: qsTr("Let Acies roll (A)")

            onClicked: tray.referee.rollForMe()
        }
    }
    BodyText {
        color: Theme.faint
        font.pixelSize: Theme.px(11)
        text: qsTr("Under each die: the chart’s row, and its hits to the attacker (and the defender).")
        visible: tray.combat.chart.length > 0
    }
}
