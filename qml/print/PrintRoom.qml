pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

Item {
    id: room

    required property Workspace workspace
    readonly property PrintPreview preview: workspace.preview

    PrintChoices {
        id: choices

        height: room.height
        workspace: room.workspace
        width: Theme.px(310)

        onAskedForInventory: inventory.open()
    }
    Unplayable {
        anchors.fill: pages
        document: room.workspace.document
        visible: !room.preview.club && !room.workspace.document.playable
    }
    BodyText {
        anchors.centerIn: pages
        color: Theme.bright
        text: qsTr("Pick at least one battle and one part.")
        visible: room.preview.pages.count === 0 && (room.preview.club || room.workspace.document.playable)
    }
    ListView {
        id: pages

        anchors.left: choices.right
        anchors.right: room.right
        bottomMargin: Theme.px(20)
        cacheBuffer: 0
        clip: true
        height: room.height
        model: room.preview.pages
        objectName: "pages"
        spacing: Theme.px(20)
        topMargin: Theme.px(20)

        ScrollBar.vertical: ScrollBar {
            policy: ScrollBar.AlwaysOn
        }
        delegate: Item {
            id: sheet

            required property pageRow modelData
            required property int index

            height: picture.height
            width: pages.width

            Picture {
                id: picture

                anchors.horizontalCenter: parent.horizontalCenter
                height: width * sheet.modelData.proportion
                image: room.preview.picture(sheet.index, sheet.modelData.edition)
                width: Math.min(Theme.px(760), pages.width - Theme.px(60))
            }
            BodyText {
                anchors.left: picture.right
                anchors.leftMargin: Theme.px(6)
                color: Theme.bright
                text: sheet.index + 1
            }
        }
    }
    Sheet {
        id: inventory

        height: Math.min(room.height, Theme.px(620))

        onClosed: room.preview.refresh()

        Panel {
            anchors.bottom: done.top
            anchors.bottomMargin: Theme.gap
            anchors.top: parent.top
            width: parent.width

            BodyText {
                text: qsTr("What one box of Ancients holds, and how many boxes the club has. A figure that is left empty is not checked.")
            }
            FormView {
                Layout.fillWidth: true
                form: room.workspace.editor.inventoryForm
            }
        }
        ActionButton {
            id: done

            anchors.bottom: parent.bottom
            anchors.right: parent.right
            objectName: "inventory-close"
            strong: true
            text: qsTr("Close")

            onClicked: inventory.close()
        }
    }
}
