pragma ComponentBehavior: Bound
import QtQuick
import Acies

// The tools for the board, and a line about the one in hand.
Rectangle {
    id: bar

    required property BoardView board
    required property Referee referee
    required property Preferences preferences

    component Small: Command {
        horizontalPadding: Theme.px(8)
        verticalPadding: Theme.px(6)
    }
    component Tool: Small {
        required property int tool

        checked: bar.referee.tool === tool

        onTriggered: bar.referee.tool = checked ? Referee.Playing : tool
    }

    color: Theme.panel
    implicitHeight: Theme.px(40)

    RowBox {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.px(6)
        spacing: Theme.px(3)

        BodyText {
            color: bar.referee.tool === Referee.Playing ? Theme.faint : Theme.ink
            elide: Text.ElideRight
            font.pixelSize: Theme.px(12)
            maximumLineCount: 2
            objectName: "hint"
            text: bar.referee.hint
        }
        Tool {
            objectName: "sight"
            text: qsTr("Sight")
            tip: qsTr("Show what blocks a line of sight (L)")
            tool: Referee.Sighting
        }
        Tool {
            keys: "Ctrl+G"
            objectName: "group"
            text: qsTr("Group")
            tool: Referee.Gathering
        }
        Tool {
            keys: "Ctrl+U"
            objectName: "overrule"
            text: qsTr("Overrule")
            tool: Referee.Overruling
            visible: bar.referee.strict || checked
        }
        Small {
            checked: bar.preferences.showsRoster
            keys: "Ctrl+J"
            objectName: "roster"
            text: qsTr("Roster")
            visible: bar.referee.briefing.roster.count > 0

            onTriggered: bar.preferences.showsRoster = !checked
        }
        Picker {
            enabled: rows.count > 0
            horizontalPadding: Theme.px(8)
            objectName: "add-piece"
            rows: bar.referee.overrides.spares
            text: qsTr("Add…")
            tip: qsTr("Put a piece on the board")
            verticalPadding: Theme.px(6)

            onPicked: row => bar.referee.overrides.pickSpare(row)
        }
        Small {
            checked: bar.referee.turned
            keys: "Ctrl+F"
            objectName: "turn-board"
            text: qsTr("Other seat")

            onTriggered: bar.referee.turned = !bar.referee.turned
        }
        Small {
            keys: "PgDown"
            text: "−"
            tip: qsTr("Zoom out (Page Down)")

            onTriggered: bar.board.zoomBy(0.7)
        }
        Small {
            keys: "PgUp"
            objectName: "zoom-in"
            text: "+"
            tip: qsTr("Zoom in (Page Up)")

            onTriggered: bar.board.zoomBy(1.4)
        }
        Small {
            keys: "Home"
            objectName: "fit"
            text: qsTr("Fit")

            onTriggered: bar.board.fit()
        }
    }
}
