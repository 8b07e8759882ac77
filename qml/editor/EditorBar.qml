pragma ComponentBehavior: Bound
import QtQml
import QtQuick
import QtQuick.Controls
import Acies

// The editor's menus, and a tab for each scenario that is open.
Rectangle {
    id: bar

    required property BoardView board
    required property Workspace workspace
    readonly property Editor editor: workspace.editor
    readonly property bool hasSelection: editor.selected !== ""

    signal cellsWanted
    signal pasteWanted

    component Entry: MenuItem {
        id: entry

        property string keys

        rightPadding: Theme.px(100)

        BodyText {
            anchors.right: parent.right
            anchors.rightMargin: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            color: entry.highlighted ? entry.palette.highlightedText : Theme.faint
            font.pixelSize: Theme.px(12)
            text: named.nativeText
        }
        Shortcut {
            id: named

            enabled: false
            sequence: entry.keys
        }
    }
    component Title: ActionButton {
        id: title

        default property alias entries: menu.contentData

        dark: true
        verticalPadding: Theme.px(5)

        onClicked: {
            // A field that is being typed in gives up its text first.
            bar.board.forceActiveFocus();
            menu.open();
        }

        Menu {
            id: menu

            width: Theme.px(480)
            y: title.height
        }
    }
    component Key: Shortcut {
        required property Entry entry

        enabled: bar.visible && entry.enabled
        sequence: entry.keys

        onActivated: {
            bar.board.forceActiveFocus();
            entry.triggered();
        }
    }

    color: Theme.desk
    implicitHeight: Theme.px(32)

    Row {
        id: menus

        anchors.verticalCenter: parent.verticalCenter
        x: Theme.px(6)

        Title {
            objectName: "menu-file"
            text: qsTr("File")

            Entry {
                keys: "Ctrl+N"
                text: qsTr("New: standard board")

                onTriggered: bar.workspace.scenarioFiles.newScenario("standard")
            }
            Entry {
                objectName: "new-stacked"
                text: qsTr("New: two boards, one above the other")

                onTriggered: bar.workspace.scenarioFiles.newScenario("stacked")
            }
            Entry {
                text: qsTr("New: two boards, side by side")

                onTriggered: bar.workspace.scenarioFiles.newScenario("wide")
            }
            Entry {
                objectName: "new-epic"
                text: qsTr("New: Epic battle")

                onTriggered: bar.workspace.scenarioFiles.newScenario("epic")
            }
            Entry {
                text: qsTr("New: Great Battles of History")

                onTriggered: bar.workspace.scenarioFiles.newScenario("numbered")
            }
            Entry {
                objectName: "make-epic"
                text: qsTr("Make this Epic")

                onTriggered: bar.workspace.scenarioFiles.makeEpic()
            }
            MenuSeparator {}
            Entry {
                keys: "Ctrl+O"
                text: qsTr("Open…")

                onTriggered: bar.workspace.chooseFile()
            }
            Entry {
                keys: "Ctrl+S"
                text: qsTr("Save")

                onTriggered: bar.workspace.scenarioFiles.save()
            }
            Entry {
                keys: "Ctrl+Shift+S"
                text: qsTr("Save as…")

                onTriggered: bar.workspace.scenarioFiles.saveAs()
            }
            MenuSeparator {}
            Entry {
                objectName: "import-map"
                text: qsTr("Import a Tiled map…")

                onTriggered: bar.workspace.scenarioFiles.chooseImport("tmx")
            }
            Entry {
                objectName: "import-roster"
                text: qsTr("Import a roster…")

                onTriggered: bar.workspace.scenarioFiles.chooseImport("csv")
            }
            Entry {
                objectName: "paste-list"
                text: bar.editor.numbered ? qsTr("Paste a deployment table…") : qsTr("Paste a force list…")

                onTriggered: bar.pasteWanted()
            }
            Entry {
                objectName: "export-map"
                text: qsTr("Export the map for Tiled…")

                onTriggered: bar.workspace.scenarioFiles.exportScenario("tmx")
            }
            Entry {
                objectName: "export-roster"
                text: qsTr("Export the roster…")

                onTriggered: bar.workspace.scenarioFiles.exportScenario("csv")
            }
            Entry {
                objectName: "export-schema"
                text: qsTr("Export the schema for text editors…")

                onTriggered: bar.workspace.scenarioFiles.exportScenario("json")
            }
            MenuSeparator {}
            Entry {
                id: close

                keys: "Ctrl+W"
                text: qsTr("Close")

                onTriggered: bar.workspace.scenarioFiles.closeScenario()
            }
        }
        Title {
            objectName: "menu-edit"
            text: qsTr("Pieces")

            Entry {
                id: all

                keys: "Ctrl+A"
                text: qsTr("Select all")

                onTriggered: bar.editor.commands.selectAll()
            }
            Entry {
                id: alike

                enabled: bar.hasSelection
                keys: "T"
                text: qsTr("Select all of this type")

                onTriggered: bar.editor.commands.selectAlike()
            }
            MenuSeparator {}
            Entry {
                id: cut

                enabled: bar.hasSelection
                keys: "Ctrl+X"
                text: qsTr("Cut")

                onTriggered: {
                    bar.editor.commands.copy();
                    bar.editor.commands.removeSelected();
                }
            }
            Entry {
                id: copy

                enabled: bar.hasSelection
                keys: "Ctrl+C"
                text: qsTr("Copy")

                onTriggered: bar.editor.commands.copy()
            }
            Entry {
                id: paste

                keys: "Ctrl+V"
                text: qsTr("Paste")

                onTriggered: bar.editor.page === Editor.Roster && bar.editor.paste.copiedCells() !== "" ? bar.cellsWanted() : bar.editor.commands.startPasting()
            }
            Entry {
                enabled: bar.hasSelection
                keys: "Del"
                text: qsTr("Delete")

                onTriggered: bar.editor.commands.removeSelected()
            }
            MenuSeparator {}
            Entry {
                id: turn

                keys: "R"
                text: qsTr("Turn counter, rampart or stream")

                onTriggered: bar.editor.commands.turn()
            }
            Entry {
                id: mirror

                enabled: bar.hasSelection
                keys: "M"
                text: qsTr("Mirror left to right")

                onTriggered: bar.editor.commands.mirrorSelected()
            }
            Entry {
                id: oppose

                enabled: bar.hasSelection
                keys: "Shift+M"
                text: qsTr("Give the other army the same")

                onTriggered: bar.editor.commands.copyToOtherArmy()
            }
            Entry {
                enabled: bar.hasSelection
                objectName: "off-map"
                text: qsTr("Take off the map, to come later")

                onTriggered: bar.editor.commands.takeOffMap()
            }
        }
        Title {
            objectName: "menu-view"
            text: qsTr("View")

            Entry {
                id: closer

                keys: "PgUp"
                text: qsTr("Zoom in")

                onTriggered: bar.board.zoomBy(1.4)
            }
            Entry {
                id: farther

                keys: "PgDown"
                text: qsTr("Zoom out")

                onTriggered: bar.board.zoomBy(1 / 1.4)
            }
            Entry {
                id: fit

                keys: "Home"
                text: qsTr("Fit the armies, or the map")

                onTriggered: bar.board.fit()
            }
            MenuSeparator {}
            Entry {
                objectName: "trace"
                text: qsTr("Trace from a picture…")

                onTriggered: bar.workspace.scenarioFiles.choosePicture()
            }
            Entry {
                enabled: bar.editor.canvas.hasPicture
                text: qsTr("Align the picture again")

                onTriggered: bar.editor.canvas.tool = "align"
            }
            Entry {
                enabled: bar.editor.canvas.hasPicture
                text: qsTr("Take the picture away")

                onTriggered: bar.editor.canvas.removePicture()
            }
            MenuSeparator {}
            Entry {
                objectName: "show-box"
                text: qsTr("What your box holds")

                onTriggered: bar.editor.page = Editor.Inventory
            }
        }
        ActionButton {
            dark: true
            objectName: "open-lab"
            text: qsTr("Balance lab…")
            verticalPadding: Theme.px(5)

            onClicked: {
                bar.board.forceActiveFocus();
                lab.open();
            }
        }
    }
    LabSheet {
        id: lab

        workspace: bar.workspace
    }
    Instantiator {
        model: [close, all, alike, cut, copy, paste, turn, mirror, oppose, closer, farther, fit]

        delegate: Key {
            required property Entry modelData

            entry: modelData
        }
    }
    Shortcut {
        enabled: bar.visible
        sequence: "Ctrl+Tab"

        onActivated: {
            bar.board.forceActiveFocus();
            bar.workspace.document.current = (bar.workspace.document.current + 1) % bar.workspace.document.tabs.count;
        }
    }
    ListView {
        anchors.fill: parent
        anchors.leftMargin: Math.max(Theme.px(232), menus.width + Theme.gap)
        anchors.topMargin: Theme.px(3)
        clip: true
        model: bar.workspace.document.tabs
        orientation: ListView.Horizontal

        delegate: ActionButton {
            required property int index
            required property tabRow modelData

            checked: bar.workspace.document.current === index
            dark: true
            objectName: "scenario-" + index
            text: modelData.isModified ? modelData.label + " •" : modelData.label
            tip: qsTr("Ctrl+Tab goes to the next, and Ctrl+W closes")
            verticalPadding: Theme.px(5)

            onClicked: {
                bar.board.forceActiveFocus();
                bar.workspace.document.current = index;
            }
        }
    }
}
