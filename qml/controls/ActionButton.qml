import QtQuick
import QtQuick.Controls
import Acies

AbstractButton {
    id: button

    property bool strong: false
    property bool dark: false
    property bool plain: false
    // Only for a button whose width is given, since a layout cannot settle round text that wraps.
    property bool wraps: false
    // The arrow keys are on it.
    property bool marked: false
    property int alignment: Text.AlignHCenter
    property int textSize: Theme.px(13)
    property string tip: ""
    // The name of an icon to stand before the text, or alone; and a key to show after it.
    property string glyph: ""
    property string key: ""
    readonly property color ink: filled || dark ? Theme.bright : Theme.ink
    readonly property bool filled: strong || checked
    // Unlike implicitWidth, this does not change as the text wraps, so a width can be bound to it.
    readonly property int naturalWidth: Math.ceil(metrics.advanceWidth) + leftPadding + rightPadding + 2

    Accessible.checked: checked
    Accessible.name: tip !== "" ? tip : text
    Accessible.role: Accessible.Button
    ToolTip.delay: 500
    ToolTip.text: Theme.withoutMarkup(tip)
    ToolTip.visible: hovered && tip !== ""
    // A click leaves the keyboard with the board, where the dice are typed.
    focusPolicy: Qt.TabFocus
    horizontalPadding: Theme.px(glyph !== "" && text === "" ? 6 : 11)
    hoverEnabled: true
    leftPadding: horizontalPadding + (glyph === "" ? 0 : symbol.size + Theme.px(text === "" ? 0 : 4))
    opacity: enabled ? 1 : 0.45
    rightPadding: horizontalPadding + (key === "" ? 0 : cap.implicitWidth + Theme.px(4))
    verticalPadding: Theme.px(7)

    background: Rectangle {
        border.color: button.visualFocus || button.marked ? (button.dark || button.filled ? Theme.gold : Theme.focusRing) : button.filled || button.dark || button.plain ? "transparent" : Theme.line
        border.width: button.visualFocus || button.marked ? 3 : 1
        color: {
            if (button.filled)
                return button.hovered ? Qt.lighter(Theme.fill, 1.15) : Theme.fill;
            if (button.dark)
                return button.hovered ? "#60544a" : "transparent";
            if (button.plain)
                return "transparent";
            return button.hovered ? Theme.accentWash : Theme.card;
        }
        radius: Theme.px(5)
    }
    contentItem: BodyText {
        color: button.ink
        elide: button.wraps ? Text.ElideNone : Text.ElideRight
        font.bold: button.strong
        font.pixelSize: button.textSize
        horizontalAlignment: button.alignment
        text: button.text
        verticalAlignment: Text.AlignVCenter
        wrapMode: button.wraps ? Text.Wrap : Text.NoWrap
    }

    Icon {
        id: symbol

        anchors.verticalCenter: parent.verticalCenter
        color: button.ink
        size: button.textSize + Theme.px(6)
        text: button.glyph
        x: button.text === "" ? (button.width - size) / 2 : button.horizontalPadding
    }
    KeyCap {
        id: cap

        anchors.verticalCenter: parent.verticalCenter
        ink: button.filled || button.dark ? Theme.bright : Theme.faint
        text: button.key
        visible: button.key !== ""
        x: button.width - width - Theme.px(7)
    }
    TextMetrics {
        id: metrics

        font.bold: button.strong
        font.pixelSize: button.textSize
        font.preferShaping: Theme.needsShaping(button.text)
        text: button.text
    }
}
