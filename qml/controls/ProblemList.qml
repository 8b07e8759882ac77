pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Acies

Rectangle {
    id: strip

    required property RowModel problems

    signal picked(int row)

    color: Theme.accentWash
    implicitHeight: Math.min(Theme.px(100), view.contentHeight + 2 * Theme.gap)
    objectName: "problems"
    visible: problems.count > 0

    ListView {
        id: view

        anchors.fill: parent
        anchors.margins: Theme.gap
        clip: true
        model: strip.problems
        spacing: Theme.px(5)

        ScrollBar.vertical: ScrollBar {}
        delegate: BodyText {
            id: entry

            required property int index
            required property problemRow modelData

            color: modelData.isError ? Theme.accent : Theme.ink
            objectName: "problem-" + index
            text: modelData.line
            width: ListView.view.width

            HoverHandler {
                cursorShape: Qt.PointingHandCursor
            }
            TapHandler {
                onTapped: strip.picked(entry.index)
            }
        }
    }
}
