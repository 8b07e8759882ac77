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

            required property string control
            required property bool isOn
            required property bool isStepper
            required property bool isTick
            required property string key
            required property string label
            required property string lessKey

            spacing: 1

            Push {
                horizontalPadding: Theme.px(8)
                objectName: row.control + "-less"
                text: "−"
                tip: row.lessKey === "" ? qsTr("Lower: %1").arg(row.label) : qsTr("Lower: %1 (%2)").arg(row.label).arg(row.lessKey)
                textSize: Theme.px(12)
                verticalPadding: Theme.px(5)
                visible: row.isStepper

                onClicked: flow.referee.work(row.control, true)
            }
            Push {
                Accessible.checkable: row.isTick
                Accessible.checked: row.isOn
                checked: row.isOn
                horizontalPadding: row.isStepper ? Theme.px(4) : Theme.px(7)
                objectName: row.control
                plain: row.isStepper
                text: (row.isTick ? (row.isOn ? "☑ " : "☐ ") : "") + (row.key === "" || row.isStepper ? row.label : qsTr("%1 [%2]").arg(row.label).arg(row.key))
                textSize: Theme.px(12)
                verticalPadding: Theme.px(5)
                width: Math.min(naturalWidth, flow.width)
                wraps: true

                onClicked: flow.referee.confirm(row.control)
            }
            Push {
                horizontalPadding: Theme.px(8)
                objectName: row.control + "-more"
                text: "+"
                tip: row.key === "" ? qsTr("Raise: %1").arg(row.label) : qsTr("Raise: %1 (%2)").arg(row.label).arg(row.key)
                textSize: Theme.px(12)
                verticalPadding: Theme.px(5)
                visible: row.isStepper

                onClicked: flow.referee.work(row.control, false)
            }
        }
    }
}
