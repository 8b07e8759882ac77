pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

// A tab for the quick ruling, and one for each open battle.
RowBox {
    id: bar

    required property Workspace workspace
    required property bool crowded
    readonly property TableTabs tables: workspace.tables

    spacing: 2

    PlaceTab {
        current: bar.tables.current < 0
        glyph: "bolt"
        objectName: "quick"
        text: qsTr("Quick ruling")
        tip: bar.tables.commands.tips[objectName] ?? ""

        onClicked: bar.workspace.showQuickRuling()
    }
    ListView {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(30)
        clip: true
        currentIndex: bar.tables.current
        highlightMoveDuration: 0
        model: bar.tables.rows
        orientation: ListView.Horizontal
        spacing: 2

        delegate: PlaceTab {
            required property int index
            required property labelRow modelData

            current: bar.tables.current === index
            objectName: "table-" + index
            text: modelData.label
            tip: text
            width: Math.min(naturalWidth, Theme.px(bar.crowded ? 190 : 260))

            onClicked: bar.tables.current = index
        }
    }
    ActionButton {
        dark: true
        glyph: "add"
        objectName: "new-battle"
        text: bar.crowded ? "" : qsTr("New battle…")
        tip: bar.tables.commands.tips[objectName] ?? ""
        visible: bar.tables.current >= 0

        onClicked: bar.tables.commands.run("new-battle")
    }
}
