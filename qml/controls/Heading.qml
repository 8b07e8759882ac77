import QtQuick
import Acies

BodyText {
    color: Theme.accent
    font.bold: true
    font.family: Theme.serif
    font.pixelSize: Theme.px(17)
    font.preferShaping: true
}
