pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

// What the referee needs in the next five seconds: who fights, what to roll or choose, what the dice did, and what to do.
Rectangle {
    id: view

    required property CommandList commands
    required property string drawer
    required property Referee referee
    required property RuleSheet rules
    required property SoloPlayer solo
    readonly property Briefing briefing: referee.briefing
    readonly property CombatCard combat: referee.combat

    component Message: Rectangle {
        property alias name: words.objectName
        property alias text: words.text

        Layout.fillWidth: true
        implicitHeight: words.implicitHeight
        radius: Theme.px(6)
        visible: text !== ""

        BodyText {
            id: words

            font.pixelSize: Theme.reading(14)
            padding: Theme.px(6)
            width: parent.width
        }
    }
    component Step: ActionButton {
        checked: view.drawer === objectName
        horizontalPadding: Theme.px(6)
        plain: true
        textSize: Theme.px(12)
        tip: view.commands.tips[objectName] ?? ""

        onClicked: view.commands.run(objectName)
    }

    color: Theme.panel

    Panel {
        id: top

        anchors.bottom: instructions.visible ? instructions.top : foot.top
        anchors.top: parent.top
        objectName: "prompt"
        spacing: Theme.px(6)
        width: parent.width

        RowBox {
            spacing: Theme.px(6)
            visible: view.referee.active && view.combat.fighters.count > 0

            Repeater {
                model: view.combat.fighters

                Fighter {
                    required property int index

                    Layout.fillHeight: true
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    visible: index < view.combat.fighters.count
                }
            }
        }
        ColumnBox {
            spacing: Theme.px(5)
            visible: view.referee.active

            RollHeading {
                referee: view.referee
                visible: view.combat.rolling
            }
            DiceTray {
                referee: view.referee
                visible: view.combat.rolling
            }
            BodyText {
                color: Theme.accent
                font.bold: true
                objectName: "who"
                text: view.briefing.who
                visible: text !== ""
            }
            BodyText {
                font.bold: !view.combat.rolling
                font.pixelSize: Theme.reading(view.briefing.over ? 24 : 15)
                objectName: "question"
                text: view.briefing.question
            }
        }
        Message {
            border.color: Theme.accent
            color: Theme.accentWash
            name: "refusal"
            text: view.referee.refusal
        }
        Message {
            border.color: Theme.line
            color: Theme.card
            name: "notice"
            text: view.referee.notice
        }
        ColumnBox {
            spacing: Theme.px(6)
            visible: view.referee.active

            RuleLines {
                rows: view.combat.reasons
                rules: view.rules
            }
            ActionButton {
                glyph: "help_outline"
                horizontalPadding: 0
                objectName: "guesses"
                plain: true
                text: qsTr("This roll uses reconstructed values")
                textSize: Theme.px(12)
                verticalPadding: 2
                visible: view.combat.guesses.count > 0

                onClicked: view.commands.run("adjust")
            }
            Answers {
                referee: view.referee
            }
            SoloView {
                solo: view.solo
            }
            ActionButton {
                objectName: "show-result"
                strong: true
                text: qsTr("Result, report and rematch…")
                visible: view.briefing.over

                onClicked: view.commands.run("report")
            }
            BodyText {
                color: Theme.faint
                font.pixelSize: Theme.reading(12)
                objectName: "outlook"
                text: view.briefing.outlook
                visible: text !== ""
            }
            BodyText {
                font.pixelSize: Theme.reading(13)
                objectName: "card"
                text: view.briefing.card
                visible: text !== "" && view.combat.fighters.count === 1
            }
            RuleLines {
                rows: view.briefing.opportunities
                rules: view.rules
            }
            Callout {
                visible: view.combat.rolled.count > 0

                RuleLines {
                    rows: view.combat.rolled
                    rules: view.rules
                }
            }
        }
    }
    Instructions {
        id: instructions

        anchors.bottom: foot.top
        combat: view.combat
        height: Math.round(Math.min(implicitHeight, room))
        room: Math.max((view.briefing.resting ? 0.52 : 0.26) * view.height, foot.y - top.implicitHeight)
        visible: view.referee.active && count > 0
        width: parent.width - 2 * x
        x: Theme.px(6)
    }
    Row {
        id: foot

        anchors.bottom: parent.bottom
        padding: Theme.px(4)

        Step {
            glyph: "backspace"
            objectName: "back"
            text: qsTr("Back")
        }
        Step {
            glyph: "tune"
            objectName: "adjust"
            text: qsTr("Adjust")
        }
        Step {
            glyph: "bar_chart"
            objectName: "odds"
            text: qsTr("Odds")
        }
        Step {
            glyph: "history"
            objectName: "log"
            text: qsTr("Log")
        }
        Step {
            glyph: "menu_book"
            objectName: "rules"
            text: qsTr("Rules")
        }
        Step {
            glyph: "style"
            objectName: "cards"
            text: qsTr("Card")
            visible: view.referee.cards.open && !view.referee.strict
        }
        Step {
            glyph: "grid_on"
            objectName: "charts"
            text: qsTr("Charts")
            visible: view.briefing.tenSided
        }
    }
}
