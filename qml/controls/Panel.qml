import QtQuick
import QtQuick.Controls
import Acies

// A column on paper that scrolls when it must.
Rectangle {
    default property alias content: column.data
    property alias spacing: column.spacing

    color: Theme.panel
    implicitHeight: flick.contentHeight

    Flickable {
        id: flick

        anchors.fill: parent
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: column.implicitHeight + 2 * column.y

        ScrollBar.vertical: ScrollBar {
            policy: flick.contentHeight > flick.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        ColumnBox {
            id: column

            spacing: Theme.gap - 2
            width: flick.width - 2 * x
            x: Theme.gap + 2
            y: x
        }
    }
}
