pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

Column {
    id: lines

    required property RowModel rows
    required property RuleSheet rules

    Layout.fillWidth: true
    spacing: Theme.px(2)
    visible: rows.count > 0

    Repeater {
        model: lines.rows

        RuleLine {
            required property int index

            rules: lines.rules
            visible: index < lines.rows.count
            width: lines.width
        }
    }
}
