pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

Sheet {
    id: sheet

    required property Editor editor

    function preview() {
        editor.paste.preview(table.text, editor.army);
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
                text: qsTr("Paste one army’s deployment table")
            }
            RowBox {
                Repeater {
                    model: sheet.editor.armyNames

                    Push {
                        required property int index
                        required property string modelData

                        Layout.fillWidth: true
                        checked: sheet.editor.army === index
                        objectName: "paste-army-" + index
                        text: modelData

                        onClicked: {
                            sheet.editor.army = index;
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

                    Accessible.name: qsTr("Deployment table")
                    font.pixelSize: Theme.px(12)
                    objectName: "deployment"
                    placeholderText: qsTr("| Peuceti (Marines) LI (1-6) | Lt brown | 1908-18 (even hexes) |")
                    selectByMouse: true
                    textFormat: TextEdit.PlainText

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
                delegate: Words {
                    required property bool isError
                    required property string line

                    color: isError ? Theme.accent : Theme.ink
                    font.bold: isError
                    font.pixelSize: Theme.px(12)
                    text: line
                    width: ListView.view.width
                }
            }
            Words {
                objectName: "paste-totals"
                text: sheet.editor.paste.totals
            }
            RowBox {
                Layout.alignment: Qt.AlignRight

                Push {
                    text: qsTr("Cancel")

                    onClicked: sheet.close()
                }
                Push {
                    enabled: sheet.editor.paste.placesAny
                    objectName: "paste-apply"
                    strong: true
                    text: qsTr("Place them")

                    onClicked: {
                        sheet.editor.paste.apply();
                        sheet.close();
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
