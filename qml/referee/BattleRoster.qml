pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Acies

// Every piece's hits, ammunition and state. A click finds it on the board.
Rectangle {
    id: roster

    required property Referee referee

    color: Theme.card

    ListView {
        id: list

        anchors.fill: parent
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: roster.visible ? roster.referee.roster : null

        ScrollBar.vertical: ScrollBar {}
        delegate: Rectangle {
            id: row

            required property string condition
            required property string hits
            required property string label
            required property string missiles
            required property int piece

            component Cell: Words {
                font.bold: row.piece < 0
                font.pixelSize: Theme.px(12)
                padding: Theme.px(3)
            }

            Accessible.name: qsTr("%1, %2, %3, %4").arg(label).arg(hits).arg(missiles).arg(condition)
            color: piece < 0 ? Theme.accentWash : piece % 2 ? Theme.card : Theme.panel
            height: cells.height
            objectName: "muster-" + piece
            width: list.width

            Row {
                id: cells

                Cell {
                    text: row.label
                    width: 0.41 * row.width
                }
                Cell {
                    text: row.hits
                    width: 0.12 * row.width
                }
                Cell {
                    text: row.missiles
                    width: 0.16 * row.width
                }
                Cell {
                    text: row.condition
                    width: 0.3 * row.width
                }
            }
            MouseArea {
                anchors.fill: parent

                onClicked: roster.referee.pointOut(row.piece)
            }
        }
    }
}
