import QtQuick
import Acies

Item {
    id: room

    required property Workspace workspace
    readonly property Editor editor: workspace.editor

    Keys.onDeletePressed: editor.commands.removeSelected()
    Keys.onEscapePressed: editor.canvas.cancel()

    EditorBar {
        id: bar

        board: board
        workspace: room.workspace
        width: room.width

        onCellsWanted: paste.openWithCells()
        onPasteWanted: paste.open()
    }
    Toolbox {
        id: toolbox

        anchors.bottom: room.bottom
        anchors.top: bar.bottom
        editor: room.editor
        width: Theme.px(226)
    }
    Board {
        id: board

        anchors.bottom: foot.top
        anchors.left: toolbox.right
        anchors.margins: Theme.px(6)
        anchors.right: side.left
        anchors.top: bar.bottom
        objectName: "editor-board"
        source: room.editor.canvas
    }
    Column {
        id: foot

        anchors.bottom: room.bottom
        anchors.left: toolbox.right
        anchors.right: side.left

        BodyText {
            bottomPadding: Theme.px(6)
            color: Theme.bright
            elide: Text.ElideRight
            font.pixelSize: Theme.px(12)
            // Always two lines high, so that the map does not jump.
            height: Theme.px(36)
            horizontalAlignment: Text.AlignHCenter
            text: room.editor.canvas.hint
            verticalAlignment: Text.AlignVCenter
            width: foot.width
        }
        ActionButton {
            objectName: "reload"
            strong: true
            text: qsTr("Another program has changed this file. Take up its version (Undo goes back)")
            visible: room.workspace.document.overtaken
            width: foot.width

            onClicked: room.workspace.document.reload()
        }
        ProblemList {
            problems: room.workspace.document.problems
            width: foot.width

            onPicked: row => room.editor.showProblem(row)
        }
    }
    SidePages {
        id: side

        anchors.bottom: room.bottom
        anchors.right: room.right
        anchors.top: bar.bottom
        workspace: room.workspace
        width: Theme.px(room.editor.page === Editor.Yaml ? 460 : 360)

        onCellsWanted: paste.openWithCells()
        onPasteWanted: paste.open()
    }
    ReshapeSheet {
        reshaping: room.editor.reshaping
    }
    PasteSheet {
        id: paste

        editor: room.editor
    }
}
