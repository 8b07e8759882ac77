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

                required property armyRow modelData
                required property int index

                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.px(300)
                border.color: modelData.isActive ? Theme.accent : Theme.line
                border.width: modelData.isActive ? 2 : 1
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
                        text: army.modelData.name
                        wrapMode: Text.NoWrap
                    }
                    BodyText {
                        Layout.alignment: Qt.AlignRight
                        Layout.fillWidth: false
                        color: Theme.faint
                        font.pixelSize: Theme.px(11)
                        text: army.modelData.detail
                    }
                    RowBox {
                        Layout.columnSpan: 2

                        Track {
                            Layout.fillWidth: true
                            Layout.preferredHeight: Theme.px(23)
                            limit: army.modelData.limit
                            objectName: "score-" + army.index
                            points: army.modelData.points
                            text: army.modelData.score
                        }
                        Stepper {
                            Layout.fillWidth: false
                            label: ""
                            objectName: "banners-" + army.index
                            subject: army.modelData.score
                            value: army.modelData.points

                            onStepped: value => bar.referee.overrides.setScore(army.index, value)
                        }
                        ActionButton {
                            checked: army.modelData.isActive
                            horizontalPadding: Theme.px(7)
                            text: army.modelData.isActive ? qsTr("Its turn") : qsTr("Give turn")
                            verticalPadding: Theme.px(4)
                            visible: army.modelData.takesTurns

                            onClicked: {
                                if (!army.modelData.isActive)
                                    bar.referee.overrides.giveTurn(army.index);
                            }
                        }
                    }
                }
            }
        }
        BodyText {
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
