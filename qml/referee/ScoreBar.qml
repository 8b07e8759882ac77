pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

// Both armies' scores, and whose turn it is.
RowBox {
    id: bar

    required property Referee referee

    spacing: Theme.gap

    Repeater {
        model: bar.referee.briefing.armies

        Rectangle {
            id: army

            required property int index
            required property armyRow modelData

            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(42)
            Layout.preferredWidth: Theme.px(300)
            border.color: Theme.gold
            border.width: modelData.isActive ? Theme.px(3) : 0
            color: Theme.card
            radius: Theme.px(6)

            Picture {
                id: disc

                height: parent.height - 2 * y
                subject: "unit/leader/" + army.index
                width: height
                x: y
                y: Theme.px(5)
            }
            Heading {
                id: name

                anchors.left: disc.right
                anchors.leftMargin: Theme.px(5)
                anchors.right: track.left
                color: Theme.ink
                elide: Text.ElideRight
                font.pixelSize: Theme.px(15)
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(9)
                text: army.modelData.name
                wrapMode: Text.NoWrap
                y: Theme.px(3)
            }
            BodyText {
                anchors.left: name.left
                anchors.right: track.left
                color: Theme.faint
                elide: Text.ElideRight
                font.pixelSize: Theme.px(11)
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(9)
                text: army.modelData.isActive ? qsTr("Its turn · %1").arg(army.modelData.detail) : army.modelData.detail
                wrapMode: Text.NoWrap
                y: Theme.px(23)
            }
            Track {
                id: track

                anchors.right: parent.right
                anchors.rightMargin: Theme.px(6)
                anchors.verticalCenter: parent.verticalCenter
                height: Theme.px(24)
                limit: army.modelData.limit
                objectName: "score-" + army.index
                points: army.modelData.points
                text: army.modelData.score
                width: 0.42 * army.width
            }
        }
    }
    BodyText {
        Layout.fillWidth: false
        Layout.preferredHeight: Theme.px(42)
        Layout.preferredWidth: Theme.px(112)
        color: Theme.bright
        font.bold: true
        fontSizeMode: Text.Fit
        horizontalAlignment: Text.AlignHCenter
        minimumPixelSize: Theme.px(9)
        objectName: "turn"
        text: bar.referee.briefing.turn
        verticalAlignment: Text.AlignVCenter
    }
}
