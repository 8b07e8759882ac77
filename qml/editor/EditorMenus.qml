pragma ComponentBehavior: Bound
import QtQuick
import Acies

// The editor's commands, as its part of the menu bar.
Row {
    id: menus

    required property BoardView board
    required property Workspace workspace
    readonly property Document document: workspace.document
    readonly property Editor editor: workspace.editor
    readonly property bool hasSelection: editor.selected !== ""
    // Those that the row of icons shows.
    readonly property list<MenuEntry> icons: [undo, redo, select, pan, picker, brush, line, fill, erase, turn, mirror, closer, farther, fit, lab]

    signal cellsWanted
    signal labWanted
    signal pasteWanted

    component Entry: MenuEntry {
        offered: menus.visible
        settler: menus.board
    }
    component Tool: Entry {
        checked: menus.editor.canvas.tool === objectName

        onTriggered: menus.editor.canvas.tool = objectName
    }
    component Stroke: Entry {
        required property int shape

        checked: menus.editor.canvas.paints && menus.editor.canvas.shape === shape

        onTriggered: menus.editor.canvas.shape = shape
    }

    MenuTitle {
        objectName: "menu-edit"
        text: qsTr("Edit")

        entries: [
            Entry {
                id: undo

                available: menus.document.canUndo
                glyph: "undo"
                objectName: "undo"
                sequence: "Ctrl+Z"
                text: qsTr("Undo")

                onTriggered: menus.document.undo()
            },
            Entry {
                id: redo

                available: menus.document.canRedo
                glyph: "redo"
                objectName: "redo"
                sequence: "Ctrl+Shift+Z"
                text: qsTr("Redo")

                onTriggered: menus.document.redo()
            },
            Entry {
                available: menus.hasSelection
                glyph: "content_cut"
                sequence: "Ctrl+X"
                startsGroup: true
                text: qsTr("Cut")

                onTriggered: {
                    menus.editor.commands.copy();
                    menus.editor.commands.removeSelected();
                }
            },
            Entry {
                available: menus.hasSelection
                glyph: "content_copy"
                sequence: "Ctrl+C"
                text: qsTr("Copy")

                onTriggered: menus.editor.commands.copy()
            },
            Entry {
                glyph: "content_paste"
                sequence: "Ctrl+V"
                text: qsTr("Paste")

                onTriggered: menus.editor.page === Editor.Roster && menus.editor.paste.copiedCells() !== "" ? menus.cellsWanted() : menus.editor.commands.startPasting()
            },
            Entry {
                objectName: "paste-list"
                text: menus.editor.numbered ? qsTr("Paste a deployment table…") : qsTr("Paste a force list…")

                onTriggered: menus.pasteWanted()
            },
            Entry {
                available: menus.hasSelection
                glyph: "delete"
                sequence: "Del"
                text: qsTr("Delete")

                onTriggered: menus.editor.commands.removeSelected()
            },
            Entry {
                glyph: "select_all"
                sequence: "Ctrl+A"
                startsGroup: true
                text: qsTr("Select all")

                onTriggered: menus.editor.commands.selectAll()
            },
            Entry {
                available: menus.hasSelection
                sequence: "T"
                text: qsTr("Select all of this type")

                onTriggered: menus.editor.commands.selectAlike()
            },
            Entry {
                id: turn

                glyph: "rotate_right"
                sequence: "R"
                startsGroup: true
                text: qsTr("Turn counter, rampart or stream")

                onTriggered: menus.editor.commands.turn()
            },
            Entry {
                id: mirror

                available: menus.hasSelection
                glyph: "flip"
                sequence: "M"
                text: qsTr("Mirror left to right")

                onTriggered: menus.editor.commands.mirrorSelected()
            },
            Entry {
                available: menus.hasSelection
                sequence: "Shift+M"
                text: qsTr("Give the other army the same")

                onTriggered: menus.editor.commands.copyToOtherArmy()
            },
            Entry {
                available: menus.hasSelection
                objectName: "off-map"
                text: qsTr("Take off the map, to come later")

                onTriggered: menus.editor.commands.takeOffMap()
            }
        ]
    }
    MenuTitle {
        objectName: "menu-view"
        text: qsTr("View")

        entries: [
            Entry {
                id: closer

                glyph: "zoom_in"
                sequence: "PgUp"
                startsGroup: true
                text: qsTr("Zoom in")

                onTriggered: menus.board.zoomBy(1.4)
            },
            Entry {
                id: farther

                glyph: "zoom_out"
                sequence: "PgDown"
                text: qsTr("Zoom out")

                onTriggered: menus.board.zoomBy(1 / 1.4)
            },
            Entry {
                id: fit

                glyph: "fit_screen"
                sequence: "Home"
                text: qsTr("Fit the armies, or the map")

                onTriggered: menus.board.fit()
            },
            Entry {
                checked: !menus.editor.folded
                objectName: "side-panel"
                sequence: "F9"
                startsGroup: true
                text: qsTr("Side panel")

                onTriggered: menus.editor.folded = !menus.editor.folded
            },
            Entry {
                sequence: "Ctrl+Tab"
                text: qsTr("Next battle")

                onTriggered: menus.document.current = (menus.document.current + 1) % menus.document.tabs.count
            },
            Entry {
                glyph: "image"
                objectName: "trace"
                startsGroup: true
                text: qsTr("Trace from a picture…")

                onTriggered: menus.workspace.scenarioFiles.choosePicture()
            },
            Entry {
                available: menus.editor.canvas.hasPicture
                text: qsTr("Align the picture again")

                onTriggered: menus.editor.canvas.tool = "align"
            },
            Entry {
                available: menus.editor.canvas.hasPicture
                text: qsTr("Take the picture away")

                onTriggered: menus.editor.canvas.removePicture()
            },
            Entry {
                glyph: "inventory_2"
                objectName: "show-box"
                startsGroup: true
                text: qsTr("What your box holds")

                onTriggered: {
                    menus.editor.page = Editor.Inventory;
                    menus.editor.folded = false;
                }
            }
        ]
    }
    MenuTitle {
        objectName: "menu-tools"
        text: qsTr("Tools")

        entries: [
            Tool {
                id: select

                glyph: "highlight_alt"
                objectName: "select"
                sequence: "S"
                startsGroup: true
                text: qsTr("Select")
            },
            Tool {
                id: pan

                glyph: "pan_tool"
                objectName: "pan"
                sequence: "H"
                text: qsTr("Pan")
            },
            Tool {
                id: picker

                glyph: "colorize"
                objectName: "picker"
                sequence: "I"
                text: qsTr("Pick up what is in a hex")
            },
            Stroke {
                id: brush

                glyph: "brush"
                objectName: "brush"
                sequence: "B"
                shape: MapCanvas.Brush
                startsGroup: true
                text: qsTr("Brush")
            },
            Stroke {
                id: line

                glyph: "timeline"
                objectName: "line"
                sequence: "L"
                shape: MapCanvas.Line
                text: qsTr("Line")
            },
            Stroke {
                id: fill

                glyph: "format_color_fill"
                objectName: "fill"
                sequence: "F"
                shape: MapCanvas.Fill
                text: qsTr("Fill")
            },
            Tool {
                id: erase

                glyph: "auto_fix_off"
                objectName: "erase"
                sequence: "E"
                text: qsTr("Erase")
            },
            Entry {
                id: lab

                glyph: "balance"
                objectName: "open-lab"
                startsGroup: true
                text: qsTr("Balance lab…")

                onTriggered: menus.labWanted()
            }
        ]
    }
}
