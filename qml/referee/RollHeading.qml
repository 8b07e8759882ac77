pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

// The number of dice, large, and a slot for each.
Flow {
    id: heading

    required property Referee referee
    readonly property CombatCard combat: referee.combat

    Layout.fillWidth: true
    spacing: Theme.px(4)

    BodyText {
        color: Theme.accent
        font.bold: true
        font.pixelSize: Theme.px(30)
        objectName: "headline"
        rightPadding: Theme.px(6)
        text: heading.combat.headline
    }
    Repeater {
        model: Math.max(6, heading.combat.dice)

        Rectangle {
            id: slot

            required property int index

            border.color: index === heading.combat.typed.length ? Theme.accent : Theme.line
            border.width: 2
            color: "transparent"
            height: Theme.px(36)
            radius: Theme.px(7)
            visible: !heading.referee.briefing.tenSided && index < heading.combat.dice
            width: Theme.px(36)

            Picture {
                anchors.fill: parent
                subject: slot.index < heading.combat.typed.length ? "die/" + heading.combat.typed[slot.index] : ""
            }
        }
    }
}
