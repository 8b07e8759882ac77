pragma ComponentBehavior: Bound
import QtQuick
import Acies

MenuTitle {
    id: menu

    required property Workspace workspace
    readonly property ScenarioFiles files: workspace.scenarioFiles
    readonly property bool editing: workspace.room === Workspace.InEditor
    // At a table these keys are the battle's, which saves itself.
    readonly property bool refereeing: workspace.room === Workspace.InReferee
    readonly property MenuEntry newEntry: create
    readonly property MenuEntry openEntry: open
    readonly property MenuEntry saveEntry: save

    component Entry: MenuEntry {
        settler: menu.editing ? menu : null
    }
    component Editing: Entry {
        offered: menu.editing
    }

    objectName: "menu-file"

    entries: [
        Entry {
            id: create

            glyph: "note_add"
            objectName: "new"
            sequence: menu.refereeing ? "" : "Ctrl+N"
            text: qsTr("New: standard board")

            onTriggered: menu.files.newScenario("standard")
        },
        Entry {
            objectName: "new-stacked"
            text: qsTr("New: two boards, one above the other")

            onTriggered: menu.files.newScenario("stacked")
        },
        Entry {
            text: qsTr("New: two boards, side by side")

            onTriggered: menu.files.newScenario("wide")
        },
        Entry {
            objectName: "new-epic"
            text: qsTr("New: Epic battle")

            onTriggered: menu.files.newScenario("epic")
        },
        Entry {
            objectName: "new-gboh"
            text: qsTr("New: Great Battles of History")

            onTriggered: menu.files.newScenario("numbered")
        },
        Editing {
            objectName: "make-epic"
            text: qsTr("Make this Epic")

            onTriggered: menu.files.makeEpic()
        },
        Entry {
            id: open

            glyph: "folder_open"
            objectName: "open"
            sequence: "Ctrl+O"
            startsGroup: true
            text: qsTr("Open…")

            onTriggered: menu.workspace.chooseFile()
        },
        Entry {
            id: save

            glyph: "save"
            objectName: "save"
            offered: menu.workspace.document.loaded && !menu.refereeing
            sequence: "Ctrl+S"
            text: qsTr("Save")

            onTriggered: menu.files.save()
        },
        Editing {
            sequence: "Ctrl+Shift+S"
            text: qsTr("Save as…")

            onTriggered: menu.files.saveAs()
        },
        Editing {
            objectName: "import-map"
            startsGroup: true
            text: qsTr("Import a Tiled map…")

            onTriggered: menu.files.chooseImport("tmx")
        },
        Editing {
            objectName: "import-roster"
            text: qsTr("Import a roster…")

            onTriggered: menu.files.chooseImport("csv")
        },
        Editing {
            objectName: "export-map"
            text: qsTr("Export the map for Tiled…")

            onTriggered: menu.files.exportScenario("tmx")
        },
        Editing {
            objectName: "export-roster"
            text: qsTr("Export the roster…")

            onTriggered: menu.files.exportScenario("csv")
        },
        Editing {
            objectName: "export-schema"
            text: qsTr("Export the schema for text editors…")

            onTriggered: menu.files.exportScenario("json")
        },
        Editing {
            glyph: "close"
            sequence: "Ctrl+W"
            startsGroup: true
            text: qsTr("Close")

            onTriggered: menu.files.closeScenario()
        }
    ]
}
