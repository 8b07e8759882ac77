pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// A tab for the quick ruling and for each open battle, and what can be done with a whole battle.
Rectangle {
    id: bar

    required property Workspace workspace
    readonly property TableTabs tables: workspace.tables
    readonly property bool hasBattle: tables.current >= 0

    signal askedForReport

    component Action: Command {
        dark: true
        horizontalPadding: Theme.px(8)
        verticalPadding: Theme.px(6)
    }

    color: Theme.desk
    implicitHeight: Theme.px(36)

    Shortcut {
        enabled: bar.visible
        sequence: "Ctrl+Tab"

        onActivated: bar.tables.current = bar.tables.current + 1 < bar.tables.rows.count ? bar.tables.current + 1 : -1
    }
    RowBox {
        anchors.fill: parent
        anchors.leftMargin: Theme.px(6)
        anchors.rightMargin: Theme.px(6)
        spacing: 2

        Action {
            checked: !bar.hasBattle
            keys: "Ctrl+K"
            objectName: "quick"
            text: qsTr("Quick ruling")

            onTriggered: bar.workspace.showQuickRuling()
        }
        ListView {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(29)
            clip: true
            currentIndex: bar.tables.current
            highlightMoveDuration: 0
            model: bar.tables.rows
            orientation: ListView.Horizontal
            spacing: 2

            delegate: Action {
                required property int index
                required property labelRow modelData

                checked: bar.tables.current === index
                objectName: "table-" + index
                text: modelData.label

                onTriggered: bar.tables.current = index
            }
        }
        Action {
            keys: "Ctrl+L"
            objectName: "label-table"
            text: qsTr("Table…")
            visible: bar.hasBattle

            onTriggered: labels.open()
        }
        Picker {
            id: timeline

            dark: true
            horizontalPadding: Theme.px(8)
            objectName: "timeline"
            rows: bar.tables.referee.briefing.timeline
            text: qsTr("Timeline")
            tip: qsTr("Go to the start of any turn (Ctrl+T)")
            verticalPadding: Theme.px(6)
            visible: bar.hasBattle

            onPicked: row => bar.tables.referee.jumpTo(row)

            Shortcut {
                enabled: timeline.visible
                sequence: "Ctrl+T"

                onActivated: timeline.clicked()
            }
        }
        Action {
            keys: "Ctrl+H"
            objectName: "charts"
            text: qsTr("Charts")
            visible: bar.tables.referee.briefing.tenSided

            onTriggered: bar.tables.charts.open("")
        }
        Action {
            checked: tableDisplay.visible
            keys: "Ctrl+D"
            objectName: "display"
            text: qsTr("Display")
            visible: bar.hasBattle

            onTriggered: tableDisplay.toggle(bar.tables.referee)
        }
        Action {
            keys: "Ctrl+R"
            objectName: "report"
            text: qsTr("Report")
            visible: bar.hasBattle

            onTriggered: bar.askedForReport()
        }
        Action {
            keys: "Ctrl+B"
            objectName: "new-battle"
            text: qsTr("New battle…")
            visible: bar.hasBattle

            onTriggered: depths.open()
        }
    }
    DepthSheet {
        id: depths

        workspace: bar.workspace
    }
    LabelSheet {
        id: labels

        workspace: bar.workspace
    }
    TableDisplay {
        id: tableDisplay

        tables: bar.tables
    }
}
