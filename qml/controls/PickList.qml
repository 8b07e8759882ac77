pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import Acies

// A list of rows with a `label`, to pick one from. The arrow keys and Enter work it too.
Popup {
    id: list

    required property RowModel rows

    signal picked(int row)

    function pick(row: int) {
        close();
        if (row >= 0 && row < rows.count)
            picked(row);
    }

    focus: true
    height: Math.min(Theme.px(420), Math.max(empty.height, view.contentHeight) + 2 * padding)
    margins: Theme.gap
    padding: Theme.px(4)
    width: Theme.px(330)

    ListView {
        id: view

        anchors.fill: parent
        clip: true
        currentIndex: 0
        focus: true
        highlightMoveDuration: 0
        model: list.visible ? list.rows : null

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

            onClicked: list.pick(index)
        }

        Keys.onEnterPressed: list.pick(currentIndex)
        Keys.onReturnPressed: list.pick(currentIndex)
    }
    BodyText {
        id: empty

        padding: Theme.gap
        text: qsTr("There is nothing to pick.")
        visible: list.rows.count === 0
    }
}
