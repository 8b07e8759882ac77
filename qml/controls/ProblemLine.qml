import QtQuick
import Acies

// One problem, which a click goes to.
ActionButton {
    id: entry

    required property int index
    required property problemRow modelData
    property int maximumLines: 20

    glyph: modelData.isError ? "error" : "warning"
    text: modelData.line
    tip: modelData.place === "" ? text : qsTr("%1 (%2)").arg(text).arg(modelData.place)
    verticalPadding: Theme.px(4)

    background: Rectangle {
        border.color: Theme.focusRing
        border.width: entry.visualFocus ? 3 : 0
        color: entry.modelData.isError ? Theme.accentWash : Theme.goldWash
    }
    contentItem: BodyText {
        elide: Text.ElideRight
        font.pixelSize: Theme.px(12)
        maximumLineCount: entry.maximumLines
        text: entry.text
        verticalAlignment: Text.AlignVCenter
    }
}
