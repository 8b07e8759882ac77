import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

ApplicationWindow {
    id: window

    required property Studio studio

    color: Theme.desk
    font.pixelSize: Theme.px(13)
    height: 800
    minimumHeight: 640
    minimumWidth: 1100
    palette.base: Theme.card
    palette.button: Theme.card
    palette.buttonText: Theme.ink
    palette.highlight: Theme.accent
    palette.highlightedText: Theme.card
    palette.placeholderText: "#9a8f7c"
    palette.text: Theme.ink
    palette.window: Theme.panel
    palette.windowText: Theme.ink
    title: studio.document.loaded ? qsTr("%1 – Acies").arg(studio.document.title) : qsTr("Acies")
    visible: true
    width: 1366

    header: TopBar {
        studio: window.studio
    }

    onClosing: close => {
        // A field that is being typed in gives up its text first.
        window.contentItem.forceActiveFocus();
        close.accepted = window.studio.mayQuit();
    }

    Binding {
        property: "zoom"
        target: Theme
        value: Math.max(1, Math.round(4 * Math.min(window.width / 1920, window.height / 1080)) / 4)
    }
    StackLayout {
        id: rooms

        anchors.fill: parent
        currentIndex: window.studio.room

        LibraryRoom {
            studio: window.studio
        }
        EditorRoom {
            studio: window.studio
        }
        RefereeRoom {
            studio: window.studio
        }
        PrintRoom {
            studio: window.studio
        }
    }
    DropArea {
        anchors.fill: parent

        onDropped: drop => {
            if (drop.hasUrls)
                window.studio.openUrl(drop.urls[0]);
        }
    }
    MapImportSheet {
        mapImport: window.studio.mapImport
    }
    Notices {
        anchors.fill: parent
        studio: window.studio
    }
}
