import QtQuick
import QtQuick.Layouts
import Acies

FocusScope {
    id: room

    required property Studio studio
    readonly property Tables tables: studio.tables
    readonly property Referee referee: tables.referee
    readonly property bool quick: tables.current < 0

    function takeKeys() {
        if (visible)
            keys.forceActiveFocus();
    }

    Component.onCompleted: takeKeys()
    Keys.onPressed: event => {
        event.accepted = room.referee.pressKey(event.key, event.text, event.modifiers);
        // A button that was reached by Tab would otherwise keep Space for itself.
        if (event.accepted)
            takeKeys();
    }
    onRefereeChanged: takeKeys()
    onVisibleChanged: takeKeys()

    Item {
        id: keys

        focus: true
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        TableBar {
            Layout.fillWidth: true
            studio: room.studio

            onAskedForReport: report.open()
        }
        RowLayout {
            spacing: 0

            QuickForm {
                Layout.fillHeight: true
                Layout.fillWidth: true
                studio: room.studio
                visible: room.quick
            }
            ColumnLayout {
                spacing: 0
                visible: !room.quick

                ScoreBar {
                    Layout.fillWidth: true
                    referee: room.referee
                }
                Board {
                    id: board

                    Layout.fillHeight: true
                    Layout.fillWidth: true
                    Layout.margins: 4
                    objectName: "referee-board"
                    source: room.referee
                    turned: room.referee.turned
                }
                BoardBar {
                    Layout.fillWidth: true
                    board: board
                    referee: room.referee
                }
            }
            ColumnLayout {
                Layout.fillWidth: false
                Layout.preferredWidth: room.quick ? 480 : 400
                spacing: 0

                PromptView {
                    Layout.fillWidth: true
                    Layout.preferredHeight: Math.round(Math.min(implicitHeight, room.height * (room.referee.briefing.instructions === "" ? 0.8 : 0.64)))
                    referee: room.referee
                    studio: room.studio

                    onAskedForReport: report.open()
                    onExplained: (rule, text, chart) => explanation.show(rule, text, chart)
                }
                LogView {
                    Layout.fillHeight: true
                    Layout.fillWidth: true
                    active: room.referee.active
                    briefing: room.referee.briefing
                    charts: room.tables.charts

                    onExplained: (rule, text, chart) => explanation.show(rule, text, chart)
                }
            }
        }
    }
    RuleSheet {
        id: explanation

        charts: room.tables.charts
    }
    ChartSheet {
        book: room.tables.charts
    }
    ReportSheet {
        id: report

        studio: room.studio
    }
}
