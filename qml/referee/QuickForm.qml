import QtQuick
import QtQuick.Layouts
import Acies

// A ruling with no board: the rules, the two units, and their circumstances.
Panel {
    id: panel

    required property Workspace workspace
    readonly property QuickRulingForm ruling: workspace.tables.quick

    border.color: Theme.line

    RowBox {
        Heading {
            Layout.fillWidth: false
            text: qsTr("Rules")
        }
        Picker {
            objectName: "quick-rules"
            rows: panel.ruling.sources
            text: panel.ruling.source + " ▾"

            onPicked: row => panel.ruling.pickSource(row)
        }
        Item {
            Layout.fillWidth: true
        }
        ActionButton {
            objectName: "quick-again"
            text: qsTr("Roll again")

            onClicked: panel.ruling.restart()
        }
        ActionButton {
            enabled: panel.ruling.referee.active
            objectName: "save-ruling"
            text: qsTr("Save as a ruling file…")

            onClicked: panel.workspace.battleFiles.saveRuling()
        }
    }
    FormView {
        Layout.maximumWidth: Theme.px(400)
        form: panel.ruling.form
    }
    RowBox {
        spacing: Theme.gap

        Callout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: Theme.px(300)
            visible: panel.ruling.actor.rows.count > 0

            FormView {
                form: panel.ruling.actor
            }
        }
        Callout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: Theme.px(300)
            visible: panel.ruling.target.rows.count > 0

            FormView {
                form: panel.ruling.target
            }
        }
    }
}
