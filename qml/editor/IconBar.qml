pragma ComponentBehavior: Bound
import QtQuick
import Acies

// The commonest commands, in one row.
Rectangle {
    id: bar

    required property FileMenu fileMenu
    required property EditorMenus menus

    color: Theme.desk
    implicitHeight: Theme.px(38)

    Row {
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2
        x: Theme.gap

        EntryIcon {
            entry: bar.fileMenu.newEntry
        }
        EntryIcon {
            entry: bar.fileMenu.openEntry
        }
        EntryIcon {
            entry: bar.fileMenu.saveEntry
        }
        Repeater {
            model: bar.menus.icons.length

            Row {
                id: place

                required property int index
                readonly property MenuEntry entry: bar.menus.icons[index]

                leftPadding: divider.visible ? Theme.px(3) : 0
                spacing: Theme.px(4)

                Rectangle {
                    id: divider

                    color: "#7d7061"
                    height: Theme.px(20)
                    visible: place.entry.startsGroup || place.index === 0
                    width: 1
                    y: Theme.px(5)
                }
                EntryIcon {
                    entry: place.entry
                    // Its picture alone would not tell what it is for.
                    text: entry.objectName === "open-lab" ? entry.text : ""
                }
            }
        }
    }
}
