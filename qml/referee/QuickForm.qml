import QtQuick
import QtQuick.Layouts
import Acies

// A ruling with no board: the rules, the two units, and their circumstances.
Panel {
    id: panel

    required property Studio studio
    readonly property QuickDesk desk: studio.tables.quick

    border.color: Theme.line

    RowBox {
        Heading {
            Layout.fillWidth: false
            text: qsTr("Rules")
        }
        Picker {
            objectName: "quick-rules"
            rows: panel.desk.sources
            text: panel.desk.source + " ▾"

            onPicked: row => panel.desk.pickSource(row)
        }
        Item {
            Layout.fillWidth: true
        }
        Push {
            objectName: "quick-again"
            text: qsTr("Roll again")

            onClicked: panel.desk.restart()
        }
        Push {
            enabled: panel.desk.referee.active
            objectName: "save-ruling"
            text: qsTr("Save as a ruling file…")

            onClicked: panel.studio.saveRuling()
        }
    }
    FormView {
        Layout.maximumWidth: Theme.px(400)
        form: panel.desk.form
    }
    RowBox {
        spacing: Theme.gap

        Callout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: Theme.px(300)
            visible: panel.desk.actor.rows.count > 0

            FormView {
                form: panel.desk.actor
            }
        }
        Callout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: Theme.px(300)
            visible: panel.desk.target.rows.count > 0

            FormView {
                form: panel.desk.target
            }
        }
    }
}
