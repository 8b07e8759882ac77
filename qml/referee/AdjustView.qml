pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

// The referee's word against the screen's: for the roll in hand, the selected piece, and the score.
Panel {
    id: view

    required property bool hasBoard
    required property Referee referee
    required property RuleSheet rules

    component Label: BodyText {
        color: Theme.accent
        font.bold: true
    }

    spacing: Theme.px(5)

    Label {
        text: qsTr("For this roll")
        visible: view.referee.overrides.roll.count > 0
    }
    ControlFlow {
        referee: view.referee
        rows: view.referee.overrides.roll
    }
    Label {
        objectName: "selected"
        text: view.referee.briefing.selected !== "" ? view.referee.briefing.selected : qsTr("Select a piece to change it.")
        visible: view.hasBoard
    }
    ControlFlow {
        referee: view.referee
        rows: view.referee.overrides.piece
    }
    ControlFlow {
        referee: view.referee
        rows: view.referee.overrides.counts
    }
    RuleLines {
        rows: view.referee.combat.guesses
        rules: view.rules
    }
    Flow {
        Layout.fillWidth: true
        spacing: 2 * Theme.gap
        visible: view.hasBoard

        Repeater {
            model: view.referee.briefing.armies

            Row {
                id: army

                required property int index
                required property armyRow modelData

                spacing: Theme.px(4)

                Stepper {
                    label: qsTr("%1: %2").arg(army.modelData.name).arg(army.modelData.score)
                    objectName: "banners-" + army.index
                    subject: army.modelData.score
                    value: army.modelData.points

                    onStepped: value => view.referee.overrides.setScore(army.index, value)
                }
                ActionButton {
                    enabled: !army.modelData.isActive
                    text: qsTr("Give turn")
                    verticalPadding: Theme.px(4)
                    visible: army.modelData.takesTurns

                    onClicked: view.referee.overrides.giveTurn(army.index)
                }
            }
        }
    }
    RuleLines {
        rows: view.referee.briefing.reminders
        rules: view.rules
    }
}
