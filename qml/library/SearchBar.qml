pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// Finds battles by their words, game, date and size, and names the folders that are searched.
Flow {
    id: bar

    required property BattleSearch search

    Layout.fillWidth: true
    spacing: Theme.px(6)

    TextField {
        id: words

        Accessible.name: placeholderText
        height: game.height
        objectName: "find-battle"
        placeholderText: qsTr("Find a battle, an army or a leader")
        selectByMouse: true
        width: Theme.px(330)

        Keys.onEscapePressed: clear()
        onTextChanged: bar.search.words = text
    }
    Shortcut {
        enabled: bar.visible
        sequence: "Ctrl+F"

        onActivated: words.forceActiveFocus()
    }
    Picker {
        id: game

        objectName: "filter-game"
        rows: bar.search.games
        text: bar.search.chosen[0]

        onPicked: row => bar.search.pickGame(row)
    }
    Picker {
        objectName: "filter-date"
        rows: bar.search.dates
        text: bar.search.chosen[1]

        onPicked: row => bar.search.pickDate(row)
    }
    Picker {
        objectName: "filter-size"
        rows: bar.search.sizes
        text: bar.search.chosen[2]

        onPicked: row => bar.search.pickSize(row)
    }
    ActionButton {
        glyph: "create_new_folder"
        objectName: "add-folder"
        text: qsTr("Add a folder…")

        onClicked: bar.search.addFolder()
    }
    Repeater {
        model: bar.search.folders

        ActionButton {
            required property int index
            required property fileRow modelData

            glyph: "close"
            objectName: "folder-" + index
            text: modelData.label
            tip: qsTr("Stop listing %1. Its files stay as they are.").arg(modelData.path)

            onClicked: bar.search.removeFolder(index)
        }
    }
    BodyText {
        color: Theme.faint
        height: game.height
        leftPadding: Theme.gap
        objectName: "battles-found"
        text: bar.search.status
        verticalAlignment: Text.AlignVCenter
    }
}
