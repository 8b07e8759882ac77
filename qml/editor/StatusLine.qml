pragma ComponentBehavior: Bound
import QtQuick
import Acies

// What is under the pointer, what the tool does, and the first problem. Its height is fixed, so that the map never jumps.
Rectangle {
    id: status

    required property Document document
    required property Editor editor
    property bool listsAll: false

    component Line: BodyText {
        elide: Text.ElideRight
        font.pixelSize: Theme.px(12)
        wrapMode: Text.NoWrap
    }

    color: Theme.bar
    implicitHeight: Theme.px(44)

    ColumnBox {
        anchors.left: parent.left
        anchors.margins: Theme.gap
        anchors.right: problems.visible ? problems.left : parent.right
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2

        Line {
            color: Theme.bright
            objectName: "pointed-at"
            text: status.editor.canvas.pointedAt
        }
        Line {
            color: "#d6c9ab"
            text: status.editor.canvas.hint
        }
    }
    Row {
        id: problems

        anchors.right: parent.right
        objectName: "problems"
        visible: status.document.problems.count > 0

        ListView {
            clip: true
            height: status.height
            interactive: false
            model: status.document.problems
            width: 0.36 * status.width

            delegate: ProblemLine {
                height: status.height
                maximumLines: 2
                objectName: index === 0 ? "first-problem" : ""
                visible: index === 0
                width: ListView.view.width

                onClicked: status.editor.showProblem(0)
            }
        }
        ActionButton {
            checked: status.listsAll
            dark: true
            glyph: status.listsAll ? "expand_more" : "expand_less"
            height: status.height
            objectName: "all-problems"
            text: qsTr("%n problem(s)", "", status.document.problems.count)

            onClicked: status.listsAll = !status.listsAll
        }
    }
}
