pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// The army between two battles: its pieces, and beside them what it comes to.
Rectangle {
    id: room

    required property Workspace workspace
    readonly property Campaign campaign: workspace.campaign

    color: Theme.panel

    Connections {
        function onRecruited(row: int) {
            pieces.forceLayout();
            pieces.positionViewAtIndex(row, ListView.Contain);
        }

        target: room.campaign
    }
    ColumnBox {
        id: head

        anchors.left: room.left
        anchors.margins: 2 * Theme.gap
        anchors.right: side.left
        anchors.top: room.top

        Heading {
            font.pixelSize: Theme.px(24)
            text: room.campaign.army
        }
        BodyText {
            font.pixelSize: Theme.px(15)
            objectName: "between"
            text: room.campaign.between
        }
        BodyText {
            color: Theme.faint
            text: qsTr("Tick the pieces that are lost, raise the TQ of veterans, and add reinforcements. We could not establish the campaign’s tables, so take the numbers from your copy.")
        }
    }
    ListView {
        id: pieces

        anchors.bottom: room.bottom
        anchors.left: head.left
        anchors.margins: Theme.gap
        anchors.leftMargin: 0
        anchors.right: side.left
        anchors.top: head.bottom
        boundsBehavior: Flickable.StopAtBounds
        cacheBuffer: 0
        clip: true
        model: room.campaign.rows
        objectName: "muster"

        ScrollBar.vertical: ScrollBar {
            policy: ScrollBar.AlwaysOn
        }
        delegate: MusterLine {
            campaign: room.campaign
            width: pieces.width - 2 * Theme.gap
        }
    }
    Rectangle {
        id: side

        anchors.right: room.right
        color: Theme.card
        height: room.height
        width: Theme.px(380)

        Panel {
            anchors.bottom: actions.top
            anchors.top: side.top
            color: Theme.card
            width: side.width

            Repeater {
                model: room.campaign.summary.length

                BodyText {
                    required property int index

                    Layout.topMargin: Theme.px(font.bold ? 8 : 0)
                    font.bold: index % 2 === 0
                    font.pixelSize: Theme.px(14)
                    text: room.campaign.summary[index]
                }
            }
        }
        ColumnBox {
            id: actions

            anchors.bottom: side.bottom
            anchors.left: side.left
            anchors.margins: Theme.gap
            anchors.right: side.right
            spacing: Theme.px(6)

            Picker {
                Layout.fillWidth: true
                objectName: "recruit"
                rows: room.campaign.types
                text: qsTr("Add a reinforcement")

                onPicked: row => room.campaign.recruit(row)
            }
            RowBox {
                Step {
                    objectName: "muster-print"
                    text: qsTr("Print the army…")

                    onActed: room.campaign.printList()
                }
                Step {
                    objectName: "muster-pdf"
                    text: qsTr("Save as PDF…")

                    onActed: room.campaign.exportPdf()
                }
            }
            Step {
                objectName: "next-battle"
                strong: true
                text: qsTr("Set up %1 with this army").arg(room.campaign.next)

                onActed: room.campaign.setUpNextBattle()
            }
        }
    }

    // A name that is being typed is taken first.
    component Step: ActionButton {
        signal acted

        Layout.fillWidth: true

        onClicked: {
            room.forceActiveFocus();
            acted();
        }
    }
}
