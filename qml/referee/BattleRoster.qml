pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Acies

// Every piece's hits, ammunition and state. A click finds it on the board.
Rectangle {
    id: roster

    required property Referee referee

    color: Theme.card

    Binding {
        property: "listsRoster"
        target: roster.referee.briefing
        value: roster.visible
    }
    ListView {
        id: list

        anchors.fill: parent
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: roster.visible ? roster.referee.briefing.roster : null

        ScrollBar.vertical: ScrollBar {}
        delegate: Rectangle {
            id: row

            required property conditionRow modelData

            component Cell: BodyText {
                font.bold: row.modelData.piece < 0
                font.pixelSize: Theme.px(12)
                padding: Theme.px(3)
            }

            Accessible.name: qsTr("%1, %2, %3, %4").arg(modelData.label).arg(modelData.hits).arg(modelData.missiles).arg(modelData.condition)
            color: modelData.piece < 0 ? Theme.accentWash : modelData.piece % 2 ? Theme.card : Theme.panel
            height: cells.height
            objectName: "condition-" + modelData.piece
            width: list.width

            Row {
                id: cells

                Cell {
                    text: row.modelData.label
                    width: 0.41 * row.width
                }
                Cell {
                    text: row.modelData.hits
                    width: 0.12 * row.width
                }
                Cell {
                    text: row.modelData.missiles
                    width: 0.16 * row.width
                }
                Cell {
                    text: row.modelData.condition
                    width: 0.3 * row.width
                }
            }
            MouseArea {
                anchors.fill: parent

                onClicked: roster.referee.pointOut(row.modelData.piece)
            }
        }
    }
}
