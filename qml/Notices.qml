import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// What the studio has to say: a passing line, something that went wrong, or the question about unsaved changes.
Item {
    id: notices

    required property Studio studio

    Connections {
        function onAskedToSave() {
            unsaved.open();
        }
        function onNoticed(text: string) {
            line.text = text;
            timer.restart();
        }

        target: notices.studio
    }
    Timer {
        id: timer

        interval: 4000
    }
    Callout {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(50)
        anchors.horizontalCenter: parent.horizontalCenter
        color: Theme.bar
        visible: timer.running
        width: Math.min(Theme.px(620), line.implicitWidth + 2 * Theme.gap + 2)

        Words {
            id: line

            color: Theme.bright
        }
    }
    Sheet {
        id: trouble

        visible: notices.studio.trouble !== ""
        width: Theme.px(680)

        onClosed: notices.studio.trouble = ""

        contentItem: ColumnBox {
            spacing: Theme.gap

            ScrollView {
                Layout.fillWidth: true
                Layout.maximumHeight: Theme.px(400)
                contentWidth: availableWidth

                TextArea {
                    objectName: "trouble"
                    readOnly: true
                    text: notices.studio.trouble
                    textFormat: TextEdit.PlainText
                    wrapMode: TextEdit.Wrap
                }
            }
            Push {
                Layout.alignment: Qt.AlignRight
                objectName: "trouble-close"
                strong: true
                text: qsTr("Close")

                onClicked: trouble.close()
            }
        }
    }
    Sheet {
        id: unsaved

        contentItem: ColumnBox {
            spacing: 2 * Theme.gap

            Heading {
                text: qsTr("Save your changes to “%1”?").arg(notices.studio.document.title)
            }
            RowBox {
                Layout.alignment: Qt.AlignRight

                Push {
                    objectName: "discard"
                    text: qsTr("Discard them")

                    onClicked: {
                        unsaved.close();
                        notices.studio.discardAndGoOn();
                    }
                }
                Push {
                    objectName: "cancel"
                    text: qsTr("Cancel")

                    onClicked: unsaved.close()
                }
                Push {
                    strong: true
                    text: qsTr("Save")

                    onClicked: {
                        unsaved.close();
                        notices.studio.saveAndGoOn();
                    }
                }
            }
        }
    }
}
