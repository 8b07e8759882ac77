pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Acies

Rectangle {
    id: strip

    required property RowModel problems

    signal picked(int row)

    color: Theme.line
    implicitHeight: Math.min(Theme.px(180), view.contentHeight)

    ListView {
        id: view

        anchors.fill: parent
        clip: true
        model: strip.problems
        spacing: 1

        ScrollBar.vertical: ScrollBar {}
        delegate: ProblemLine {
            objectName: "problem-" + index
            width: ListView.view.width

            onClicked: strip.picked(index)
        }
    }
}
