pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// An evening: its plan on the left, the round in the middle, and the standings on the right.
Rectangle {
    id: room

    required property Workspace workspace
    readonly property Organiser organiser: workspace.organiser
    readonly property Scoreboard board: organiser.board

    // A name that is being typed is taken first.
    component Step: ActionButton {
        signal acted

        onClicked: {
            room.forceActiveFocus();
            acted();
        }
    }

    color: Theme.panel

    EventPlan {
        id: plan

        height: room.height
        organiser: room.organiser
        width: Theme.px(310)
    }
    Panel {
        anchors.left: plan.right
        anchors.right: standings.left
        height: room.height

        RowBox {
            Heading {
                font.pixelSize: Theme.px(20)
                objectName: "round"
                text: room.board.heading
            }
            Step {
                enabled: room.board.round > 0
                glyph: "chevron_left"
                tip: qsTr("The round before")
                visible: room.board.rounds > 1

                onActed: room.organiser.showRound(room.board.round - 1)
            }
            Step {
                enabled: room.board.round < room.board.rounds - 1
                glyph: "chevron_right"
                tip: qsTr("The round after")
                visible: room.board.rounds > 1

                onActed: room.organiser.showRound(room.board.round + 1)
            }
        }
        BodyText {
            color: Theme.faint
            text: room.board.rounds === 0 ? qsTr("Name the players and add a battle. Acies then pairs them, and opens a table for each game.") : qsTr("Results come in from the tables. For a game on paper, type the banners won or the rout points inflicted, and press Won or Drawn.")
        }
        Flow {
            Layout.fillWidth: true
            spacing: Theme.px(6)

            Step {
                objectName: "pair"
                strong: true
                text: room.board.next
                visible: text !== ""

                onActed: room.organiser.pairNextRound()
            }
            Step {
                glyph: "qr_code"
                objectName: "print-cards"
                text: qsTr("Print the tables’ cards…")
                visible: room.board.rounds > 0

                onActed: room.organiser.printCards()
            }
            Step {
                objectName: "take-back-round"
                text: qsTr("Take back this round")
                visible: room.board.mayTakeBack

                onActed: room.organiser.takeBackRound()
            }
        }
        Repeater {
            model: room.board.games

            GameLine {
                organiser: room.organiser
            }
        }
        BodyText {
            text: room.board.bye
        }
    }
    Panel {
        id: standings

        anchors.right: room.right
        color: Theme.card
        height: room.height
        width: Math.min(Theme.px(460), 0.34 * room.width)

        Heading {
            text: qsTr("Standings")
        }
        StandingsView {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            rows: room.board.standings
        }
        Flow {
            Layout.fillWidth: true
            Layout.topMargin: Theme.gap
            spacing: Theme.px(6)

            Step {
                glyph: "cast"
                objectName: "projector"
                text: qsTr("Screen for a projector")

                onActed: display.visible ? display.close() : room.workspace.tables.showDisplay(display)
            }
            Step {
                text: qsTr("Print…")

                onActed: room.organiser.printStandings()
            }
            Step {
                objectName: "standings-csv"
                text: qsTr("Save as CSV…")

                onActed: room.organiser.exportStandings()
            }
        }
    }
    ClubDisplay {
        id: display

        board: room.organiser.latest
    }
}
