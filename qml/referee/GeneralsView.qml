pragma ComponentBehavior: Bound

import QtQuick
import Acies

// Each section's card, and whether its general has yet to act. A click takes the view there.
Item {
    id: view

    required property GeneralsBar generals

    height: visible ? Theme.px(48) : 0
    visible: generals.rows.count > 0

    Repeater {
        model: view.generals.rows

        ActionButton {
            id: tab

            required property int index
            required property generalRow modelData

            Accessible.name: `${modelData.title}, ${modelData.card}, ${modelData.task}`
            checked: modelData.isShown
            height: Theme.px(43)
            objectName: "general-" + index
            tip: modelData.isShown ? qsTr("Show the whole battle") : qsTr("Go to this section")
            width: (view.width - 2 * Theme.px(4)) / 3
            x: index * (width + Theme.px(4))

            onClicked: view.generals.pick(index)

            BodyText {
                anchors.left: tab.left
                anchors.leftMargin: Theme.px(8)
                anchors.right: task.left
                color: tab.checked ? Theme.bright : Theme.faint
                elide: Text.ElideRight
                font.pixelSize: Theme.px(11)
                text: tab.modelData.title
                wrapMode: Text.NoWrap
                y: Theme.px(4)
            }
            BodyText {
                id: task

                anchors.right: tab.right
                anchors.rightMargin: Theme.px(8)
                color: tab.checked ? Theme.bright : tab.modelData.hasYetToAct ? Theme.accent : Theme.faint
                font.bold: tab.modelData.hasYetToAct
                font.pixelSize: Theme.px(11)
                objectName: "general-task-" + tab.index
                text: tab.modelData.task
                wrapMode: Text.NoWrap
                y: Theme.px(4)
            }
            BodyText {
                color: tab.checked ? Theme.bright : Theme.ink
                font.bold: true
                font.pixelSize: Theme.px(14)
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(9)
                objectName: "general-card-" + tab.index
                text: tab.modelData.card
                width: tab.width - 2 * x
                wrapMode: Text.NoWrap
                x: Theme.px(8)
                y: Theme.px(20)
            }
        }
    }
}
