pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Acies

// A button that drops a list of rows with a `label`. The arrow keys and Enter work it too.
ActionButton {
    id: picker

    required property RowModel rows

    signal picked(int row)

    function pick(row: int) {
        list.close();
        picker.picked(row);
    }

    onClicked: list.open()

    Popup {
        id: list

        focus: true
        height: Math.min(Theme.px(420), view.contentHeight + 2 * padding)
        margins: Theme.gap
        padding: Theme.px(4)
        width: Theme.px(330)
        y: picker.height

        ListView {
            id: view

            anchors.fill: parent
            clip: true
            currentIndex: 0
            focus: true
            highlightMoveDuration: 0
            model: list.visible ? picker.rows : null

            ScrollBar.vertical: ScrollBar {}
            delegate: ActionButton {
                required property int index
                required property labelRow modelData

                alignment: Text.AlignLeft
                checked: ListView.isCurrentItem
                objectName: "pick-" + modelData.label
                text: modelData.label
                width: view.width
                wraps: true

                onClicked: picker.pick(index)
            }

            Keys.onEnterPressed: picker.pick(currentIndex)
            Keys.onReturnPressed: picker.pick(currentIndex)
        }
    }
}
