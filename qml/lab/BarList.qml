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

            required property string figures
            required property real high
            required property string label
            required property real low
            required property real share

            spacing: Theme.px(6)

            Words {
                font.pixelSize: Theme.px(12)
                text: row.label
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
                    width: row.share * track.width
                }
                Rectangle {
                    color: Theme.ink
                    height: 2
                    width: (row.high - row.low) * track.width
                    x: row.low * track.width
                    y: track.height / 2 - 1
                }
            }
            Words {
                color: list.marksNone && row.share === 0 ? Theme.accent : Theme.ink
                font.pixelSize: Theme.px(12)
                objectName: "bar-" + row.label
                text: row.figures
                width: 0.3 * list.width - 2 * row.spacing
            }
        }
    }
}
