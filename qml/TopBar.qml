pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Rectangle {
    id: bar

    required property Workspace workspace
    readonly property Referee referee: workspace.tables.referee
    readonly property bool editing: workspace.room === Workspace.InEditor
    readonly property bool refereeing: workspace.room === Workspace.InReferee
    property bool tried: false

    signal askedForPreferences

    // A field that is being typed in gives up its text before the command acts.
    component Action: Command {
        signal acted

        dark: true

        onTriggered: {
            if (bar.editing)
                bar.forceActiveFocus();
            acted();
        }
    }

    color: Theme.bar
    implicitHeight: Theme.px(46)

    onRefereeingChanged: tried = false

    RowBox {
        anchors.fill: parent
        anchors.leftMargin: Theme.px(16)
        anchors.rightMargin: Theme.gap
        spacing: Theme.px(4)

        Heading {
            Layout.fillWidth: false
            Layout.rightMargin: Theme.px(14)
            color: Theme.gold
            font.letterSpacing: Theme.px(3)
            font.pixelSize: Theme.px(20)
            text: qsTr("ACIES")
        }
        Repeater {
            model: 4

            Action {
                required property int index

                checked: bar.workspace.room === index
                enabled: index !== Workspace.InEditor || bar.workspace.document.loaded
                keys: "Ctrl+" + (index + 1)
                objectName: "room-" + index
                text: [qsTr("Library"), qsTr("Edit"), qsTr("Referee"), qsTr("Print")][index]

                onActed: bar.workspace.room = index
            }
        }
        BodyText {
            color: "#d6c9ab"
            elide: Text.ElideRight
            font.family: Theme.serif
            font.pixelSize: Theme.px(15)
            horizontalAlignment: Text.AlignHCenter
            text: {
                if (bar.refereeing && bar.referee.active)
                    return bar.referee.briefing.title;
                return bar.workspace.document.modified ? qsTr("%1 (not saved)").arg(bar.workspace.document.title) : bar.workspace.document.title;
            }
            wrapMode: Text.NoWrap
        }
        Action {
            enabled: bar.editing ? bar.workspace.document.canUndo : bar.referee.canUndo
            keys: "Ctrl+Z"
            text: qsTr("Undo")
            visible: bar.editing || bar.refereeing

            onActed: bar.editing ? bar.workspace.document.undo() : bar.referee.undo()
        }
        Action {
            Layout.rightMargin: Theme.px(14)
            enabled: bar.editing ? bar.workspace.document.canRedo : bar.referee.canRedo
            keys: "Ctrl+Shift+Z"
            text: qsTr("Redo")
            visible: bar.editing || bar.refereeing

            onActed: bar.editing ? bar.workspace.document.redo() : bar.referee.redo()
        }
        Action {
            keys: "F5"
            objectName: "try"
            text: bar.editing ? qsTr("Try it") : qsTr("Back to editing")
            visible: bar.editing || bar.refereeing && bar.tried

            onActed: {
                const trying = bar.editing;
                bar.workspace.tryIt();
                bar.tried = trying;
            }
        }
        Action {
            keys: "Ctrl+N"
            objectName: "new"
            text: qsTr("New")
            visible: !bar.refereeing

            onActed: bar.workspace.scenarioFiles.newScenario("standard")
        }
        Action {
            objectName: "new-gboh"
            text: qsTr("New GBoH")
            visible: !bar.refereeing

            onActed: bar.workspace.scenarioFiles.newScenario("numbered")
        }
        Action {
            keys: "Ctrl+O"
            text: qsTr("Open…")

            onActed: bar.workspace.chooseFile()
        }
        Action {
            keys: "Ctrl+S"
            text: qsTr("Save")
            visible: bar.workspace.document.loaded && !bar.refereeing

            onActed: bar.workspace.scenarioFiles.save()
        }
        Action {
            keys: "Ctrl+Shift+S"
            text: qsTr("Save as…")
            visible: bar.editing

            onActed: bar.workspace.scenarioFiles.saveAs()
        }
        Action {
            objectName: "save-battle"
            text: qsTr("Save a copy…")
            visible: bar.refereeing && bar.workspace.tables.current >= 0

            onActed: bar.workspace.battleFiles.saveBattleAs()
        }
        Action {
            objectName: "save-corrections"
            text: qsTr("Save corrections…")
            tip: qsTr("Save a copy of the scenario with the ratings and ground that you have corrected")
            visible: bar.refereeing && bar.workspace.tables.current >= 0 && bar.referee.briefing.tenSided

            onActed: bar.workspace.battleFiles.saveCorrections()
        }
        Action {
            keys: "Ctrl+,"
            objectName: "preferences"
            text: "⚙"
            textSize: Theme.px(18)
            tip: qsTr("Language, theme and text size (Ctrl+,)")
            verticalPadding: Theme.px(4)

            onActed: bar.askedForPreferences()
        }
    }
}
