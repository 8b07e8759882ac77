pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Acies

// A button that drops a list of rows with a `label`.
Push {
    id: picker

    required property RowModel rows

    signal picked(int row)

    onClicked: list.open()

    Popup {
        id: list

        height: Math.min(420, view.contentHeight + 2 * padding)
        margins: Theme.gap
        padding: 4
        width: 330
        y: picker.height

        ListView {
            id: view

            anchors.fill: parent
            clip: true
            model: list.visible ? picker.rows : null

            ScrollBar.vertical: ScrollBar {}
            delegate: Push {
                required property int index
                required property string label

                alignment: Text.AlignLeft
                text: label
                width: view.width

                onClicked: {
                    picker.picked(index);
                    list.close();
                }
            }
        }
    }
}
