pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// A line of the owner's page.
RowBox {
    id: line

    required property OwnersPage page
    required property bookRow modelData

    component Reply: ActionButton {
        required property string word

        Accessible.name: text + ": " + line.modelData.label
        Layout.preferredWidth: Theme.px(76)
        checked: line.modelData.values[0] === word
        marked: line.modelData.values[0] === "" && line.modelData.standIns[0] === word
        objectName: line.modelData.name + "/" + word
        verticalPadding: Theme.px(4)
        visible: line.modelData.isYesOrNo

        onClicked: line.page.fill(line.modelData.cells[0], checked ? "" : word)
    }

    Layout.topMargin: Theme.px(modelData.isHeading ? 10 : 0)
    spacing: Theme.px(4)

    BodyText {
        Layout.fillWidth: line.modelData.isPoint
        Layout.preferredWidth: Theme.px(230)
        font.bold: line.modelData.isHeading
        text: line.modelData.note === "" ? line.modelData.label : qsTr("%1 (%2)").arg(line.modelData.label).arg(line.modelData.note)
    }
    Repeater {
        model: line.modelData.isYesOrNo ? 0 : line.modelData.values.length

        Item {
            id: slot

            required property int index
            readonly property string value: index < line.modelData.values.length ? line.modelData.values[index] : ""
            readonly property int cell: index < line.modelData.cells.length ? line.modelData.cells[index] : -1

            Layout.preferredHeight: Theme.px(26)
            Layout.preferredWidth: Theme.px(line.modelData.isPoint ? 156 : 84)

            BodyText {
                anchors.fill: parent
                font.pixelSize: Theme.px(11)
                horizontalAlignment: Text.AlignHCenter
                text: slot.value
                verticalAlignment: Text.AlignBottom
                visible: line.modelData.isHeading
            }
            TextField {
                id: field

                Accessible.name: line.modelData.label
                anchors.fill: parent
                font.bold: text !== ""
                horizontalAlignment: Text.AlignHCenter
                objectName: line.modelData.name + "/" + (slot.index + 1)
                selectByMouse: true
                text: slot.value
                visible: slot.cell >= 0

                background: Rectangle {
                    border.color: field.activeFocus ? Theme.focusRing : Theme.line
                    color: slot.value === "" ? Theme.card : Theme.marker

                    // The style hides a centred placeholder as soon as its field has the focus.
                    BodyText {
                        anchors.centerIn: parent
                        color: Theme.faint
                        text: slot.cell >= 0 && field.text === "" ? line.modelData.standIns[slot.index] : ""
                    }
                }

                onEditingFinished: {
                    if (text !== slot.value)
                        line.page.fill(slot.cell, text);
                    text = Qt.binding(() => slot.value);
                }
            }
        }
    }
    Reply {
        text: qsTr("Yes")
        word: "yes"
    }
    Reply {
        text: qsTr("No")
        word: "no"
    }
    Item {
        Layout.fillWidth: !line.modelData.isPoint
    }
}
