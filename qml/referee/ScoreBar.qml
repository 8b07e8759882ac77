pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Rectangle {
    id: bar

    required property Referee referee

    color: Theme.panel
    implicitHeight: Theme.px(68)

    RowBox {
        anchors.fill: parent
        anchors.margins: Theme.px(4)
        spacing: Theme.px(6)

        Repeater {
            model: bar.referee.briefing.armies

            Rectangle {
                id: army

                required property string detail
                required property int index
                required property bool isActive
                required property int limit
                required property string name
                required property int points
                required property string score
                required property bool takesTurns

                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.px(300)
                border.color: isActive ? Theme.accent : Theme.line
                border.width: isActive ? 2 : 1
                color: Theme.card
                radius: Theme.px(6)

                GridBox {
                    anchors.fill: parent
                    anchors.margins: Theme.px(5)
                    columns: 3
                    rowSpacing: 0

                    Picture {
                        Layout.preferredHeight: Theme.px(40)
                        Layout.preferredWidth: Theme.px(40)
                        Layout.rowSpan: 2
                        subject: "unit/leader/" + army.index
                    }
                    Heading {
                        color: Theme.ink
                        elide: Text.ElideRight
                        font.pixelSize: Theme.px(14)
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: Theme.px(9)
                        text: army.name
                        wrapMode: Text.NoWrap
                    }
                    Words {
                        Layout.alignment: Qt.AlignRight
                        Layout.fillWidth: false
                        color: Theme.faint
                        font.pixelSize: Theme.px(11)
                        text: army.detail
                    }
                    RowBox {
                        Layout.columnSpan: 2

                        Track {
                            Layout.fillWidth: true
                            Layout.preferredHeight: Theme.px(23)
                            limit: army.limit
                            objectName: "score-" + army.index
                            points: army.points
                            text: army.score
                        }
                        Stepper {
                            Layout.fillWidth: false
                            label: ""
                            objectName: "banners-" + army.index
                            subject: army.score
                            value: army.points

                            onStepped: value => bar.referee.setScore(army.index, value)
                        }
                        Push {
                            checked: army.isActive
                            horizontalPadding: Theme.px(7)
                            text: army.isActive ? qsTr("Its turn") : qsTr("Give turn")
                            verticalPadding: Theme.px(4)
                            visible: army.takesTurns

                            onClicked: {
                                if (!army.isActive)
                                    bar.referee.giveTurn(army.index);
                            }
                        }
                    }
                }
            }
        }
        Words {
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.px(112)
            elide: Text.ElideRight
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
            maximumLineCount: 3
            objectName: "turn"
            text: bar.referee.briefing.turn
        }
    }
}
