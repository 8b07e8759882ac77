import QtQuick
import QtQuick.Layouts
import Acies

Callout {
    id: card

    required property Studio studio
    required property string path
    required property string title
    required property string date
    required property string armies
    required property string note

    Picture {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(215)
        subject: "map/" + card.path

        TapHandler {
            onTapped: card.studio.open(card.path, Studio.InReferee)
        }
    }
    RowBox {
        Heading {
            elide: Text.ElideRight
            font.pixelSize: Theme.px(19)
            text: card.title
            wrapMode: Text.NoWrap
        }
        Words {
            Layout.fillWidth: false
            Layout.maximumWidth: Theme.px(140)
            elide: Text.ElideRight
            font.family: Theme.serif
            text: card.date
            wrapMode: Text.NoWrap
        }
    }
    Words {
        elide: Text.ElideRight
        text: card.armies
        wrapMode: Text.NoWrap
    }
    Words {
        color: Theme.faint
        elide: Text.ElideMiddle
        font.pixelSize: Theme.px(12)
        text: card.note
        wrapMode: Text.NoWrap
    }
    RowBox {
        Layout.topMargin: Theme.px(3)

        Push {
            Accessible.name: text + ": " + card.title
            objectName: "referee-" + card.path
            strong: true
            text: qsTr("Referee")

            onClicked: card.studio.open(card.path, Studio.InReferee)
        }
        Push {
            Accessible.name: text + ": " + card.title
            objectName: "edit-" + card.path
            text: qsTr("Edit")

            onClicked: card.studio.open(card.path, Studio.InEditor)
        }
        Push {
            Accessible.name: text + ": " + card.title
            text: qsTr("Print")

            onClicked: card.studio.open(card.path, Studio.InPrint)
        }
    }
}
