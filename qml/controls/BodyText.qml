import QtQuick
import QtQuick.Layouts
import Acies

// Text that may be an author's, and so is never read as markup.
Text {
    Layout.fillWidth: true
    color: Theme.ink
    font.pixelSize: Theme.px(13)
    font.preferShaping: Theme.needsShaping(text)
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
}
