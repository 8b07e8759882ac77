pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

// A button for each answer that is not picked on the board.
Flow {
    id: answers

    required property Referee referee

    Layout.fillWidth: true
    spacing: Theme.px(5)

    Repeater {
        model: answers.referee.offers.rows

        ActionButton {
            required property int index
            required property offerRow modelData

            key: modelData.isDefault ? "⏎" : modelData.key
            objectName: "option-" + modelData.label
            strong: modelData.isDefault
            text: modelData.label
            textSize: Theme.px(answers.referee.offers.rows.count > 6 ? 12 : 14)
            visible: index < answers.referee.offers.rows.count
            width: Math.min(naturalWidth, answers.width)
            wraps: true

            onClicked: answers.referee.offers.choose(index)
            onHoveredChanged: answers.referee.offers.consider(hovered ? index : -1)
        }
    }
}
