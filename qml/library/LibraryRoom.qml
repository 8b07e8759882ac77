pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Panel {
    id: room

    required property Studio studio

    spacing: Theme.gap + 2

    Heading {
        font.pixelSize: Theme.px(18)
        text: qsTr("Where you left off")
        visible: room.studio.library.unfinished.count > 0
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap
        visible: room.studio.library.unfinished.count > 0

        Repeater {
            model: room.studio.library.unfinished

            Push {
                required property int index
                required property string label
                required property string path

                objectName: "unfinished-" + index
                text: label

                onClicked: room.studio.open(path)
            }
        }
    }
    Heading {
        font.pixelSize: Theme.px(18)
        text: qsTr("Battles")
    }
    Flow {
        id: shelf

        readonly property int columns: Math.max(1, Math.floor((width + spacing) / Theme.px(390)))

        Layout.fillWidth: true
        spacing: Theme.px(14)

        Repeater {
            model: room.studio.library.scenarios

            BattleCard {
                studio: room.studio
                width: Math.floor((shelf.width + shelf.spacing) / shelf.columns - shelf.spacing)
            }
        }
    }
}
