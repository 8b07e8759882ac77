pragma ComponentBehavior: Bound
import QtQuick
import Acies

// Every table's score and the standings, for a projector. F11 fills the screen.
Window {
    id: display

    required property Scoreboard board
    readonly property int columns: board.games.count > 12 ? 3 : board.games.count > 4 ? 2 : 1
    readonly property real unit: height / 40
    // Text shrinks until every table and every player has a place.
    readonly property real gameUnit: Math.min(1.7 * unit, 32 * unit / (4.6 * Math.max(1, Math.ceil(board.games.count / columns))))

    color: Theme.bar
    height: 720
    objectName: "club-display"
    title: qsTr("Club night – Acies")
    transientParent: null
    width: 1280

    Shortcut {
        sequence: "F11"

        onActivated: display.visibility = display.visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen
    }
    Heading {
        color: Theme.gold
        elide: Text.ElideRight
        font.pixelSize: Math.round(2.2 * display.unit)
        text: qsTr("%1 · %2").arg(display.board.title).arg(display.board.heading)
        width: display.width - 2 * x
        wrapMode: Text.NoWrap
        x: 1.5 * display.unit
        y: display.unit
    }
    Grid {
        id: tables

        columnSpacing: 2 * display.unit
        columns: display.columns
        width: 0.58 * display.width
        x: 1.5 * display.unit
        y: 5.5 * display.unit

        Repeater {
            model: display.board.games

            Column {
                id: game

                required property gameRow modelData

                height: 4.6 * display.gameUnit
                width: (tables.width + tables.columnSpacing) / display.columns - tables.columnSpacing

                BodyText {
                    color: Theme.gold
                    elide: Text.ElideRight
                    font.pixelSize: Math.round(0.75 * display.gameUnit)
                    text: qsTr("%1 · %2").arg(game.modelData.table).arg(game.modelData.state)
                    width: game.width
                    wrapMode: Text.NoWrap
                }
                Repeater {
                    model: 2

                    BodyText {
                        id: player

                        required property int index

                        color: Theme.bright
                        elide: Text.ElideRight
                        font.bold: game.modelData.outcome === index
                        font.pixelSize: Math.round(display.gameUnit)
                        leftPadding: 2.3 * display.gameUnit
                        text: display.columns > 1 ? game.modelData.players[index] : qsTr("%1: %2").arg(game.modelData.players[index]).arg(game.modelData.armies[index])
                        width: game.width
                        wrapMode: Text.NoWrap

                        BodyText {
                            color: Theme.bright
                            font.bold: true
                            font.pixelSize: Math.round(display.gameUnit)
                            text: game.modelData.scores[player.index]
                        }
                    }
                }
            }
        }
    }
    BodyText {
        color: Theme.bright
        font.pixelSize: Math.round(1.1 * display.unit)
        text: display.board.bye
        x: tables.x
        y: 37.7 * display.unit
    }
    StandingsView {
        columns: 3
        headingInk: Theme.gold
        ink: Theme.bright
        rows: display.board.standings
        textSize: Math.floor(Math.min(1.6 * display.unit, 33 * display.unit / (1.6 * Math.max(1, rows.count))))
        width: 0.33 * display.width
        x: display.width - width - tables.x
        y: tables.y
    }
}
