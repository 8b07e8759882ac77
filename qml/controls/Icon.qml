import QtQuick
import Acies

// One of the Material icons. The font draws each from its name.
Text {
    property int size: Theme.px(20)

    Accessible.ignored: true
    color: Theme.ink
    font.family: "Material Icons"
    font.pixelSize: size
    textFormat: Text.PlainText
}
