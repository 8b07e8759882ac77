pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Acies

// One menu of the menu bar. Its rows are made only while it is open.
ActionButton {
    id: title

    property list<MenuEntry> entries

    checked: menu.visible
    dark: true

    onClicked: menu.visible ? menu.close() : menu.open()

    Menu {
        id: menu

        closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutsideParent
        width: Theme.px(460)
        y: title.height

        Repeater {
            model: menu.visible ? title.entries.length : 0

            MenuItem {
                id: row

                required property int index
                readonly property MenuEntry entry: title.entries[index] ?? null
                readonly property color ink: highlighted ? palette.highlightedText : Theme.ink

                enabled: entry.enabled
                height: visible ? Theme.px(27) : 0
                leftPadding: Theme.px(36)
                objectName: entry.objectName
                opacity: enabled ? 1 : 0.45
                rightPadding: Theme.px(100)
                text: entry.text
                visible: entry.offered

                contentItem: BodyText {
                    color: row.ink
                    elide: Text.ElideRight
                    text: row.text
                    verticalAlignment: Text.AlignVCenter
                    wrapMode: Text.NoWrap
                }

                onTriggered: {
                    // Closing the menu takes this row away.
                    const picked = entry;
                    menu.close();
                    picked.run();
                }

                Rectangle {
                    color: Theme.line
                    height: 1
                    visible: row.entry.startsGroup && row.index > 0
                    width: row.width
                }
                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    color: row.ink
                    size: Theme.px(17)
                    text: row.entry.checked ? "check" : row.entry.glyph
                    x: Theme.gap
                }
                BodyText {
                    anchors.right: parent.right
                    anchors.rightMargin: Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    color: row.highlighted ? row.ink : Theme.faint
                    font.pixelSize: Theme.px(12)
                    text: row.entry.nativeText
                }
            }
        }
    }
}
