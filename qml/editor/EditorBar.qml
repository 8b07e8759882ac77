pragma ComponentBehavior: Bound
import QtQml
import QtQuick
import QtQuick.Controls
import Acies

// The editor's menus, and a tab for each scenario that is open.
Rectangle {
    id: bar

    required property BoardView board
    required property Studio studio
    readonly property Editor editor: studio.editor
    readonly property bool hasSelection: editor.selected !== ""

    signal pasteWanted

    component Entry: MenuItem {
        id: entry

        property string keys

        rightPadding: Theme.px(100)

        Words {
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
    component Title: Push {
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

                onTriggered: bar.studio.newScenario("standard")
            }
            Entry {
                objectName: "new-stacked"
                text: qsTr("New: two boards, one above the other")

                onTriggered: bar.studio.newScenario("stacked")
            }
            Entry {
                text: qsTr("New: two boards, side by side")

                onTriggered: bar.studio.newScenario("wide")
            }
            Entry {
                text: qsTr("New: Great Battles of History")

                onTriggered: bar.studio.newScenario("numbered")
            }
            MenuSeparator {}
            Entry {
                keys: "Ctrl+O"
                text: qsTr("Open…")

                onTriggered: bar.studio.chooseFile()
            }
            Entry {
                keys: "Ctrl+S"
                text: qsTr("Save")

                onTriggered: bar.studio.save()
            }
            Entry {
                keys: "Ctrl+Shift+S"
                text: qsTr("Save as…")

                onTriggered: bar.studio.saveAs()
            }
            MenuSeparator {}
            Entry {
                objectName: "import-map"
                text: qsTr("Import a Tiled map…")

                onTriggered: bar.studio.chooseImport("tmx")
            }
            Entry {
                objectName: "import-roster"
                text: qsTr("Import a roster…")

                onTriggered: bar.studio.chooseImport("csv")
            }
            Entry {
                objectName: "paste-list"
                text: bar.editor.numbered ? qsTr("Paste a deployment table…") : qsTr("Paste a force list…")

                onTriggered: bar.pasteWanted()
            }
            Entry {
                objectName: "export-map"
                text: qsTr("Export the map for Tiled…")

                onTriggered: bar.studio.exportScenario("tmx")
            }
            Entry {
                objectName: "export-roster"
                text: qsTr("Export the roster…")

                onTriggered: bar.studio.exportScenario("csv")
            }
            Entry {
                objectName: "export-schema"
                text: qsTr("Export the schema for text editors…")

                onTriggered: bar.studio.exportScenario("json")
            }
            MenuSeparator {}
            Entry {
                id: close

                keys: "Ctrl+W"
                text: qsTr("Close")

                onTriggered: bar.studio.closeScenario()
            }
        }
        Title {
            objectName: "menu-edit"
            text: qsTr("Pieces")

            Entry {
                id: all

                keys: "Ctrl+A"
                text: qsTr("Select all")

                onTriggered: bar.editor.selectAll()
            }
            Entry {
                id: alike

                enabled: bar.hasSelection
                keys: "T"
                text: qsTr("Select all of this type")

                onTriggered: bar.editor.selectAlike()
            }
            MenuSeparator {}
            Entry {
                id: cut

                enabled: bar.hasSelection
                keys: "Ctrl+X"
                text: qsTr("Cut")

                onTriggered: {
                    bar.editor.copy();
                    bar.editor.removeSelected();
                }
            }
            Entry {
                id: copy

                enabled: bar.hasSelection
                keys: "Ctrl+C"
                text: qsTr("Copy")

                onTriggered: bar.editor.copy()
            }
            Entry {
                id: paste

                keys: "Ctrl+V"
                text: qsTr("Paste")

                onTriggered: bar.editor.startPasting()
            }
            Entry {
                enabled: bar.hasSelection
                keys: "Del"
                text: qsTr("Delete")

                onTriggered: bar.editor.removeSelected()
            }
            MenuSeparator {}
            Entry {
                id: turn

                keys: "R"
                text: qsTr("Turn counter, rampart or stream")

                onTriggered: bar.editor.turn()
            }
            Entry {
                id: mirror

                enabled: bar.hasSelection
                keys: "M"
                text: qsTr("Mirror left to right")

                onTriggered: bar.editor.mirrorSelected()
            }
            Entry {
                id: oppose

                enabled: bar.hasSelection
                keys: "Shift+M"
                text: qsTr("Give the other army the same")

                onTriggered: bar.editor.copyToOtherArmy()
            }
            Entry {
                enabled: bar.hasSelection
                objectName: "off-map"
                text: qsTr("Take off the map, to come later")

                onTriggered: bar.editor.takeOffMap()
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

                onTriggered: bar.studio.choosePicture()
            }
            Entry {
                enabled: bar.editor.hasPicture
                text: qsTr("Align the picture again")

                onTriggered: bar.editor.tool = "align"
            }
            Entry {
                enabled: bar.editor.hasPicture
                text: qsTr("Take the picture away")

                onTriggered: bar.editor.removePicture()
            }
            MenuSeparator {}
            Entry {
                objectName: "show-box"
                text: qsTr("What your box holds")

                onTriggered: bar.editor.page = Editor.Box
            }
        }
        Push {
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

        studio: bar.studio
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
            bar.studio.document.current = (bar.studio.document.current + 1) % bar.studio.document.tabs.count;
        }
    }
    ListView {
        anchors.fill: parent
        anchors.leftMargin: Math.max(Theme.px(232), menus.width + Theme.gap)
        anchors.topMargin: Theme.px(3)
        clip: true
        model: bar.studio.document.tabs
        orientation: ListView.Horizontal

        delegate: Push {
            required property int index
            required property bool isModified
            required property string label

            checked: bar.studio.document.current === index
            dark: true
            objectName: "scenario-" + index
            text: isModified ? label + " •" : label
            tip: qsTr("Ctrl+Tab goes to the next, and Ctrl+W closes")
            verticalPadding: Theme.px(5)

            onClicked: {
                bar.board.forceActiveFocus();
                bar.studio.document.current = index;
            }
        }
    }
}
