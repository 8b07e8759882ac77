pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// The referee's overrides: buttons, ticks, and pairs of − and +.
Flow {
    id: flow

    required property Referee referee
    required property RowModel rows

    Layout.fillWidth: true
    spacing: Theme.px(4)
    visible: rows.count > 0

    Repeater {
        model: flow.rows

        Row {
            id: row

            required property controlRow modelData

            spacing: 1

            ActionButton {
                horizontalPadding: Theme.px(8)
                objectName: row.modelData.control + "-less"
                text: "−"
                tip: row.modelData.lessKey === "" ? qsTr("Lower: %1").arg(row.modelData.label) : qsTr("Lower: %1 (%2)").arg(row.modelData.label).arg(row.modelData.lessKey)
                textSize: Theme.px(12)
                verticalPadding: Theme.px(5)
                visible: row.modelData.isStepper

                onClicked: flow.referee.overrides.work(row.modelData.control, true)
            }
            ActionButton {
                Accessible.checkable: row.modelData.isTick
                Accessible.checked: row.modelData.isOn
                checked: row.modelData.isOn
                horizontalPadding: row.modelData.isStepper ? Theme.px(4) : Theme.px(7)
                objectName: row.modelData.control
                plain: row.modelData.isStepper
                text: (row.modelData.isTick ? (row.modelData.isOn ? "☑ " : "☐ ") : "") + (row.modelData.key === "" || row.modelData.isStepper ? row.modelData.label : qsTr("%1 [%2]").arg(row.modelData.label).arg(row.modelData.key))
                textSize: Theme.px(12)
                verticalPadding: Theme.px(5)
                width: Math.min(naturalWidth, flow.width)
                wraps: true

                onClicked: flow.referee.overrides.confirm(row.modelData.control)
            }
            ActionButton {
                horizontalPadding: Theme.px(8)
                objectName: row.modelData.control + "-more"
                text: "+"
                tip: row.modelData.key === "" ? qsTr("Raise: %1").arg(row.modelData.label) : qsTr("Raise: %1 (%2)").arg(row.modelData.label).arg(row.modelData.key)
                textSize: Theme.px(12)
                verticalPadding: Theme.px(5)
                visible: row.modelData.isStepper

                onClicked: flow.referee.overrides.work(row.modelData.control, false)
            }
        }
    }
}
