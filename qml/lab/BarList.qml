pragma ComponentBehavior: Bound
import QtQuick
import Acies

// Shares as bars, each with a whisker for its interval.
Column {
    id: list

        property bool marksNone: false
    required property RowModel rows
    required property string title

    spacing: Theme.px(3)
    visible: rows.count > 0

    Heading {
        font.pixelSize: Theme.px(14)
        text: list.title
        width: list.width
    }
    Repeater {
        model: list.rows

        Row {
            id: row

            required property barRow modelData

            spacing: Theme.px(6)

            BodyText {
                font.pixelSize: Theme.px(12)
                text: row.modelData.label
                width: 0.45 * list.width
            }
            Rectangle {
                id: track

                color: Theme.card
                height: Theme.px(14)
                width: 0.25 * list.width

                Rectangle {
                    color: Theme.gold
                    height: track.height
                    width: row.modelData.share * track.width
                }
                Rectangle {
                    color: Theme.ink
                    height: 2
                    width: (row.modelData.high - row.modelData.low) * track.width
                    x: row.modelData.low * track.width
                    y: track.height / 2 - 1
                }
            }
            BodyText {
                color: list.marksNone && row.modelData.share === 0 ? Theme.accent : Theme.ink
                font.pixelSize: Theme.px(12)
                objectName: "bar-" + row.modelData.label
                text: row.modelData.figures
                width: 0.3 * list.width - 2 * row.spacing
            }
        }
    }
}
