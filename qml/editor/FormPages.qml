pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// The pages of the side panel that are made of forms.
Panel {
    id: view

    required property EditorMenus menus
    required property Workspace workspace
    readonly property Editor editor: workspace.editor

    // A long form is made only while it is wanted.
    component FormPage: Repeater {
        id: holder

        required property Form form
        required property int page

        model: view.editor.page === page ? 1 : 0

        // Qt 6.4 does not wrap a delegate by itself here.
        Component {
            FormView {
                form: holder.form
            }
        }
    }

    BodyText {
        objectName: "totals"
        text: view.editor.totals
        visible: deploy.visible
    }
    ActionButton {
        id: deploy

        Layout.fillWidth: true
        objectName: "paste-deployment"
        strong: true
        text: qsTr("Paste a deployment table…")
        visible: view.editor.page === Editor.Armies && view.editor.numbered

        onClicked: view.menus.pasteWanted()
    }
    RulesView {
        list: view.editor.ruleList
        visible: view.editor.page === Editor.Rules
    }
    Heading {
        Layout.topMargin: Theme.gap
        text: qsTr("Settings")
        visible: view.editor.page === Editor.Rules
    }
    FormPage {
        form: view.editor.settingsForm
        page: Editor.Rules
    }
    BodyText {
        text: qsTr("What your box of Ancients holds. A battle that needs more is pointed out at the foot of the window.")
        visible: view.editor.page === Editor.Inventory
    }
    FormPage {
        form: view.editor.textsForm
        page: Editor.Texts
    }
    FormPage {
        form: view.editor.armiesForm
        page: Editor.Armies
    }
    FormPage {
        form: view.editor.unitTypesForm
        page: Editor.Armies
    }
    FormPage {
        form: view.editor.mapForm
        page: Editor.Map
    }
    FormPage {
        form: view.editor.inventoryForm
        page: Editor.Inventory
    }
    TranslationView {
        visible: view.editor.page === Editor.Languages
        workspace: view.workspace
    }
}
