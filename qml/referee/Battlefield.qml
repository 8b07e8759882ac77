import QtQuick
import Acies

// The board, with the score above it and its tools beside it.
Item {
    id: field

    required property Workspace workspace
    readonly property BoardView board: map
    readonly property Referee referee: workspace.tables.referee

    ScoreBar {
        id: score

        referee: field.referee
        width: field.width - 2 * x
        x: Theme.px(6)
        y: x
    }
    GuideBar {
        id: guide

        anchors.left: score.left
        anchors.right: score.right
        anchors.top: score.bottom
        anchors.topMargin: Theme.px(6)
        workspace: field.workspace
    }
    GeneralsView {
        id: generals

        anchors.left: score.left
        anchors.right: score.right
        anchors.top: guide.bottom
        generals: field.referee.generals
    }
    ToolRail {
        id: rail

        anchors.top: generals.bottom
        commands: field.workspace.tables.commands
        preferences: field.workspace.preferences
        referee: field.referee
    }
    BattleRoster {
        id: roster

        anchors.bottom: hint.top
        anchors.left: rail.right
        anchors.top: generals.bottom
        referee: field.referee
        visible: field.workspace.preferences.showsRoster && field.referee.briefing.tenSided
        width: Theme.px(360)
    }
    Board {
        id: map

        anchors.bottom: hint.top
        anchors.left: roster.visible ? roster.right : rail.right
        anchors.right: score.right
        anchors.top: generals.bottom
        objectName: "referee-board"
        source: field.referee
        turned: field.referee.turned
    }
    OwnersBar {
        anchors.bottom: map.bottom
        anchors.left: map.left
        anchors.right: overview.left
        page: field.workspace.ownersPage
    }
    Overview {
        id: overview

        Accessible.name: qsTr("Overview of the map")
        Accessible.role: Accessible.Pane
        anchors.bottom: map.bottom
        anchors.right: map.right
        height: Theme.px(104)
        objectName: "overview"
        view: map
        visible: field.referee.briefing.tenSided && map.zoomed
        width: Theme.px(120)
    }
    BodyText {
        id: hint

        anchors.bottom: parent.bottom
        anchors.left: map.left
        anchors.right: map.right
        color: Theme.bright
        fontSizeMode: Text.HorizontalFit
        height: Theme.px(24)
        minimumPixelSize: Theme.px(9)
        objectName: "hint"
        text: field.referee.hint
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.NoWrap
    }
}
