import QtQuick
import QtQuick.Controls
import Acies

Item {
    id: room

    required property Workspace workspace
    readonly property Editor editor: workspace.editor
    readonly property TopBar topBar: ApplicationWindow.header as TopBar

    Keys.onEscapePressed: {
        board.forceActiveFocus();
        editor.canvas.cancel();
    }

    EditorMenus {
        id: menus

        board: board
        parent: room.topBar.menuPlace
        visible: room.visible
        workspace: room.workspace

        onCellsWanted: {
            paste.make();
            (paste.item as PasteSheet).openWithCells();
        }
        onLabWanted: lab.open()
        onPasteWanted: paste.open()
    }
    IconBar {
        id: icons

        anchors.left: room.left
        anchors.right: side.left
        fileMenu: room.topBar.fileMenu
        menus: menus
    }
    ScenarioTabs {
        id: tabs

        anchors.left: room.left
        anchors.right: side.left
        anchors.top: icons.bottom
        workspace: room.workspace
    }
    Board {
        id: board

        anchors.bottom: status.top
        anchors.left: room.left
        anchors.margins: Theme.px(4)
        anchors.right: side.left
        anchors.top: tabs.bottom
        objectName: "editor-board"
        source: room.editor.canvas
    }
    Column {
        anchors.bottom: status.top
        anchors.left: room.left
        anchors.right: side.left

        ActionButton {
            objectName: "reload"
            strong: true
            text: qsTr("Another program has changed this file. Take up its version (Undo goes back)")
            visible: room.workspace.document.overtaken
            width: parent.width

            onClicked: room.workspace.document.reload()
        }
        ProblemList {
            problems: room.workspace.document.problems
            visible: status.listsAll && problems.count > 0
            width: parent.width

            onPicked: row => room.editor.showProblem(row)
        }
    }
    Deferred {
        id: side

        anchors.bottom: status.top
        anchors.right: rail.left
        anchors.top: room.top
        // The map need not wait for it.
        asynchronous: true
        file: Qt.resolvedUrl("SidePages.qml")
        values: ({
                menus: menus,
                workspace: room.workspace
            })
        visible: !room.editor.folded
        wanted: true
        width: room.editor.folded ? 0 : Theme.px(room.editor.page === Editor.Yaml ? 460 : 350)
    }
    PageRail {
        id: rail

        anchors.bottom: status.top
        anchors.right: room.right
        anchors.top: room.top
        editor: room.editor
    }
    StatusLine {
        id: status

        anchors.bottom: room.bottom
        document: room.workspace.document
        editor: room.editor
        width: room.width
    }
    Deferred {
        // Opening it takes the focus from a field, which then proposes its change again.
        asynchronous: true
        file: Qt.resolvedUrl("ReshapeSheet.qml")
        values: ({
                reshaping: room.editor.reshaping
            })
        wanted: room.editor.reshaping.pending
    }
    Deferred {
        id: paste

        file: Qt.resolvedUrl("PasteSheet.qml")
        values: ({
                editor: room.editor
            })
    }
    Deferred {
        id: lab

        file: Qt.resolvedUrl("../lab/LabSheet.qml")
        values: ({
                workspace: room.workspace
            })
    }
}
