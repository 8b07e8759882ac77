import QtQuick
import Acies

// One of the pieces on the combat card, standing on its ground.
Rectangle {
    id: fighter

    required property fighterRow modelData

    component Detail: BodyText {
        font.pixelSize: Theme.px(12)
        visible: text !== ""
        width: parent.width
    }

    border.color: modelData.acts ? Theme.accent : Theme.line
    border.width: modelData.acts ? Theme.px(3) : 1
    color: Theme.card
    implicitHeight: Math.max(Theme.px(88), details.height + Theme.px(8))
    radius: Theme.px(6)

    Picture {
        id: ground

        anchors.verticalCenter: parent.verticalCenter
        height: Theme.px(80)
        subject: fighter.modelData.ground
        width: Theme.px(72)
        x: Theme.px(5)

        Picture {
            anchors.centerIn: parent
            height: Theme.px(48)
            opacity: fighter.modelData.isLost ? 0.35 : 1
            subject: fighter.modelData.picture
            width: Theme.px(54)
        }
    }
    Column {
        id: details

        anchors.left: ground.right
        anchors.margins: Theme.px(5)
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter

        Detail {
            font.bold: true
            font.pixelSize: Theme.px(14)
            text: fighter.modelData.name
        }
        Detail {
            text: fighter.modelData.army
        }
        Detail {
            color: Theme.faint
            text: fighter.modelData.figures + (fighter.modelData.figures !== "" && fighter.modelData.groundName !== "" ? " · " : "") + fighter.modelData.groundName
        }
        Detail {
            color: Theme.accent
            text: fighter.modelData.leaders === "" ? "" : qsTr("With %1").arg(fighter.modelData.leaders)
        }
    }
}
