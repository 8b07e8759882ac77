pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Panel {
    id: box

    required property Editor editor

    component Tool: Command {
        checked: box.editor.canvas.tool === objectName
        horizontalPadding: 2
        textSize: Theme.px(12)
        verticalPadding: Theme.px(4)
        width: Theme.px(99)

        onTriggered: box.editor.canvas.tool = objectName
    }
    component Stroke: Command {
        required property int shape

        checked: box.editor.canvas.shape === shape
        horizontalPadding: 2
        textSize: Theme.px(12)
        verticalPadding: Theme.px(4)
        width: Theme.px(65)

        onTriggered: box.editor.canvas.shape = shape
    }
    component Tools: Grid {
        property alias model: tiles.model

        columns: 4
        spacing: Theme.px(3)

        Repeater {
            id: tiles

            ActionButton {
                id: tile

                required property toolRow modelData

                checked: box.editor.canvas.tool === modelData.tool
                height: Theme.px(38)
                horizontalPadding: Theme.px(3)
                objectName: modelData.tool
                tip: modelData.name
                verticalPadding: Theme.px(3)
                width: Theme.px(48)

                contentItem: Picture {
                    subject: tile.modelData.subject
                }

                onClicked: box.editor.canvas.tool = modelData.tool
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
            shape: MapCanvas.Brush
            text: qsTr("Brush")
        }
        Stroke {
            keys: "L"
            shape: MapCanvas.Line
            text: qsTr("Line")
        }
        Stroke {
            keys: "F"
            shape: MapCanvas.Fill
            text: qsTr("Fill")
        }
    }
    Heading {
        Layout.topMargin: Theme.px(4)
        text: qsTr("Terrain")
    }
    Tools {
        model: box.editor.tools.terrain
    }
    Heading {
        Layout.topMargin: Theme.px(4)
        text: qsTr("Units and leaders")
    }
    Repeater {
        model: box.editor.armyNames

        ActionButton {
            required property int index
            required property string modelData

            Layout.fillWidth: true
            checked: box.editor.canvas.army === index
            objectName: "army-" + index
            text: modelData
            verticalPadding: Theme.px(5)
            wraps: true

            onClicked: box.editor.canvas.army = index
        }
    }
    Tools {
        model: box.editor.tools.units
    }
}
