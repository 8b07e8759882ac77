pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

Sheet {
    id: sheet

    required property ChartBook book

    height: Theme.px(620)
    width: Theme.px(1060)

    // A cell that is being typed in gives up its text first.
    onAboutToHide: contentItem.forceActiveFocus()

    Connections {
        function onAboutToOpen() {
            sheet.open();
        }

        target: sheet.book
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
                model: sheet.book.charts

                Push {
                    required property string chart
                    required property string label

                    Layout.fillWidth: true
                    alignment: Text.AlignLeft
                    checked: sheet.book.current === chart
                    objectName: "open-" + chart
                    text: label

                    onClicked: {
                        forceActiveFocus();
                        sheet.book.open(chart);
                    }
                }
            }
        }
        ColumnBox {
            Words {
                text: sheet.book.note
            }
            GridBox {
                columnSpacing: 2
                columns: sheet.book.columns
                rowSpacing: 2

                Repeater {
                    model: sheet.visible ? sheet.book.cells : null

                    Item {
                        id: entry

                        required property int cell
                        required property bool isCorrected
                        required property string label
                        required property string value

                        Layout.preferredHeight: Theme.px(25)
                        Layout.preferredWidth: sheet.book.columns > 8 ? Theme.px(53) : Theme.px(105)

                        Words {
                            anchors.fill: parent
                            font.bold: true
                            font.pixelSize: Theme.px(11)
                            horizontalAlignment: Text.AlignHCenter
                            text: entry.value
                            verticalAlignment: Text.AlignVCenter
                            visible: entry.cell < 0
                        }
                        TextField {
                            id: field

                            Accessible.name: entry.label
                            anchors.fill: parent
                            font.bold: entry.isCorrected
                            horizontalAlignment: Text.AlignHCenter
                            objectName: "cell-" + entry.label
                            selectByMouse: true
                            text: entry.value
                            visible: entry.cell >= 0

                            background: Rectangle {
                                border.color: field.activeFocus ? Theme.focusRing : Theme.line
                                color: entry.isCorrected ? Theme.marker : Theme.card
                            }

                            onEditingFinished: {
                                if (text !== entry.value)
                                    sheet.book.correct(entry.cell, text);
                                text = Qt.binding(() => entry.value);
                            }
                        }
                    }
                }
            }
            Words {
                Layout.fillHeight: true
                color: Theme.accent
                objectName: "chart-refusal"
                text: sheet.book.refusal
            }
            RowBox {
                Words {
                    color: Theme.faint
                    font.pixelSize: Theme.px(12)
                    text: qsTr("A correction, in bold, holds for this battle and for every new one. Empty a cell to put its value back.")
                }
                Push {
                    objectName: "charts-close"
                    strong: true
                    text: qsTr("Close")

                    onClicked: sheet.close()
                }
            }
        }
    }
}
