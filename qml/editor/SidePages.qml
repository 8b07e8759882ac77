pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// Beside the map: one of several pages, and under it the form of what is selected.
Rectangle {
    id: side

    required property Workspace workspace
    readonly property Editor editor: workspace.editor
    readonly property bool showsYaml: editor.page === Editor.Yaml

    signal cellsWanted
    signal pasteWanted

    component Tab: Command {
        required property int page

        checked: side.editor.page === page
        horizontalPadding: Theme.px(7)
        keys: "Alt+" + (page + 1)
        textSize: Theme.px(12)
        verticalPadding: Theme.px(5)

        onTriggered: {
            // A field that is being typed in gives up its text first.
            side.forceActiveFocus();
            side.editor.page = page;
        }
    }
    // A long form is made only while it is wanted.
    component FormPage: Repeater {
        id: holder

        required property Form form
        required property int page

        model: side.editor.page === page ? 1 : 0

        FormView {
            form: holder.form
        }
    }

    color: Theme.panel

    Row {
        id: tabs

        spacing: Theme.px(3)
        x: Theme.gap
        y: Theme.px(6)

        Tab {
            objectName: "show-rules"
            page: Editor.Rules
            text: qsTr("Rules")
        }
        Tab {
            objectName: "show-texts"
            page: Editor.Texts
            text: qsTr("Texts")
        }
        Tab {
            objectName: "show-armies"
            page: Editor.Armies
            text: qsTr("Armies")
        }
        Tab {
            objectName: "show-map"
            page: Editor.Map
            text: qsTr("Map")
        }
        Tab {
            objectName: "show-roster"
            page: Editor.Roster
            text: qsTr("Roster")
        }
        Tab {
            objectName: "show-yaml"
            page: Editor.Yaml
            text: qsTr("YAML")
        }
    }
    Item {
        anchors.bottom: selection.top
        anchors.top: tabs.bottom
        anchors.topMargin: Theme.px(4)
        width: side.width

        Panel {
            anchors.fill: parent
            visible: !side.showsYaml && side.editor.page !== Editor.Roster

            BodyText {
                objectName: "totals"
                text: side.editor.totals
                visible: deploy.visible
            }
            ActionButton {
                id: deploy

                Layout.fillWidth: true
                objectName: "paste-deployment"
                strong: true
                text: qsTr("Paste a deployment table…")
                visible: side.editor.page === Editor.Armies && side.editor.numbered

                onClicked: side.pasteWanted()
            }
            RulesView {
                list: side.editor.ruleList
                visible: side.editor.page === Editor.Rules
            }
            Heading {
                Layout.topMargin: Theme.gap
                text: qsTr("Settings")
                visible: side.editor.page === Editor.Rules
            }
            FormPage {
                form: side.editor.settingsForm
                page: Editor.Rules
            }
            BodyText {
                text: qsTr("What your box of Ancients holds. A battle that needs more is pointed out under the map.")
                visible: side.editor.page === Editor.Inventory
            }
            FormPage {
                form: side.editor.textsForm
                page: Editor.Texts
            }
            FormPage {
                form: side.editor.armiesForm
                page: Editor.Armies
            }
            FormPage {
                form: side.editor.unitTypesForm
                page: Editor.Armies
            }
            FormPage {
                form: side.editor.mapForm
                page: Editor.Map
            }
            FormPage {
                form: side.editor.inventoryForm
                page: Editor.Inventory
            }
        }
        RosterView {
            anchors.fill: parent
            anchors.topMargin: cells.height
            editor: side.editor
            visible: side.editor.page === Editor.Roster
        }
        ActionButton {
            id: cells

            objectName: "paste-cells"
            text: qsTr("Paste cells from a spreadsheet…")
            visible: side.editor.page === Editor.Roster
            width: side.width

            onClicked: side.cellsWanted()
        }
        YamlView {
            anchors.fill: parent
            document: side.workspace.document
            editor: side.editor
            visible: side.showsYaml
        }
    }
    Panel {
        id: selection

        anchors.bottom: side.bottom
        color: Theme.goldWash
        height: visible ? Math.min(implicitHeight, 0.6 * side.height) : 0
        visible: !side.showsYaml && (side.editor.selected !== "" || side.editor.selectedHex !== "")
        width: side.width

        RowBox {
            visible: side.editor.selected !== ""

            Heading {
                objectName: "selection"
                text: side.editor.selected
            }
            ActionButton {
                objectName: "remove-piece"
                text: qsTr("Remove")
                verticalPadding: Theme.px(4)

                onClicked: side.editor.commands.removeSelected()
            }
        }
        FormView {
            form: side.editor.pieceForm
            visible: side.editor.selected !== ""
        }
        Heading {
            text: side.editor.selectedHex
            visible: text !== ""
        }
        FormView {
            form: side.editor.hexForm
        }
    }
}
