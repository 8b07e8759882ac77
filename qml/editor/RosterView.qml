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

        required property pieceRow modelData
        readonly property real free: width - Theme.px(120)

        component Cell: BodyText {
            font.bold: row.modelData.isSelected
            font.pixelSize: Theme.px(12)
            padding: Theme.px(3)
        }

        Accessible.name: modelData.label
        color: modelData.isSelected ? Theme.marker : modelData.piece < 0 ? Theme.accentWash : modelData.piece % 2 ? Theme.card : Theme.panel
        height: cells.height
        objectName: "roster-" + modelData.piece
        width: roster.width

        Row {
            id: cells

            x: Theme.gap

            Cell {
                text: row.modelData.label
                width: row.modelData.piece < 0 ? row.width - 2 * Theme.gap : 0.55 * row.free
            }
            Cell {
                text: row.modelData.hex
                width: Theme.px(46)
            }
            Cell {
                text: row.modelData.strength
                width: Theme.px(56)
            }
            Cell {
                color: row.modelData.isSelected ? Theme.ink : Theme.faint
                text: row.modelData.notes
                width: 0.45 * row.free
            }
        }
        MouseArea {
            anchors.fill: parent
            enabled: row.modelData.piece >= 0

            onClicked: mouse => {
                roster.forceActiveFocus();
                roster.editor.canvas.selectPiece(row.modelData.piece, mouse.modifiers !== Qt.NoModifier);
            }
        }
    }
}
