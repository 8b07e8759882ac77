pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// The terrain and the units to paint with, by name.
ColumnBox {
    id: view

    required property Editor editor

    signal picked

    component Choices: Grid {
        id: grid

        property alias model: tiles.model

        Layout.fillWidth: true
        columns: 2

        Repeater {
            id: tiles

            ActionButton {
                id: tile

                required property toolRow modelData

                alignment: Text.AlignLeft
                checked: view.editor.canvas.tool === modelData.tool
                height: Theme.px(32)
                leftPadding: Theme.px(38)
                objectName: modelData.tool
                plain: !hovered
                rightPadding: 2
                text: modelData.name
                textSize: Theme.px(12)
                verticalPadding: 0
                width: Math.floor(view.width / 2)
                wraps: true

                onClicked: {
                    view.editor.canvas.tool = modelData.tool;
                    view.picked();
                }

                Picture {
                    height: Theme.px(30)
                    subject: tile.modelData.subject
                    width: Theme.px(32)
                    x: 2
                    y: 1
                }
            }
        }
    }

    spacing: Theme.px(4)

    TextField {
        Accessible.name: placeholderText
        Layout.fillWidth: true
        objectName: "palette-search"
        placeholderText: qsTr("Search terrain and units")
        selectByMouse: true
        text: view.editor.tools.search

        onAccepted: {
            view.editor.tools.useFirst();
            view.editor.tools.search = "";
            view.picked();
        }
        onTextEdited: view.editor.tools.search = text
    }
    BodyText {
        color: Theme.faint
        text: qsTr("No terrain or unit has that name.")
        visible: view.editor.tools.terrain.count + view.editor.tools.units.count === 0
    }
    FoldHeading {
        id: terrain

        objectName: "fold-terrain"
        text: qsTr("Terrain")
        visible: view.editor.tools.terrain.count > 0
    }
    Choices {
        model: view.editor.tools.terrain
        visible: terrain.visible && (terrain.open || view.editor.tools.search !== "")
    }
    FoldHeading {
        id: units

        objectName: "fold-units"
        text: qsTr("Units and leaders")
        visible: view.editor.tools.units.count > 0
    }
    Row {
        spacing: 2
        visible: pieces.visible

        Repeater {
            model: view.editor.armyNames

            ActionButton {
                required property int index
                required property string modelData

                checked: view.editor.canvas.army === index
                horizontalPadding: Theme.px(4)
                objectName: "army-" + index
                text: modelData
                textSize: Theme.px(12)
                tip: text
                verticalPadding: Theme.px(5)
                width: Math.floor(view.width / 2) - 1

                onClicked: view.editor.canvas.army = index
            }
        }
    }
    Choices {
        id: pieces

        model: view.editor.tools.units
        visible: units.visible && (units.open || view.editor.tools.search !== "")
    }
}
