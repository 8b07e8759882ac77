pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

Item {
    id: room

    required property Studio studio

    Unplayable {
        anchors.fill: parent
        document: room.studio.document
        visible: !room.studio.document.playable
    }
    RowBox {
        anchors.fill: parent
        spacing: 0
        visible: room.studio.document.playable

        Panel {
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.px(226)

            Heading {
                text: qsTr("Setup sheet")
            }
            Words {
                color: Theme.faint
                text: qsTr("The map, war council, victory conditions and the special rules that are switched on.")
            }
            RowBox {
                Push {
                    Layout.fillWidth: true
                    checked: !room.studio.preview.letter
                    text: qsTr("A4")

                    onClicked: room.studio.preview.letter = false
                }
                Push {
                    Layout.fillWidth: true
                    checked: room.studio.preview.letter
                    text: qsTr("Letter")

                    onClicked: room.studio.preview.letter = true
                }
            }
            Push {
                Layout.fillWidth: true
                objectName: "export-pdf"
                strong: true
                text: qsTr("Export PDF…")

                onClicked: room.studio.exportSheet("pdf")
            }
            Heading {
                Layout.topMargin: Theme.gap
                text: qsTr("The map alone")
            }
            Push {
                Layout.fillWidth: true
                text: qsTr("Export PNG…")

                onClicked: room.studio.exportSheet("png")
            }
            Push {
                Layout.fillWidth: true
                text: qsTr("Export SVG…")

                onClicked: room.studio.exportSheet("svg")
            }
        }
        ListView {
            id: pages

            Layout.fillHeight: true
            Layout.fillWidth: true
            bottomMargin: Theme.px(20)
            clip: true
            model: room.studio.preview.pages
            spacing: Theme.px(20)
            topMargin: Theme.px(20)

            ScrollBar.vertical: ScrollBar {
                policy: ScrollBar.AlwaysOn
            }
            delegate: Item {
                id: sheet

                required property var page
                required property real proportion

                height: picture.height
                width: pages.width

                Picture {
                    id: picture

                    anchors.horizontalCenter: parent.horizontalCenter
                    height: width * sheet.proportion
                    image: sheet.page
                    width: Math.min(Theme.px(760), pages.width - Theme.px(60))
                }
            }
        }
    }
}
