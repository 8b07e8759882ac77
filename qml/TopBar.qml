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
    // Several tables, or a narrow window, need the room of the heading and of the longer labels for the tabs.
    readonly property bool crowded: refereeing && (workspace.tables.rows.count > 1 || tried || narrow)
    readonly property bool narrow: width < Theme.px(1240)
    readonly property FileMenu fileMenu: files
    // Where a room puts menus of its own.
    readonly property Item menuPlace: ownMenus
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
    implicitHeight: Theme.px(40)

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
            visible: !bar.crowded
        }
        Repeater {
            model: bar.workspace.campaign.active ? 6 : 5

            Action {
                required property int index

                checked: bar.workspace.room === index
                enabled: index !== Workspace.InEditor || bar.workspace.document.loaded
                keys: "Ctrl+" + (index + 1)
                objectName: "room-" + index
                text: [qsTr("Library"), qsTr("Editor"), qsTr("Referee"), qsTr("Print"), qsTr("Club"), qsTr("Campaign")][index]

                onActed: bar.workspace.room = index
            }
        }
        Rectangle {
            Layout.leftMargin: Theme.px(4)
            Layout.rightMargin: Theme.px(4)
            color: "#7d7061"
            implicitHeight: Theme.px(20)
            implicitWidth: 1
        }
        Row {
            FileMenu {
                id: files

                glyph: bar.refereeing ? "folder_open" : ""
                text: bar.refereeing ? "" : qsTr("File")
                tip: bar.refereeing ? qsTr("File") : ""
                workspace: bar.workspace
            }
            Row {
                id: ownMenus
            }
            HelpMenu {
                glyph: bar.refereeing ? "help_outline" : ""
                text: bar.refereeing ? "" : qsTr("Help")
                tip: bar.refereeing ? qsTr("Help") : ""
                workspace: bar.workspace
            }
        }
        BodyText {
            color: "#d6c9ab"
            elide: Text.ElideRight
            font.family: Theme.serif
            font.pixelSize: Theme.px(17)
            font.preferShaping: true
            horizontalAlignment: Text.AlignHCenter
            // The editor has tabs for that.
            text: bar.editing ? "" : bar.workspace.document.modified ? qsTr("%1 (not saved)").arg(bar.workspace.document.title) : bar.workspace.document.title
            visible: !bar.refereeing
            wrapMode: Text.NoWrap
        }
        TableTabBar {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.gap
            crowded: bar.crowded
            visible: bar.refereeing
            workspace: bar.workspace
        }
        Action {
            enabled: bar.referee.canUndo
            keys: "Ctrl+Z"
            glyph: "undo"
            objectName: "undo"
            title: qsTr("Undo")
            visible: bar.refereeing

            onActed: bar.referee.undo()
        }
        Action {
            enabled: bar.referee.canRedo
            keys: "Ctrl+Shift+Z"
            glyph: "redo"
            title: qsTr("Redo")
            visible: bar.refereeing

            onActed: bar.referee.redo()
        }
        Action {
            glyph: bar.editing ? "play_arrow" : ""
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
            readonly property bool listens: bar.workspace.phones.address !== ""

            checked: listens
            glyph: listens ? "wifi_tethering" : "smartphone"
            objectName: "phones"
            text: bar.crowded ? "" : title
            tip: listens ? qsTr("Acies is listening on %1.").arg(bar.workspace.phones.address) : title
            title: listens ? qsTr("Phones on") : qsTr("Phones…")
            visible: listens || bar.refereeing || bar.workspace.room === Workspace.InClub

            onActed: bar.workspace.phones.show()
        }
        Action {
            glyph: "menu"
            key: bar.narrow ? "" : "?"
            objectName: "commands"
            text: bar.narrow ? "" : title
            tip: bar.narrow ? title : ""
            title: qsTr("Commands")
            visible: bar.refereeing

            onActed: bar.workspace.tables.commands.run("help")
        }
        Action {
            keys: "Ctrl+,"
            objectName: "preferences"
            glyph: "settings"
            tip: qsTr("Language, theme and text size (Ctrl+,)")

            onActed: bar.askedForPreferences()
        }
    }
}
