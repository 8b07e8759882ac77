import QtQuick
import QtQuick.Layouts
import Acies

// Text that may be an author's, and so is never read as markup.
Text {
    Layout.fillWidth: true
    color: Theme.ink
    font.pixelSize: Theme.px(13)
    // Kerning takes a tenth of the time to show an answer. Scripts that need shaping still get it.
    font.preferShaping: false
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
}
