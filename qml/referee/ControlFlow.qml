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
                objectName: row.modelData.control + "-less"
                glyph: "remove"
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
                glyph: !row.modelData.isTick ? "" : row.modelData.isOn ? "check_box" : "check_box_outline_blank"
                key: row.modelData.isStepper ? "" : row.modelData.key
                text: row.modelData.label
                textSize: Theme.px(12)
                verticalPadding: Theme.px(5)
                width: Math.min(naturalWidth, flow.width)
                wraps: true

                onClicked: flow.referee.overrides.confirm(row.modelData.control)
            }
            ActionButton {
                objectName: row.modelData.control + "-more"
                glyph: "add"
                tip: row.modelData.key === "" ? qsTr("Raise: %1").arg(row.modelData.label) : qsTr("Raise: %1 (%2)").arg(row.modelData.label).arg(row.modelData.key)
                textSize: Theme.px(12)
                verticalPadding: Theme.px(5)
                visible: row.modelData.isStepper

                onClicked: flow.referee.overrides.work(row.modelData.control, false)
            }
        }
    }
}
