pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

ColumnBox {
    id: view

    required property Form form

    Layout.fillWidth: true
    spacing: Theme.px(4)

    // A form that is out of sight is not kept up to date.
    function report() {
        if (form)
            form.showIn(view, visible);
    }

    Component.onCompleted: report()
    onFormChanged: report()
    // Qt 6.4 miscounts a layout's height if rows are added while it is coming into sight.
    onVisibleChanged: Qt.callLater(report) // qmllint disable type

    Repeater {
        model: view.form.rows

        FormRow {
            form: view.form
        }
    }
    ActionButton {
        objectName: "show-more"
        text: view.form.showsAll ? qsTr("Fewer conditions") : qsTr("More conditions")
        verticalPadding: Theme.px(4)
        visible: view.form.hasMore

        onClicked: view.form.showsAll = !view.form.showsAll
    }
}
