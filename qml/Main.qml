pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Acies

ApplicationWindow {
    id: window

    required property Workspace workspace
    readonly property Preferences preferences: workspace.preferences
    readonly property real wantedZoom: preferences.textSize / 100 * Math.max(1, Math.round(4 * Math.min(width / 1920, height / 1080)) / 4)

    color: Theme.desk
    font.family: "Inter"
    font.pixelSize: Theme.px(13)
    height: preferences.frame.height
    minimumHeight: 640
    minimumWidth: 1100
    palette.base: Theme.card
    palette.button: Theme.card
    palette.buttonText: Theme.ink
    palette.disabled.text: Theme.line
    palette.highlight: Theme.dark ? Theme.gold : Theme.fill
    palette.highlightedText: Theme.dark ? Theme.bar : Theme.bright
    palette.placeholderText: Theme.faint
    palette.text: Theme.ink
    palette.toolTipBase: Theme.goldWash
    palette.toolTipText: Theme.ink
    palette.window: Theme.panel
    palette.windowText: Theme.ink
    title: workspace.document.loaded ? qsTr("%1 – Acies").arg(workspace.document.title) : qsTr("Acies")
    width: preferences.frame.width

    header: TopBar {
        workspace: window.workspace

        onAskedForPreferences: preferencesSheet.open()
    }

    Component.onCompleted: {
        x = preferences.frame.x;
        y = preferences.frame.y;
        if (preferences.maximized)
            showMaximized();
        else
            show();
    }
    onClosing: close => {
        // A field that is being typed in gives up its text first.
        window.contentItem.forceActiveFocus();
        window.preferences.keepFrame(Qt.rect(window.x, window.y, window.width, window.height), window.visibility === Window.Maximized);
        close.accepted = window.workspace.mayQuit();
    }

    Binding {
        property: "zoom"
        target: Theme
        value: Math.min(window.wantedZoom, Math.max(1, Math.min(window.width / 1280, window.height / 680)))
    }
    Binding {
        property: "readingZoom"
        target: Theme
        value: window.wantedZoom
    }
    Binding {
        property: "dark"
        target: Theme
        value: window.preferences.dark
    }
    Shortcut {
        sequence: "Ctrl+K"

        onActivated: window.workspace.showQuickRuling()
    }
    Repeater {
        model: window.workspace.roomFiles

        Deferred {
            required property int index
            required property string modelData

            anchors.fill: parent
            file: Qt.resolvedUrl(modelData)
            values: ({
                    workspace: window.workspace
                })
            visible: window.workspace.room === index
            wanted: visible
        }
    }
    DropArea {
        anchors.fill: parent

        onDropped: drop => {
            // A field that is being typed in gives up its text first.
            forceActiveFocus();
            if (drop.hasUrls)
                window.workspace.openUrl(drop.urls[0]);
        }
    }
    Deferred {
        file: Qt.resolvedUrl("editor/MapImportSheet.qml")
        values: ({
                mapImport: window.workspace.scenarioFiles.mapImport
            })
        wanted: window.workspace.scenarioFiles.mapImport.pending
    }
    Deferred {
        id: phonesSheet

        file: Qt.resolvedUrl("club/PhonesSheet.qml")
        values: ({
                phones: window.workspace.phones
            })
    }
    Connections {
        function onAboutToShow() {
            phonesSheet.open();
        }

        target: window.workspace.phones
    }
    Deferred {
        id: preferencesSheet

        file: Qt.resolvedUrl("PreferencesSheet.qml")
        values: ({
                preferences: window.preferences
            })
    }
    Notices {
        anchors.fill: parent
        workspace: window.workspace
    }
}
