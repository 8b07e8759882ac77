import QtQuick
import QtQuick.Layouts
import Acies

// A card that is as tall as what it holds.
Rectangle {
    default property alias content: column.data
    property alias spacing: column.spacing

    Layout.fillWidth: true
    border.color: Theme.line
    color: Theme.card
    implicitHeight: column.implicitHeight + 2 * Theme.gap
    radius: Theme.px(6)

    ColumnBox {
        id: column

        spacing: Theme.px(5)
        width: parent.width - 2 * x
        x: Theme.gap
        y: Theme.gap
    }
}
