pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Acies

ListView {
    id: roster

    required property Editor editor

    boundsBehavior: Flickable.StopAtBounds
    cacheBuffer: 0
    clip: true
    model: editor.roster

    ScrollBar.vertical: ScrollBar {}
    delegate: Rectangle {
        id: row

        required property string hex
        required property bool isSelected
        required property string label
        required property string notes
        required property int piece
        required property string strength
        readonly property real free: width - Theme.px(120)

        component Cell: Words {
            font.bold: row.isSelected
            font.pixelSize: Theme.px(12)
            padding: Theme.px(3)
        }

        Accessible.name: label
        color: isSelected ? Theme.marker : piece < 0 ? Theme.accentWash : piece % 2 ? Theme.card : Theme.panel
        height: cells.height
        objectName: "roster-" + piece
        width: roster.width

        Row {
            id: cells

            x: Theme.gap

            Cell {
                text: row.label
                width: row.piece < 0 ? row.width - 2 * Theme.gap : 0.55 * row.free
            }
            Cell {
                text: row.hex
                width: Theme.px(46)
            }
            Cell {
                text: row.strength
                width: Theme.px(56)
            }
            Cell {
                color: row.isSelected ? Theme.ink : Theme.faint
                text: row.notes
                width: 0.45 * row.free
            }
        }
        MouseArea {
            anchors.fill: parent
            enabled: row.piece >= 0

            onClicked: mouse => {
                roster.forceActiveFocus();
                roster.editor.selectPiece(row.piece, mouse.modifiers !== Qt.NoModifier);
            }
        }
    }
}
