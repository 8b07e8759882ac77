pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

RowLayout {
    id: room

    required property Studio studio
    readonly property Editor editor: studio.editor
    property bool showsRules: true

    spacing: 0

    Keys.onDeletePressed: editor.removeSelected()
    Keys.onEscapePressed: editor.tool = "select"

    Toolbox {
        Layout.fillHeight: true
        Layout.preferredWidth: 226
        editor: room.editor
    }
    ColumnLayout {
        spacing: 0

        BoardView {
            Accessible.name: qsTr("Map")
            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.margins: Theme.gap
            objectName: "editor-board"
            source: room.editor
        }
        Words {
            Layout.margins: Theme.gap
            Layout.topMargin: 0
            color: Theme.panel
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignHCenter
            text: room.editor.hint
            wrapMode: Text.NoWrap
        }
        ProblemList {
            Layout.fillWidth: true
            problems: room.studio.document.problems
        }
    }
    Panel {
        Layout.fillHeight: true
        Layout.preferredWidth: 330

        Callout {
            visible: room.editor.selected !== ""

            RowLayout {
                Heading {
                    text: room.editor.selected
                }
                Push {
                    objectName: "remove-piece"
                    text: qsTr("Remove")
                    verticalPadding: 4

                    onClicked: room.editor.removeSelected()
                }
            }
            FormView {
                form: room.editor.pieceForm
            }
        }
        RowLayout {
            Push {
                Layout.fillWidth: true
                checked: room.showsRules
                text: qsTr("Special rules")

                onClicked: room.showsRules = true
            }
            Push {
                Layout.fillWidth: true
                checked: !room.showsRules
                objectName: "show-battle"
                text: qsTr("Texts and armies")

                onClicked: room.showsRules = false
            }
        }
        RulesView {
            list: room.editor.ruleList
            visible: room.showsRules
        }
        FormView {
            form: room.editor.battleForm
            visible: !room.showsRules
        }
    }
}
