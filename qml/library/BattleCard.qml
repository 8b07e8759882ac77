import QtQuick
import QtQuick.Layouts
import Acies

Callout {
    id: card

    required property Workspace workspace
    required property battleRow modelData

    Picture {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(215)
        subject: "map/" + card.modelData.path

        TapHandler {
            onTapped: card.workspace.open(card.modelData.path, Workspace.InReferee)
        }
    }
    RowBox {
        Heading {
            elide: Text.ElideRight
            font.pixelSize: Theme.px(19)
            text: card.modelData.title
            wrapMode: Text.NoWrap
        }
        BodyText {
            Layout.fillWidth: false
            Layout.maximumWidth: Theme.px(140)
            elide: Text.ElideRight
            font.family: Theme.serif
            font.preferShaping: true
            text: card.modelData.date
            wrapMode: Text.NoWrap
        }
    }
    BodyText {
        elide: Text.ElideRight
        text: card.modelData.armies
        wrapMode: Text.NoWrap
    }
    BodyText {
        color: Theme.faint
        elide: Text.ElideMiddle
        font.pixelSize: Theme.px(12)
        text: card.modelData.note
        wrapMode: Text.NoWrap
    }
    RowBox {
        Layout.topMargin: Theme.px(3)

        ActionButton {
            Accessible.name: text + ": " + card.modelData.title
            objectName: "referee-" + card.modelData.path
            strong: true
            text: qsTr("Referee")

            onClicked: card.workspace.open(card.modelData.path, Workspace.InReferee)
        }
        ActionButton {
            Accessible.name: text + ": " + card.modelData.title
            objectName: "edit-" + card.modelData.path
            text: qsTr("Edit")

            onClicked: card.workspace.open(card.modelData.path, Workspace.InEditor)
        }
        ActionButton {
            Accessible.name: text + ": " + card.modelData.title
            objectName: "print-" + card.modelData.path
            text: qsTr("Print")

            onClicked: card.workspace.open(card.modelData.path, Workspace.InPrint)
        }
        ActionButton {
            objectName: "campaign-" + card.modelData.path
            text: qsTr("Campaign")
            tip: qsTr("The army after %1, if you played it on paper").arg(card.modelData.title)
            visible: card.modelData.leadsOn

            onClicked: card.workspace.showCampaign(card.modelData.path)
        }
    }
}
