pragma ComponentBehavior: Bound
import QtQuick
import Acies

Column {
    id: plot

    required property RowModel rows
    required property string title

    component Figure: BodyText {
        font.pixelSize: Theme.px(10)
        horizontalAlignment: Text.AlignHCenter
        width: parent.width
        wrapMode: Text.NoWrap
    }

    Heading {
        font.pixelSize: Theme.px(14)
        text: plot.title
        width: plot.width
    }
    Row {
        Repeater {
            model: plot.rows

            Item {
                id: column

                required property barRow modelData

                height: Theme.px(70)
                width: plot.width / Math.max(6, plot.rows.count)

                Figure {
                    anchors.bottom: bar.top
                    color: Theme.faint
                    text: column.modelData.figures
                }
                Rectangle {
                    id: bar

                    anchors.bottom: foot.top
                    color: Theme.gold
                    height: column.modelData.share * Theme.px(40)
                    width: column.width - 2
                    x: 1
                }
                Figure {
                    id: foot

                    anchors.bottom: column.bottom
                    text: column.modelData.label
                }
            }
        }
    }
}
