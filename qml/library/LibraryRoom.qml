pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Panel {
    id: room

    required property Workspace workspace
    readonly property BattleSearch search: workspace.library.search

    spacing: Theme.gap + 2

    Heading {
        font.pixelSize: Theme.px(18)
        text: qsTr("Where you left off")
        visible: room.workspace.library.unfinished.count > 0
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap
        visible: room.workspace.library.unfinished.count > 0

        Repeater {
            model: room.workspace.library.unfinished

            ActionButton {
                required property int index
                required property fileRow modelData

                objectName: "unfinished-" + index
                text: modelData.label

                onClicked: room.workspace.open(modelData.path)
            }
        }
        ActionButton {
            objectName: "older-battles"
            text: qsTr("Show all older battles (%1)").arg(room.workspace.library.olderBattles)
            visible: room.workspace.library.olderBattles > 0

            onClicked: room.workspace.library.showOlderBattles()
        }
    }
    RowBox {
        Heading {
            font.pixelSize: Theme.px(18)
            text: qsTr("Battles")
        }
        ActionButton {
            glyph: "school"
            objectName: "first-combat"
            strong: room.workspace.library.unfinished.count === 0
            text: qsTr("New here? Referee your first combat in five minutes")

            onClicked: room.workspace.showFirstCombat()
        }
    }
    SearchBar {
        search: room.search
    }
    Flow {
        id: shelf

        readonly property int columns: Math.max(1, Math.floor((width + spacing) / Theme.px(390)))

        Layout.fillWidth: true
        spacing: Theme.px(14)

        Repeater {
            model: room.search.rows

            BattleCard {
                workspace: room.workspace
                width: Math.floor((shelf.width + shelf.spacing) / shelf.columns - shelf.spacing)
            }
        }
    }
    ActionButton {
        Layout.alignment: Qt.AlignHCenter
        objectName: "more-battles"
        text: qsTr("Show more (%1)").arg(room.search.more)
        visible: room.search.more > 0

        onClicked: room.search.showMore()
    }
}
