pragma ComponentBehavior: Bound

import QtQuick
import Acies

// The board or the quick ruling, a drawer under it, and the combat card beside both.
FocusScope {
    id: room

    required property Workspace workspace
    readonly property Preferences preferences: workspace.preferences
    readonly property TableTabs tables: workspace.tables
    readonly property Referee referee: tables.referee
    readonly property bool quick: tables.current < 0
    property bool wantsCards: false
    // In strict play the cards keep their place all turn, so that the board keeps its size. A tall board cannot spare it, nor can a section of Epic.
    readonly property bool keepsCards: referee.strict && referee.cards.rows.count > 0 && !field.board.tall && referee.generals.rows.count === 0
    readonly property string drawer: referee.cards.due || wantsCards && referee.cards.open || keepsCards && preferences.drawer === "" ? "cards" : preferences.drawer

    function takeKeys() {
        if (visible)
            keys.forceActiveFocus();
    }
    function toggleTool(tool: int) {
        referee.tool = referee.tool === tool ? Referee.Playing : tool;
    }
    function toggleDrawer(page: string) {
        preferences.drawer = drawer === page ? "" : page;
        wantsCards = false;
    }
    function run(command: string) {
        const action = {
            "add-piece": () => spares.open(),
            "adjust": () => toggleDrawer("adjust"),
            "cards": () => {
                wantsCards = !wantsCards || referee.cards.due;
                if (wantsCards)
                    cardView.takeKeys();
            },
            "charts": () => tables.charts.open(""),
            "display": () => tableDisplay.toggle(referee),
            "fit": () => {
                field.board.fit();
                referee.generals.leave();
            },
            "group": () => toggleTool(Referee.Gathering),
            "help": () => commandSheet.open(),
            "label-table": () => labels.open(),
            "log": () => toggleDrawer("log"),
            "log-keys": () => {
                preferences.drawer = "log";
                log.takeKeys();
            },
            "new-battle": () => depths.open(),
            "next-table": () => tables.current = tables.current + 1 < tables.rows.count ? tables.current + 1 : -1,
            "odds": () => toggleDrawer("odds"),
            "overrule": () => toggleTool(Referee.Overruling),
            "quick": () => workspace.showQuickRuling(),
            "redo": () => referee.redo(),
            "report": () => report.open(),
            "roster": () => preferences.showsRoster = !preferences.showsRoster,
            "rules": () => ruleSheet.show("", "", ""),
            "save-battle": () => workspace.battleFiles.saveBattleAs(),
            "save-corrections": () => workspace.battleFiles.saveCorrections(),
            "section-centre": () => referee.generals.pick(1),
            "section-left": () => referee.generals.pick(0),
            "section-right": () => referee.generals.pick(2),
            "sight": () => toggleTool(Referee.Sighting),
            "timeline": () => timeline.open(),
            "turn-board": () => referee.turned = !referee.turned,
            "undo": () => referee.undo(),
            "zoom-in": () => field.board.zoomBy(1.4),
            "zoom-out": () => field.board.zoomBy(0.7)
        }[command];
        if (action)
            action();
    }

    Component.onCompleted: takeKeys()
    Keys.onPressed: event => {
        event.accepted = room.referee.pressKey(event.key, event.text, event.modifiers);
        // A button that was reached by Tab would otherwise keep Space for itself.
        if (event.accepted && event.text !== "?" && !cardView.isSearching)
            takeKeys();
    }
    onRefereeChanged: takeKeys()
    onVisibleChanged: takeKeys()

    Item {
        id: keys

        focus: true
    }
    Connections {
        function onTriggered(command: string) {
            room.run(command);
        }

        target: room.tables.commands
    }
    Repeater {
        model: room.tables.commands.shortcuts

        Item {
            id: listener

            required property commandRow modelData

            Shortcut {
                enabled: room.visible
                sequence: listener.modelData.keys

                onActivated: room.run(listener.modelData.command)
            }
        }
    }
    // Anchors, because Qt 6.4's nested layouts miss changes that come while they are hidden or at work.
    Battlefield {
        id: field

        anchors.bottom: drawerBox.top
        anchors.left: room.left
        anchors.right: card.left
        anchors.top: room.top
        visible: !room.quick
        workspace: room.workspace
    }
    QuickForm {
        anchors.fill: field
        visible: room.quick
        workspace: room.workspace
    }
    Rectangle {
        id: drawerBox

        anchors.bottom: room.bottom
        anchors.left: room.left
        anchors.right: card.left
        anchors.rightMargin: 1
        color: Theme.panel
        height: visible ? Theme.px(184 + (room.drawer === "cards" ? 31 * (room.referee.cards.depth - 5) : 0)) : 0
        visible: room.drawer !== "" && room.referee.active

        CardView {
            id: cardView

            anchors.fill: parent
            cards: room.referee.cards
            visible: room.drawer === "cards"

            onFinished: {
                room.wantsCards = false;
                room.takeKeys();
            }
        }
        // Its controls are made anew for each selection, so it is not kept while it is shut. A Loader in Qt 6.4
        // cannot make a bound component.
        Repeater {
            model: room.drawer === "adjust" ? 1 : 0

            AdjustView {
                height: drawerBox.height
                hasBoard: !room.quick
                referee: room.referee
                rules: ruleSheet
                width: drawerBox.width
            }
        }
        Panel {
            anchors.fill: parent
            visible: room.drawer === "odds"

            OddsView {
                referee: room.referee
            }
        }
        LogView {
            id: log

            anchors.fill: parent
            briefing: room.referee.briefing
            rules: ruleSheet
            visible: room.drawer === "log"
        }
    }
    CombatView {
        id: card

        anchors.right: room.right
        commands: room.tables.commands
        drawer: room.drawer
        height: room.height
        referee: room.referee
        rules: ruleSheet
solo: soloPlayer
width: Theme.px(490)
}
SoloPlayer {
id: soloPlayer

referee: room.referee
}
SoloSheet {
id: soloSheet

solo: soloPlayer
workspace: room.workspace
}
    PickList {
        id: timeline

        anchors.centerIn: parent
        rows: room.referee.briefing.timeline

        onPicked: row => room.referee.jumpTo(row)
    }
    PickList {
        id: spares

        anchors.centerIn: parent
        rows: room.referee.overrides.spares

        onPicked: row => room.referee.overrides.pickSpare(row)
    }
    CommandSheet {
        id: commandSheet

        commands: room.tables.commands
    }
    RuleSheet {
        id: ruleSheet

        charts: room.tables.charts
        referee: room.referee
    }
    ChartSheet {
        page: room.workspace.ownersPage
        tables: room.tables
    }
    OwnersSheet {
        page: room.workspace.ownersPage
    }
    ReportSheet {
        id: report

        workspace: room.workspace
    }
    DepthSheet {
        id: depths

workspace: room.workspace

onSoloWanted: soloSheet.open()
    }
    LabelSheet {
        id: labels

        workspace: room.workspace
    }
    TableDisplay {
        id: tableDisplay

        tables: room.tables
    }
}
