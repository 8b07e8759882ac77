pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

ColumnBox {
    id: view

    required property Form form

    Layout.fillWidth: true
    spacing: Theme.px(4)

    Repeater {
        model: view.form.rows

        FormRow {
            form: view.form
        }
    }
    Push {
        text: view.form.showsAll ? qsTr("Fewer conditions") : qsTr("More conditions")
        verticalPadding: Theme.px(4)
        visible: view.form.hasMore

        onClicked: view.form.showsAll = !view.form.showsAll
    }
}
