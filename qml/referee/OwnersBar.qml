import QtQuick
import Acies

// Offers the owner's page as a battle under Simple begins.
Rectangle {
    id: bar

    required property OwnersPage page

    color: Theme.goldWash
    height: Theme.px(52)
    radius: Theme.px(6)
    visible: page.offered

    // The board lies beneath it.
    MouseArea {
        anchors.fill: parent
    }
    RowBox {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap
        spacing: Theme.gap

        BodyText {
            objectName: "book-offer"
            text: qsTr("This battle can need %n figure(s) or rules of Simple that we could not establish. Do you have the book?", "", bar.page.open)
        }
        ActionButton {
            objectName: "book-open"
            strong: true
            text: qsTr("Fill them in…")

            onClicked: bar.page.show()
        }
        ActionButton {
            objectName: "book-dismiss"
            text: qsTr("Not now")

            onClicked: bar.page.dismiss()
        }
    }
}
