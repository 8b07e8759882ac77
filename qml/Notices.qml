import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// What the workspace has to say: a passing line, something that went wrong, or the question about unsaved changes.
Item {
    id: notices

    required property Workspace workspace

    Connections {
        function onAskedToSave() {
            unsaved.open();
        }

        target: notices.workspace.scenarioFiles
    }
    Connections {
        function onNoticed(text: string) {
            line.text = text;
            timer.restart();
        }

        target: notices.workspace.messages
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
        width: Math.min(Theme.px(620), line.implicitWidth + 3 * Theme.gap)

        BodyText {
            id: line

            color: Theme.bright
        }
    }
    Sheet {
        id: trouble

        visible: notices.workspace.messages.trouble !== ""
        width: Theme.px(680)

        onClosed: notices.workspace.messages.trouble = ""

        contentItem: ColumnBox {
            spacing: Theme.gap

            ScrollView {
                Layout.fillWidth: true
                Layout.maximumHeight: Theme.px(400)
                contentWidth: availableWidth

                TextArea {
                    objectName: "trouble"
                    readOnly: true
                    text: notices.workspace.messages.trouble
                    textFormat: TextEdit.PlainText
                    wrapMode: TextEdit.Wrap
                }
            }
            ActionButton {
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
                text: qsTr("Save your changes to “%1”?").arg(notices.workspace.document.title)
            }
            RowBox {
                Layout.alignment: Qt.AlignRight

                ActionButton {
                    objectName: "discard"
                    text: qsTr("Discard them")

                    onClicked: {
                        unsaved.close();
                        notices.workspace.scenarioFiles.discardAndGoOn();
                    }
                }
                ActionButton {
                    objectName: "cancel"
                    text: qsTr("Cancel")

                    onClicked: unsaved.close()
                }
                ActionButton {
                    strong: true
                    text: qsTr("Save")

                    onClicked: {
                        unsaved.close();
                        notices.workspace.scenarioFiles.saveAndGoOn();
                    }
                }
            }
        }
    }
}
