import QtQuick
import Acies

// Beside the map: one of several pages, and under it the form of what is selected.
Rectangle {
    id: side

    required property EditorMenus menus
    required property Workspace workspace
    readonly property Editor editor: workspace.editor
    readonly property bool showsYaml: editor.page === Editor.Yaml

    color: Theme.panel

    Item {
        anchors.bottom: selection.top
        anchors.top: side.top
        width: side.width

        Panel {
            anchors.fill: parent
            visible: side.editor.page === Editor.Palette

            PaletteView {
                editor: side.editor

                onPicked: side.menus.board.forceActiveFocus()
            }
        }
        Deferred {
            anchors.fill: parent
            file: Qt.resolvedUrl("FormPages.qml")
            values: ({
                    menus: side.menus,
                    workspace: side.workspace
                })
            visible: side.editor.page !== Editor.Palette && side.editor.page !== Editor.Roster && !side.showsYaml
            wanted: visible
        }
        ActionButton {
            id: cells

            objectName: "paste-cells"
            text: qsTr("Paste cells from a spreadsheet…")
            visible: side.editor.page === Editor.Roster
            width: side.width

            onClicked: side.menus.cellsWanted()
        }
        Deferred {
            anchors.fill: parent
            anchors.topMargin: cells.height
            file: Qt.resolvedUrl("RosterView.qml")
            values: ({
                    editor: side.editor
                })
            visible: cells.visible
            wanted: visible
        }
        Deferred {
            anchors.fill: parent
            file: Qt.resolvedUrl("YamlView.qml")
            values: ({
                    document: side.workspace.document,
                    editor: side.editor
                })
            visible: side.showsYaml
            wanted: visible
        }
    }
    Deferred {
        id: selection

        anchors.bottom: side.bottom
        file: Qt.resolvedUrl("SelectionView.qml")
        height: visible ? Math.min(implicitHeight, 0.5 * side.height) : 0
        values: ({
                editor: side.editor
            })
        visible: !side.showsYaml && (side.editor.selected !== "" || side.editor.selectedHex !== "")
        wanted: visible
        width: side.width
    }
}
