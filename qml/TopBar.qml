pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Rectangle {
    id: bar

    required property Studio studio
    readonly property bool editing: studio.room === Studio.InEditor
    readonly property bool refereeing: studio.room === Studio.InReferee

    // A field that is being typed in gives up its text before the command acts.
    component Command: Push {
        id: command

        property string keys

        signal triggered

        function trigger() {
            if (bar.editing)
                bar.forceActiveFocus();
            command.triggered();
        }

        dark: true
        tip: keys === "" ? "" : qsTr("%1 (%2)").arg(text).arg(shortcut.nativeText)

        onClicked: trigger()

        Shortcut {
            id: shortcut

            enabled: command.visible && command.enabled
            sequence: command.keys

            onActivated: command.trigger()
        }
    }

    color: Theme.bar
    implicitHeight: 46

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 16
        anchors.rightMargin: Theme.gap
        spacing: 4

        Heading {
            Layout.fillWidth: false
            Layout.rightMargin: 14
            color: Theme.gold
            font.letterSpacing: 3
            font.pixelSize: 20
            text: qsTr("ACIES")
        }
        Repeater {
            model: [qsTr("Library"), qsTr("Edit"), qsTr("Referee"), qsTr("Print")]

            Command {
                required property int index
                required property string modelData

                checked: bar.studio.room === index
                enabled: index === Studio.InLibrary || bar.studio.document.loaded || (index === Studio.InReferee && bar.studio.referee.active)
                keys: "Ctrl+" + (index + 1)
                objectName: "room-" + index
                text: modelData

                onTriggered: bar.studio.room = index
            }
        }
        Words {
            color: Theme.line
            elide: Text.ElideRight
            font.family: Theme.serif
            font.pixelSize: 15
            horizontalAlignment: Text.AlignHCenter
            text: {
                if (bar.refereeing && bar.studio.referee.active)
                    return bar.studio.referee.briefing.title;
                return bar.studio.document.modified ? qsTr("%1 (not saved)").arg(bar.studio.document.title) : bar.studio.document.title;
            }
            wrapMode: Text.NoWrap
        }
        Command {
            enabled: bar.editing ? bar.studio.document.canUndo : bar.studio.referee.canUndo
            keys: "Ctrl+Z"
            text: qsTr("Undo")
            visible: bar.editing || bar.refereeing

            onTriggered: bar.editing ? bar.studio.document.undo() : bar.studio.referee.undo()
        }
        Command {
            Layout.rightMargin: 14
            enabled: bar.editing ? bar.studio.document.canRedo : bar.studio.referee.canRedo
            keys: "Ctrl+Shift+Z"
            text: qsTr("Redo")
            visible: bar.editing || bar.refereeing

            onTriggered: bar.editing ? bar.studio.document.redo() : bar.studio.referee.redo()
        }
        Command {
            keys: "Ctrl+N"
            objectName: "new"
            text: qsTr("New")
            visible: !bar.refereeing

            onTriggered: bar.studio.newScenario()
        }
        Command {
            keys: "Ctrl+O"
            text: qsTr("Open…")

            onTriggered: bar.studio.chooseFile()
        }
        Command {
            keys: "Ctrl+S"
            text: qsTr("Save")
            visible: bar.studio.document.loaded && !bar.refereeing

            onTriggered: bar.studio.save()
        }
        Command {
            keys: "Ctrl+Shift+S"
            text: qsTr("Save as…")
            visible: bar.editing

            onTriggered: bar.studio.saveAs()
        }
        Command {
            objectName: "save-battle"
            text: qsTr("Save a copy…")
            visible: bar.refereeing && bar.studio.referee.active

            onTriggered: bar.studio.saveBattleAs()
        }
    }
}
