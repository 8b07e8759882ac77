pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Acies

// The words that a field or a blank can take, each under its name.
Popup {
    id: list

    required property var words
    required property var names
    property var chosen: []

    signal picked(string word)

    focus: true
    height: Math.min(Theme.px(380), view.contentHeight + 2 * padding)
    margins: Theme.gap
    padding: Theme.px(4)
    width: Theme.px(250)

    ListView {
        id: view

        anchors.fill: parent
        clip: true
        focus: true
        highlightMoveDuration: 0
        model: list.visible ? list.words.length : 0

        ScrollBar.vertical: ScrollBar {
            policy: view.contentHeight > view.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }
        delegate: ActionButton {
            required property int index

            alignment: Text.AlignLeft
            checked: Array.from(list.chosen).includes(list.words[index])
            marked: activeFocus
            objectName: "word-" + list.words[index]
            text: (checked ? "✓ " : "") + list.names[index]
            verticalPadding: Theme.px(5)
            width: view.width

            Keys.onEnterPressed: clicked()
            Keys.onReturnPressed: clicked()
            onClicked: list.picked(list.words[index])
        }
    }
}
