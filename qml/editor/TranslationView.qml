pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// The author's texts in one other language at a time.
ColumnBox {
    id: view

    required property Workspace workspace
    readonly property Editor editor: workspace.editor

    spacing: Theme.gap

    BodyText {
        color: Theme.faint
        text: qsTr("Pick a language, and write each text in it. Whatever you leave empty is shown as you first wrote it.")
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(3)

        Repeater {
            model: view.workspace.preferences.languages

            ActionButton {
                required property languageRow modelData

                checked: view.editor.language === modelData.code
                horizontalPadding: Theme.px(6)
                objectName: "translate-" + modelData.code
                text: modelData.label
                textSize: Theme.px(12)
                visible: modelData.code !== ""

                onClicked: {
                    // A field that is being typed in gives up its text first.
                    view.forceActiveFocus();
                    view.editor.language = modelData.code;
                }
            }
        }
    }
    FormView {
        form: view.editor.translationForm
    }
}
