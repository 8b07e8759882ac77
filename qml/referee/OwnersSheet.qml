pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

// What this battle needs from the book of Simple GBoH.
Sheet {
    id: sheet

    required property OwnersPage page

    height: Theme.px(640)
    width: Theme.px(860)

    // A cell that is being typed in gives up its text first.
    onAboutToHide: contentItem.forceActiveFocus()

    Connections {
        function onAboutToShow() {
            sheet.open();
        }

        target: sheet.page
    }
    ColumnBox {
        anchors.fill: parent
        spacing: Theme.gap

        Heading {
            font.pixelSize: Theme.px(20)
            text: qsTr("Your book of Simple GBoH")
        }
        BodyText {
            text: qsTr("These are the figures and rules that this battle can need, and that we could not establish. Until you answer, Acies uses what is shown in grey or outlined. Type a value, or paste several to fill a chart from that cell on. NA means out of range or forbidden.")
        }
        Panel {
            Layout.fillHeight: true
            Layout.fillWidth: true
            color: Theme.card
            spacing: Theme.px(3)

            Repeater {
                model: sheet.visible ? sheet.page.rows : null

                OwnersLine {
                    page: sheet.page
                }
            }
        }
        BodyText {
            color: sheet.page.refusal === "" ? Theme.faint : Theme.accent
            objectName: "book-status"
            text: sheet.page.refusal !== "" ? sheet.page.refusal : sheet.page.open === 0 ? qsTr("Nothing is open. Your answers are kept for every new battle.") : qsTr("%n still open. Your answers are kept for every new battle.", "", sheet.page.open)
        }
        RowBox {
            ActionButton {
                objectName: "book-load"
                text: qsTr("Take answers from a file…")

                onClicked: sheet.page.load()
            }
            ActionButton {
                objectName: "book-share"
                text: qsTr("Share yours as a file…")

                onClicked: {
                    forceActiveFocus();
                    sheet.page.share();
                }
            }
            Item {
                Layout.fillWidth: true
            }
            ActionButton {
                objectName: "book-close"
                strong: true
                text: qsTr("Close")

                onClicked: sheet.close()
            }
        }
    }
}
