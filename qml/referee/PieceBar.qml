pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// The referee's overrides for the selected piece.
Rectangle {
    id: bar

    required property Referee referee
    readonly property bool hasPiece: referee.selected !== ""

    color: Theme.panel
    implicitHeight: 44

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap
        spacing: Theme.gap

        Words {
            color: bar.hasPiece ? Theme.ink : Theme.faint
            elide: Text.ElideRight
            font.bold: bar.hasPiece
            text: {
                if (bar.hasPiece)
                    return bar.referee.selected;
                return bar.referee.strict ? qsTr("Shift and drag puts a piece anywhere. Select one to change its blocks.") : qsTr("Drag a piece to where it stands on the table. Select one to change its blocks or note a move.");
            }
            wrapMode: Text.NoWrap
        }
        RowLayout {
            Layout.fillWidth: false
            spacing: Theme.gap
            visible: bar.hasPiece

            Stepper {
                label: qsTr("%n block(s)", "", bar.referee.blocks)
                objectName: "blocks"
                value: bar.referee.blocks

                onStepped: value => bar.referee.setBlocks(value)
            }
            Stepper {
                label: qsTr("Moved %1").arg(bar.referee.moved)
                objectName: "moved"
                value: bar.referee.moved

                onStepped: value => bar.referee.setMoved(value)
            }
            Repeater {
                model: bar.referee.statuses

                Push {
                    required property bool isOn
                    required property string label
                    required property int status

                    checked: isOn
                    text: (isOn ? "✓ " : "") + label
                    verticalPadding: 4

                    onClicked: bar.referee.setStatus(status, !isOn)
                }
            }
            Push {
                text: qsTr("Remove")
                tip: qsTr("Take it off the board, for no banner")
                verticalPadding: 4

                onClicked: bar.referee.removeSelected()
            }
        }
        Picker {
            objectName: "add-piece"
            rows: bar.referee.spares
            text: qsTr("Add a piece…")
            verticalPadding: 4
            visible: !bar.hasPiece

            onPicked: row => bar.referee.pickSpare(row)
        }
    }
}
