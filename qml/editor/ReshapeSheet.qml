pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

// The board before and after a change of shape, with a choice of where the old map goes.
Sheet {
    id: sheet

    required property Reshaping reshaping

    component Preview: ColumnBox {
        property alias source: board.source
        property alias title: heading.text

        Layout.preferredWidth: 1

        Heading {
            id: heading
        }
        Board {
            id: board

            Layout.fillHeight: true
            Layout.fillWidth: true
        }
    }

    height: Theme.px(600)
    width: Theme.px(1060)

    onAboutToHide: reshaping.pending = false

    // It is made only once a change is waiting.
    Component.onCompleted: visible = reshaping.pending

    Connections {
        function onChanged() {
            sheet.visible = sheet.reshaping.pending;
        }

        target: sheet.reshaping
    }
    ColumnBox {
        anchors.fill: parent
        spacing: Theme.gap

        RowBox {
            spacing: Theme.gap

            Preview {
                source: sheet.visible ? sheet.reshaping.before : null
                title: qsTr("The board now")
            }
            Preview {
                source: sheet.visible ? sheet.reshaping.after : null
                title: qsTr("The new board")
            }
        }
        RowBox {
            Layout.fillHeight: false
            spacing: 2 * Theme.gap

            Grid {
                columns: 3
                spacing: 2

                Repeater {
                    model: ["north_west", "north", "north_east", "west", "center_focus_strong", "east", "south_west", "south", "south_east"]

                    ActionButton {
                        required property int index
                        required property string modelData

                        checked: sheet.reshaping.anchor === index
                        objectName: "anchor-" + index
                        glyph: modelData
                        tip: qsTr("Put the old map here: %1").arg("↖↑↗←•→↙↓↘"[index])
                        width: Theme.px(38)

                        onClicked: sheet.reshaping.anchor = index
                    }
                }
            }
            ColumnBox {
                Layout.fillWidth: false
                Layout.preferredWidth: Theme.px(200)

                BodyText {
                    text: qsTr("Where does the old map go on the new board?")
                }
                ActionButton {
                    checked: sheet.reshaping.anchor < 0
                    text: qsTr("Keep the hexes’ names")

                    onClicked: sheet.reshaping.anchor = -1
                }
            }
            BodyText {
                color: sheet.reshaping.losses === "" ? Theme.good : Theme.accent
                elide: Text.ElideRight
                maximumLineCount: 6
                objectName: "reshape-losses"
                text: sheet.reshaping.losses === "" ? qsTr("Nothing falls off.") : sheet.reshaping.losses
            }
            ActionButton {
                objectName: "reshape-cancel"
                text: qsTr("Cancel")

                onClicked: sheet.close()
            }
            ActionButton {
                objectName: "reshape-apply"
                strong: true
                text: qsTr("Change the board")

                onClicked: sheet.reshaping.apply()
            }
        }
    }
}
