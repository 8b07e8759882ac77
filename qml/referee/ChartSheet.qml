pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

Sheet {
    id: sheet

    required property TableTabs tables
    required property OwnersPage page
    readonly property ChartEditor editor: tables.charts

    height: Theme.px(640)
    width: Theme.px(1060)

    // A cell that is being typed in gives up its text first.
    onAboutToHide: contentItem.forceActiveFocus()

    Connections {
        function onAboutToOpen() {
            sheet.open();
        }

        target: sheet.editor
    }
    RowBox {
        anchors.fill: parent
        spacing: 2 * Theme.gap

        ColumnBox {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.px(280)
            spacing: Theme.px(3)

            Repeater {
                model: sheet.editor.charts

                ActionButton {
                    required property chartRow modelData

                    Layout.fillWidth: true
                    alignment: Text.AlignLeft
                    checked: sheet.editor.current === modelData.chart
                    objectName: "open-" + modelData.chart
                    text: modelData.label

                    onClicked: {
                        forceActiveFocus();
                        sheet.editor.open(modelData.chart);
                    }
                }
            }
        }
        ColumnBox {
            BodyText {
                text: sheet.editor.note
            }
            GridBox {
                columnSpacing: 2
                columns: sheet.editor.columns
                rowSpacing: 2

                Repeater {
                    model: sheet.visible ? sheet.editor.cells : null

                    Item {
                        id: entry

                        required property cellRow modelData

                        Layout.preferredHeight: Theme.px(25)
                        Layout.preferredWidth: sheet.editor.columns > 8 ? Theme.px(53) : Theme.px(105)

                        BodyText {
                            anchors.fill: parent
                            font.bold: true
                            font.pixelSize: Theme.px(11)
                            horizontalAlignment: Text.AlignHCenter
                            text: entry.modelData.value
                            verticalAlignment: Text.AlignVCenter
                            visible: entry.modelData.cell < 0
                        }
                        TextField {
                            id: field

                            Accessible.name: entry.modelData.label
                            anchors.fill: parent
                            font.bold: entry.modelData.isCorrected
                            horizontalAlignment: Text.AlignHCenter
                            objectName: "cell-" + entry.modelData.label
                            selectByMouse: true
                            text: entry.modelData.value
                            visible: entry.modelData.cell >= 0

                            background: Rectangle {
                                border.color: field.activeFocus ? Theme.focusRing : Theme.line
                                color: entry.modelData.isCorrected ? Theme.marker : Theme.card
                            }

                            onEditingFinished: {
                                if (text !== entry.modelData.value)
                                    sheet.editor.correct(entry.modelData.cell, text);
                                text = Qt.binding(() => entry.modelData.value);
                            }
                        }
                    }
                }
            }
            BodyText {
                Layout.fillHeight: true
                color: Theme.accent
                objectName: "chart-refusal"
                text: sheet.editor.refusal
            }
            RowBox {
                BodyText {
                    color: Theme.faint
                    font.pixelSize: Theme.px(12)
                    text: qsTr("A correction, in bold, holds for this battle and for every new one. Empty a cell to put its value back.")
                }
                ActionButton {
                    objectName: "charts-book"
                    text: qsTr("What this battle needs of Simple…")
                    visible: sheet.page.applies

                    onClicked: {
                        sheet.close();
                        sheet.page.show();
                    }
                }
                ActionButton {
                    objectName: "correct-all"
                    text: qsTr("Correct the %n other open table(s) too", "", sheet.tables.uncorrected)
                    visible: sheet.tables.uncorrected > 0

                    onClicked: sheet.tables.correctAll()
                }
                ActionButton {
                    objectName: "charts-close"
                    strong: true
                    text: qsTr("Close")

                    onClicked: sheet.close()
                }
            }
        }
    }
}
