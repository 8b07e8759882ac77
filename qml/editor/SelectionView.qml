import QtQuick
import Acies

// The form of what is selected.
Panel {
    id: view

    required property Editor editor

    color: Theme.goldWash
    spacing: Theme.px(4)

    RowBox {
        FoldHeading {
            id: heading

            objectName: "selection"
            text: view.editor.selected !== "" ? view.editor.selected : view.editor.selectedHex
        }
        ActionButton {
            objectName: "remove-piece"
            text: qsTr("Remove")
            verticalPadding: Theme.px(4)
            visible: view.editor.selected !== ""

            onClicked: view.editor.commands.removeSelected()
        }
    }
    FormView {
        form: view.editor.pieceForm
        visible: heading.open && view.editor.selected !== ""
    }
    Heading {
        text: view.editor.selectedHex
        visible: heading.open && text !== "" && view.editor.selected !== ""
    }
    FormView {
        form: view.editor.hexForm
        visible: heading.open
    }
}
