pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import Acies

// The deck by section and kind. A card keeps its place when it is spent.
Item {
    id: view

    required property CardGrid cards
    readonly property bool isSearching: words.activeFocus
    readonly property real narrow: 0.085 * width
    readonly property real wide: (width - 3 * narrow - 2 * Theme.gap) / 4
    readonly property real rowHeight: (height - Theme.px(30)) / cards.depth

    signal finished

    function leftOf(column: int): real {
        return Theme.gap + Math.min(column, 3) * narrow + Math.max(0, column - 3) * wide;
    }
    function pick(card: int) {
        if (card >= 0)
            cards.pick(card);
        words.clear();
        finished();
    }
    function takeKeys() {
        words.forceActiveFocus();
    }

    Repeater {
        model: [qsTr("Left"), qsTr("Centre"), qsTr("Right"), qsTr("Several sections"), qsTr("Troops"), qsTr("Tactics")]

        BodyText {
            required property int index
            required property string modelData

            color: Theme.faint
            font.pixelSize: Theme.px(12)
            horizontalAlignment: Text.AlignHCenter
            text: modelData
            width: index < 3 ? view.narrow : view.wide
            x: view.leftOf(index)
            y: Theme.px(7)
        }
    }
    Repeater {
        model: view.visible ? view.cards.rows : null

        ActionButton {
            required property int index
            required property cardRow modelData

            checked: modelData.isPlayed
            enabled: modelData.isOpen
            height: view.rowHeight - 3
            horizontalPadding: 2
            marked: words.text !== "" && modelData.isOpen && view.cards.firstMatch() === index
            objectName: "option-" + modelData.name
            text: modelData.caption
            textSize: Theme.px(text.length > 1 ? 11 : 16)
            tip: modelData.name
            verticalPadding: 0
            visible: modelData.isInDeck
            width: (modelData.column < 3 ? view.narrow : view.wide) - 3
            wraps: true
            x: view.leftOf(modelData.column)
            y: Theme.px(26) + modelData.row * view.rowHeight

            onClicked: view.pick(index)
        }
    }
    TextField {
        id: words

        Accessible.name: placeholderText
        height: view.rowHeight - 3
        objectName: "card-search"
        placeholderText: qsTr("Find a card (C)")
        width: 3 * view.narrow - 3
        x: view.leftOf(0)
        y: Theme.px(26) + (view.cards.depth - 1) * view.rowHeight

        Keys.onEnterPressed: view.pick(view.cards.firstMatch())
        Keys.onEscapePressed: view.pick(-1)
        Keys.onReturnPressed: view.pick(view.cards.firstMatch())
        onTextChanged: view.cards.filter = text
    }
}
