pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// One piece of a campaign's army.
Rectangle {
    id: line

    required property Campaign campaign
    required property int index
    required property musterRow modelData

    component Rating: Stepper {
        required property string rating

        Layout.fillWidth: false
        Layout.preferredWidth: Theme.px(124)
        objectName: rating + "-" + line.index
        subject: label + " " + line.modelData.name

        onStepped: value => line.campaign.setRating(line.index, rating, value)
    }

    color: modelData.fate !== "" && !modelData.isLost ? Theme.goldWash : index % 2 === 0 ? Theme.card : Theme.panel
    height: Theme.px(36)

    RowBox {
        anchors.fill: parent
        spacing: Theme.gap

        Picture {
            Layout.leftMargin: Theme.px(4)
            Layout.preferredHeight: Theme.px(30)
            Layout.preferredWidth: Theme.px(32)
            opacity: line.modelData.isLost ? 0.35 : 1
            subject: line.modelData.picture
        }
        BodyText {
            color: line.modelData.isLost ? Theme.faint : Theme.ink
            elide: Text.ElideRight
            font.strikeout: line.modelData.isLost
            text: line.modelData.name
            visible: !line.modelData.isRecruit
            wrapMode: Text.NoWrap
        }
        TextField {
            Accessible.name: qsTr("Name")
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(28)
            objectName: "name-" + line.index
            placeholderText: line.modelData.kind
            text: line.modelData.name
            visible: line.modelData.isRecruit

            onEditingFinished: {
                if (text !== line.modelData.name)
                    line.campaign.rename(line.index, text);
            }
        }
        BodyText {
            Layout.fillWidth: false
            color: Theme.accent
            text: line.modelData.fate
            visible: !line.modelData.isRecruit && !line.modelData.isLost
        }
        BodyText {
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.px(130)
            color: Theme.faint
            text: qsTr("Size %1, MA %2").arg(line.modelData.size).arg(line.modelData.ma)
            visible: !line.modelData.isRecruit && !line.modelData.isLeader
        }
        Rating {
            label: qsTr("Size %1").arg(value)
            rating: "size"
            value: line.modelData.size
            visible: line.modelData.isRecruit
        }
        Rating {
            label: qsTr("MA %1").arg(value)
            rating: "ma"
            value: line.modelData.ma
            visible: line.modelData.isRecruit
        }
        Rating {
            enabled: !line.modelData.isLost
            label: qsTr("TQ %1").arg(value)
            rating: "tq"
            value: line.modelData.tq
            visible: !line.modelData.isLeader
        }
        TickBox {
            Accessible.name: text + ": " + line.modelData.name
            Layout.preferredWidth: Theme.px(104)
            checked: line.modelData.isLost
            objectName: "lost-" + line.index
            text: qsTr("Lost")
            visible: !line.modelData.isRecruit

            onToggled: line.campaign.setLost(line.index, checked)
        }
        ActionButton {
            Layout.preferredWidth: Theme.px(104)
            objectName: "dismiss-" + line.index
            text: qsTr("Remove")
            verticalPadding: Theme.px(4)
            visible: line.modelData.isRecruit

            onClicked: line.campaign.dismiss(line.index)
        }
        ActionButton {
            enabled: !line.modelData.isLeader
            glyph: "content_copy"
            objectName: "like-" + line.index
            opacity: enabled ? 1 : 0
            tip: qsTr("Add a reinforcement like %1").arg(line.modelData.name)
            verticalPadding: Theme.px(4)

            onClicked: line.campaign.recruitLike(line.index)
        }
    }
}
