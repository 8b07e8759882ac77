import QtQuick
import Acies

FocusScope {
    id: room

    required property Workspace workspace
    readonly property TableTabs tables: workspace.tables
    readonly property Referee referee: tables.referee
    readonly property bool quick: tables.current < 0

    function takeKeys() {
        if (visible)
            keys.forceActiveFocus();
    }

    Component.onCompleted: takeKeys()
    Keys.onPressed: event => {
        event.accepted = room.referee.pressKey(event.key, event.text, event.modifiers);
        // A button that was reached by Tab would otherwise keep Space for itself.
        if (event.accepted)
            takeKeys();
    }
    onRefereeChanged: takeKeys()
    onVisibleChanged: takeKeys()

    Item {
        id: keys

        focus: true
    }
    // Anchors, because Qt 6.4's nested layouts miss changes that come while they are hidden or at work.
    TableBar {
        id: tableBar

        workspace: room.workspace
        width: room.width

        onAskedForReport: report.open()
    }
    Item {
        anchors.bottom: room.bottom
        anchors.left: room.left
        anchors.right: prompt.left
        anchors.top: tableBar.bottom

        QuickForm {
            anchors.fill: parent
            workspace: room.workspace
            visible: room.quick
        }
        ScoreBar {
            id: scoreBar

            referee: room.referee
            visible: !room.quick
            width: parent.width
        }
        Board {
            id: board

            anchors.bottom: boardBar.top
            anchors.left: roster.visible ? roster.right : parent.left
            anchors.margins: Theme.px(4)
            anchors.right: parent.right
            anchors.top: scoreBar.bottom
            objectName: "referee-board"
            source: room.referee
            turned: room.referee.turned
            visible: !room.quick
        }
        BattleRoster {
            id: roster

            anchors.bottom: boardBar.top
            anchors.top: scoreBar.bottom
            referee: room.referee
            visible: !room.quick && room.workspace.preferences.showsRoster && room.referee.briefing.roster.count > 0
            width: Theme.px(400)
        }
        BoardBar {
            id: boardBar

            anchors.bottom: parent.bottom
            board: board
            preferences: room.workspace.preferences
            referee: room.referee
            visible: !room.quick
            width: parent.width
        }
    }
    PromptView {
        id: prompt

        anchors.right: room.right
        anchors.top: tableBar.bottom
        height: Math.round(Math.min(implicitHeight, room.height * (room.referee.briefing.instructions === "" ? 0.8 : 0.64)))
        objectName: "prompt"
        referee: room.referee
        workspace: room.workspace
        width: room.quick ? Theme.px(480) : Theme.px(400)

        onAskedForReport: report.open()
        onExplained: (rule, text, chart) => explanation.show(rule, text, chart)
    }
    LogView {
        active: room.referee.active
        anchors.bottom: room.bottom
        anchors.left: prompt.left
        anchors.right: room.right
        anchors.top: prompt.bottom
        briefing: room.referee.briefing
        charts: room.tables.charts

        onExplained: (rule, text, chart) => explanation.show(rule, text, chart)
    }
    RuleSheet {
        id: explanation

        charts: room.tables.charts
    }
    ChartSheet {
        tables: room.tables
    }
    ReportSheet {
        id: report

        workspace: room.workspace
    }
}
