pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Panel {
    id: box

    required property Editor editor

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
                height: Theme.px(46)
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

    RowLayout {
        Push {
            Layout.fillWidth: true
            checked: box.editor.tool === "select"
            objectName: "select"
            text: qsTr("Select")

            onClicked: box.editor.tool = "select"
        }
        Push {
            Layout.fillWidth: true
            checked: box.editor.tool === "erase"
            objectName: "erase"
            text: qsTr("Erase")

            onClicked: box.editor.tool = "erase"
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

            onClicked: box.editor.army = index
        }
    }
    Tools {
        model: box.editor.unitTools
    }
}
