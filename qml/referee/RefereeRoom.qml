import QtQuick
import QtQuick.Layouts
import Acies

FocusScope {
    id: room

    required property Studio studio
    readonly property Referee referee: studio.referee

    Keys.onPressed: event => event.accepted = !(event.modifiers & Qt.ControlModifier) && room.referee.pressKey(event.key, event.text)
    onVisibleChanged: {
        if (visible)
            forceActiveFocus();
    }
    Component.onCompleted: {
        if (visible)
            forceActiveFocus();
    }

    Unplayable {
        anchors.fill: parent
        document: room.studio.document
        visible: !room.referee.active
    }
    RowLayout {
        anchors.fill: parent
        spacing: 0
        visible: room.referee.active

        ColumnLayout {
            spacing: 0

            ScoreBar {
                Layout.fillWidth: true
                studio: room.studio
            }
            BoardView {
                Accessible.name: qsTr("Map")
                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.margins: Theme.gap
                objectName: "referee-board"
                source: room.referee
            }
            PieceBar {
                Layout.fillWidth: true
                referee: room.referee
            }
        }
        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 390
            spacing: 0

            PromptView {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.round(Math.min(implicitHeight, room.height * 0.68))
                referee: room.referee
            }
            LogView {
                Layout.fillHeight: true
                Layout.fillWidth: true
                briefing: room.referee.briefing
            }
        }
    }
}
