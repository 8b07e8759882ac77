import QtQuick
import Acies

Words {
    color: Theme.accent
    font.bold: true
    font.family: Theme.serif
    font.pixelSize: Theme.px(15)
}
