pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

Sheet {
    id: sheet

    required property Editor editor

    function openWithCells() {
        table.text = editor.paste.copiedCells();
        open();
    }
    function preview() {
        editor.paste.preview(table.text, editor.canvas.army);
    }

    height: Theme.px(620)
    width: Theme.px(1060)

    onAboutToShow: {
        preview();
        table.forceActiveFocus();
    }

    RowBox {
        anchors.fill: parent
        spacing: Theme.gap

        ColumnBox {
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.px(470)

            Heading {
                text: sheet.editor.numbered ? qsTr("Paste a deployment table, or a roster with its headings") : qsTr("Paste a force list, or a roster with its headings")
            }
            RowBox {
                Repeater {
                    model: sheet.editor.armyNames

                    ActionButton {
                        required property int index
                        required property string modelData

                        Layout.fillWidth: true
                        checked: sheet.editor.canvas.army === index
                        objectName: "paste-army-" + index
                        text: modelData

                        onClicked: {
                            sheet.editor.canvas.army = index;
                            sheet.preview();
                        }
                    }
                }
            }
            ScrollView {
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(190)

                background: Rectangle {
                    border.color: Theme.line
                    color: Theme.card
                }

                TextArea {
                    id: table

                    Accessible.name: sheet.editor.numbered ? qsTr("Deployment table") : qsTr("Force list")
                    font.pixelSize: Theme.px(12)
                    objectName: "deployment"
                    // The readers know the booklets' English only.
                    placeholderText: sheet.editor.numbered ? "| Peuceti (Marines) LI (1-6) | Lt brown | 1908-18 (even hexes) |" : "x2 Light Infantry, x1 Medium Cavalry x1 Leader (Tribunes)"
                    selectByMouse: true
                    textFormat: TextEdit.PlainText
                    wrapMode: sheet.editor.numbered ? TextEdit.NoWrap : TextEdit.Wrap

                    onTextChanged: sheet.preview()
                }
            }
            ListView {
                Layout.fillHeight: true
                Layout.fillWidth: true
                clip: true
                model: sheet.editor.paste.rows
                spacing: Theme.px(3)

                ScrollBar.vertical: ScrollBar {}
                delegate: BodyText {
                    required property problemRow modelData

                    color: modelData.isError ? Theme.accent : Theme.ink
                    font.bold: modelData.isError
                    font.pixelSize: Theme.px(12)
                    text: modelData.line
                    width: ListView.view.width
                }
            }
            BodyText {
                objectName: "paste-totals"
                text: sheet.editor.paste.totals
            }
            RowBox {
                Layout.alignment: Qt.AlignRight

                ActionButton {
                    text: qsTr("Cancel")

                    onClicked: sheet.close()
                }
                ActionButton {
                    enabled: sheet.editor.paste.placesAny
                    objectName: "paste-apply"
                    strong: true
                    text: qsTr("Place them")

                    onClicked: {
                        const placed = sheet.editor.paste.apply();
                        sheet.close();
                        if (placed)
                            table.clear();
                    }
                }
            }
        }
        Board {
            Layout.fillHeight: true
            Layout.fillWidth: true
            source: sheet.editor.paste
        }
    }
}
