pragma ComponentBehavior: Bound
import QtQuick
import Acies

// The standings as a table, whose first row has the headings.
Column {
    id: view

    required property RowModel rows
    property color ink: Theme.ink
    property color headingInk: Theme.faint
    property int textSize: Theme.px(13)
    // The columns that show, from the left.
    property int columns: 8

    spacing: Math.round(0.35 * textSize)

    Repeater {
        model: view.rows

        Row {
            id: line

            required property int index
            required property standingRow modelData

            Repeater {
                model: view.columns

                BodyText {
                    required property int index
                    readonly property real narrow: Math.min(3.8 * view.textSize, 0.68 * view.width / (view.columns - 1))

                    color: line.index === 0 ? view.headingInk : view.ink
                    elide: Text.ElideRight
                    font.bold: line.index > 0 && index === 2
                    font.pixelSize: line.index === 0 ? Math.round(0.8 * view.textSize) : view.textSize
                    fontSizeMode: Text.HorizontalFit
                    horizontalAlignment: index > 1 ? Text.AlignRight : Text.AlignLeft
                    minimumPixelSize: Math.round(0.6 * view.textSize)
                    objectName: "standing-" + line.index + "-" + index
                    text: line.modelData.cells[index]
                    width: index === 1 ? view.width - (view.columns - 1) * narrow : narrow
                    wrapMode: Text.NoWrap
                }
            }
        }
    }
}
