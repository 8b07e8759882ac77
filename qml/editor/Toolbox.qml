pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Panel {
    id: box

    required property Editor editor

    component Tool: Command {
        checked: box.editor.tool === objectName
        horizontalPadding: 2
        textSize: Theme.px(12)
        verticalPadding: Theme.px(4)
        width: Theme.px(99)

        onTriggered: box.editor.tool = objectName
    }
    component Stroke: Command {
        required property int shape

        checked: box.editor.shape === shape
        horizontalPadding: 2
        textSize: Theme.px(12)
        verticalPadding: Theme.px(4)
        width: Theme.px(65)

        onTriggered: box.editor.shape = shape
    }
    component Tools: Grid {
        property alias model: tiles.model

        columns: 4
        spacing: Theme.px(3)

        Repeater {
            id: tiles

            Push {
                id: tile

                required property string name
                required property string subject
                required property string tool

                checked: box.editor.tool === tool
                height: Theme.px(38)
                horizontalPadding: Theme.px(3)
                objectName: tool
                tip: name
                verticalPadding: Theme.px(3)
                width: Theme.px(48)

                contentItem: Picture {
                    subject: tile.subject
                }

                onClicked: box.editor.tool = tool
            }
        }
    }

    spacing: Theme.px(6)

    Grid {
        columns: 2
        spacing: Theme.px(3)

        Tool {
            keys: "S"
            objectName: "select"
            text: qsTr("Select")
        }
        Tool {
            keys: "E"
            objectName: "erase"
            text: qsTr("Erase")
        }
        Tool {
            keys: "I"
            objectName: "picker"
            text: qsTr("Pick")
        }
        Tool {
            keys: "H"
            objectName: "pan"
            text: qsTr("Pan")
        }
    }
    Grid {
        columns: 3
        spacing: Theme.px(3)

        Stroke {
            keys: "B"
            shape: Editor.Brush
            text: qsTr("Brush")
        }
        Stroke {
            keys: "L"
            shape: Editor.Line
            text: qsTr("Line")
        }
        Stroke {
            keys: "F"
            shape: Editor.Fill
            text: qsTr("Fill")
        }
    }
    Heading {
        Layout.topMargin: Theme.px(4)
        text: qsTr("Terrain")
    }
    Tools {
        model: box.editor.terrainTools
    }
    Heading {
        Layout.topMargin: Theme.px(4)
        text: qsTr("Units and leaders")
    }
    Repeater {
        model: box.editor.armyNames

        Push {
            required property int index
            required property string modelData

            Layout.fillWidth: true
            checked: box.editor.army === index
            objectName: "army-" + index
            text: modelData
            verticalPadding: Theme.px(5)
            wraps: true

            onClicked: box.editor.army = index
        }
    }
    Tools {
        model: box.editor.unitTools
    }
}
