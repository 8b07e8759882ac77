pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// One table of a round. Its result comes from the table, or is typed here.
Callout {
    id: line

    required property int index
    required property gameRow modelData
    required property Organiser organiser

    function settle(outcome: int) {
        organiser.setResult(index, outcome, first.score, second.score);
    }

    component Player: RowBox {
        id: player

        required property gameRow game
        required property int side
        required property int table
        readonly property string known: game.scores[side]
        readonly property int score: Number(field.text)

        signal settled(int outcome)

        onKnownChanged: field.text = known

        BodyText {
            Layout.preferredWidth: 1
            elide: Text.ElideRight
            font.bold: player.game.outcome === player.side
            font.pixelSize: Theme.px(14)
            text: qsTr("%1: %2").arg(player.game.players[player.side]).arg(player.game.armies[player.side])
            wrapMode: Text.NoWrap
        }
        TextField {
            id: field

            Accessible.name: qsTr("Score of %1").arg(player.game.players[player.side])
            Layout.preferredWidth: Theme.px(48)
            horizontalAlignment: Text.AlignRight
            objectName: "score-" + player.table + "-" + player.side
            selectByMouse: true
            text: player.known

            validator: IntValidator {
                bottom: 0
                top: 9999
            }

            onEditingFinished: {
                if (player.game.outcome >= 0 && text !== player.known)
                    player.settled(player.game.outcome);
            }
        }
        ActionButton {
            checked: player.game.outcome === player.side
            objectName: "won-" + player.table + "-" + player.side
            text: qsTr("Won")
            verticalPadding: Theme.px(4)

            onClicked: player.settled(checked ? -1 : player.side)
        }
    }

    RowBox {
        Heading {
            Layout.fillWidth: false
            text: line.modelData.table
        }
        BodyText {
            Layout.preferredWidth: 1
            color: Theme.faint
            elide: Text.ElideRight
            objectName: "state-" + line.index
            text: line.modelData.state
            wrapMode: Text.NoWrap
        }
        ActionButton {
            objectName: "go-" + line.index
            text: qsTr("Go to the table")
            verticalPadding: Theme.px(4)
            visible: line.organiser.board.round === line.organiser.board.rounds - 1 && (line.modelData.hasTable || line.modelData.outcome < 0)

            onClicked: line.organiser.showTable(line.index)
        }
        ActionButton {
            checked: line.modelData.outcome === 2
            objectName: "drawn-" + line.index
            text: qsTr("Drawn")
            verticalPadding: Theme.px(4)

            onClicked: line.settle(checked ? -1 : 2)
        }
    }
    Player {
        id: first

        game: line.modelData
        side: 0
        table: line.index

        onSettled: outcome => line.settle(outcome)
    }
    Player {
        id: second

        game: line.modelData
        side: 1
        table: line.index

        onSettled: outcome => line.settle(outcome)
    }
}
