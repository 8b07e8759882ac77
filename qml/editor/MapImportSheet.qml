pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

Sheet {
    id: sheet

    required property MapImport mapImport

    height: Math.min(Theme.px(660), Overlay.overlay ? Overlay.overlay.height - 2 * Theme.gap : 0)
    visible: mapImport.pending
    width: Theme.px(1080)

    onClosed: mapImport.pending = false

    RowBox {
        anchors.fill: parent
        spacing: Theme.gap

        ColumnBox {
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.px(470)

            Heading {
                text: qsTr("What does each tile stand for?")
            }
            RowBox {
                Repeater {
                    model: 2

                    ActionButton {
                        required property int index

                        Layout.fillWidth: true
                        checked: sheet.mapImport.numbered === (index === 1)
                        text: index === 0 ? qsTr("Ancients") : qsTr("Great Battles of History")

                        onClicked: sheet.mapImport.numbered = index === 1
                    }
                }
            }
            ListView {
                Layout.fillHeight: true
                Layout.fillWidth: true
                clip: true
                model: sheet.mapImport.tiles
                spacing: Theme.px(3)

                ScrollBar.vertical: ScrollBar {}
                delegate: RowBox {
                    id: tile

                    required property int index
                    required property tileRow modelData

                    width: ListView.view.width - Theme.gap

                    Picture {
                        Layout.preferredHeight: Theme.px(40)
                        Layout.preferredWidth: Theme.px(40)
                        image: tile.modelData.picture
                    }
                    BodyText {
                        text: tile.modelData.label
                    }
                    Picker {
                        Layout.preferredWidth: Theme.px(200)
                        objectName: "tile-" + tile.index
                        rows: sheet.mapImport.kinds
                        strong: tile.modelData.meaning === ""
                        text: tile.modelData.meaning === "" ? qsTr("Choose…") : tile.modelData.meaning

                        onPicked: row => sheet.mapImport.match(tile.index, row)
                    }
                }
            }
            BodyText {
                color: Theme.faint
                text: qsTr("A tile that is left unmatched is clear ground.")
            }
        }
        ColumnBox {
            Board {
                Layout.fillHeight: true
                Layout.fillWidth: true
                source: sheet.mapImport
            }
            ProblemList {
                Layout.fillWidth: true
                problems: sheet.mapImport.problems
            }
            RowBox {
                Layout.alignment: Qt.AlignRight

                ActionButton {
                    text: qsTr("Cancel")

                    onClicked: sheet.close()
                }
                ActionButton {
                    enabled: sheet.mapImport.usable
                    objectName: "import-replace"
                    text: qsTr("Replace the open map")
                    visible: sheet.mapImport.fitsOpen

                    onClicked: sheet.mapImport.replaceMap()
                }
                ActionButton {
                    enabled: sheet.mapImport.usable
                    objectName: "import-new"
                    strong: true
                    text: qsTr("Open as a new battle")

                    onClicked: sheet.mapImport.openAsNew()
                }
            }
        }
    }
}
