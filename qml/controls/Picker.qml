import QtQuick
import Acies

// A button that drops a list.
ActionButton {
    id: picker

    required property RowModel rows

    signal picked(int row)

    glyph: "expand_more"

    onClicked: list.open()

    PickList {
        id: list

        rows: picker.rows
        y: picker.height

        onPicked: row => picker.picked(row)
    }
}
