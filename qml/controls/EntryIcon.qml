import QtQuick
import Acies

// A menu's entry as an icon, whose tip has its name and its key.
ActionButton {
    required property MenuEntry entry

    checked: entry.checked
    dark: true
    enabled: entry.available
    glyph: entry.glyph
    objectName: entry.objectName
    tip: entry.nativeText === "" ? entry.text : qsTr("%1 (%2)").arg(entry.text).arg(entry.nativeText)

    onClicked: entry.run()
}
