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
        Layout.preferredWidth: Theme.px(226)
        editor: room.editor
    }
    ColumnLayout {
        spacing: 0

        Board {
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
        Layout.preferredWidth: Theme.px(330)

        Callout {
            visible: room.editor.selected !== ""

            RowLayout {
                Heading {
                    text: room.editor.selected
                }
                Push {
                    objectName: "remove-piece"
                    text: qsTr("Remove")
                    verticalPadding: Theme.px(4)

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
                text: room.editor.numbered ? qsTr("Deployment") : qsTr("Special rules")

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
            visible: room.showsRules && !room.editor.numbered
        }
        ColumnLayout {
            spacing: Theme.gap
            visible: room.showsRules && room.editor.numbered

            Words {
                objectName: "totals"
                text: room.editor.totals
            }
            Push {
                Layout.fillWidth: true
                objectName: "paste-deployment"
                strong: true
                text: qsTr("Paste a deployment table…")

                onClicked: paste.open()
            }
            PasteSheet {
                id: paste

                editor: room.editor
            }
        }
        // A form of formations and lines is long, and so is made only when it is wanted.
        Repeater {
            model: room.showsRules ? 0 : 1

            FormView {
                form: room.editor.battleForm
            }
        }
    }
}
