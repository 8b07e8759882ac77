pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Panel {
    id: view

    required property Referee referee
    required property Workspace workspace
    readonly property Briefing briefing: referee.briefing

    signal askedForReport
    signal explained(string rule, string text, string chart)

    component Lines: ColumnBox {
        property alias model: repeater.model
        property bool wanted: true

        spacing: 1
        visible: wanted && repeater.count > 0

        Repeater {
            id: repeater

            RuleLine {
                Layout.fillWidth: true
                charts: view.workspace.tables.charts
                quiet: true

                onExplained: (rule, text, chart) => view.explained(rule, text, chart)
            }
        }
    }

    spacing: Theme.px(6)

    Callout {
        border.color: Theme.accent
        color: Theme.accentWash
        visible: view.referee.refusal !== ""

        BodyText {
            objectName: "refusal"
            text: view.referee.refusal
        }
    }
    ColumnBox {
        spacing: Theme.px(6)
        visible: view.referee.active

        RowBox {
            visible: view.briefing.rolling || view.briefing.who !== ""

            Heading {
                Layout.fillWidth: false
                font.pixelSize: Theme.px(24)
                objectName: "headline"
                text: view.briefing.headline
                visible: view.briefing.rolling
            }
            Heading {
                color: Theme.ink
                horizontalAlignment: view.briefing.rolling ? Text.AlignRight : Text.AlignLeft
                objectName: "who"
                text: view.briefing.who
            }
        }
        BodyText {
            font.bold: view.briefing.over
            font.pixelSize: Theme.reading(view.briefing.over ? 20 : 15)
            objectName: "question"
            text: view.briefing.question
        }
        Lines {
            model: view.briefing.reasons
        }
        DiceTray {
            referee: view.referee
            visible: view.briefing.rolling
        }
        ActionButton {
            id: computer

            Layout.fillWidth: true
            objectName: "computer"
            text: qsTr("Let the computer choose for %1  [F2]").arg(solo.army)
            visible: solo.army !== ""
            wraps: true

            onClicked: solo.play()

            SoloPlayer {
                id: solo

                referee: view.referee
            }
            Shortcut {
                enabled: computer.visible
                sequence: "F2"

                onActivated: solo.play()
            }
        }
        Flow {
            id: options

            // A whole deck of cards must fit without scrolling.
            readonly property bool crowded: view.referee.offers.rows.count > 12

            Layout.fillWidth: true
            spacing: crowded ? 2 : Theme.px(5)

            Repeater {
                model: view.referee.offers.rows

                ActionButton {
                    required property int index
                    required property offerRow modelData

                    horizontalPadding: options.crowded ? Theme.px(3) : Theme.px(9)
                    objectName: "option-" + modelData.label
                    strong: modelData.isDefault
                    text: modelData.isDefault ? qsTr("%1  ⏎").arg(modelData.label) : modelData.key !== "" ? qsTr("%1  [%2]").arg(modelData.label).arg(modelData.key) : modelData.label
                    textSize: options.crowded ? Theme.px(12) : Theme.px(13)
                    verticalPadding: options.crowded ? Theme.px(4) : Theme.px(7)
                    width: options.crowded ? options.width / 2 - 2 : Math.min(naturalWidth, options.width)
                    wraps: true

                    onClicked: view.referee.offers.choose(index)
                }
            }
            Picker {
                id: cards

                horizontalPadding: Theme.px(9)
                objectName: "name-card"
                rows: view.referee.offers.cards
                text: qsTr("Name the card…  [C]")
                visible: rows.count > 0

                onPicked: row => view.referee.offers.nameCard(row)

                Shortcut {
                    enabled: cards.visible && !view.referee.namingHex
                    sequence: "C"

                    onActivated: cards.clicked()
                }
            }
            ActionButton {
                objectName: "show-result"
                strong: true
                text: qsTr("Result, report and rematch…")
                visible: view.briefing.over && view.workspace.tables.current >= 0

                onClicked: view.askedForReport()
            }
        }
        ControlFlow {
            referee: view.referee
            rows: view.referee.overrides.roll
        }
        OddsView {
            referee: view.referee
        }
        BodyText {
            color: Theme.faint
            font.pixelSize: Theme.px(12)
            objectName: "outlook"
            text: view.briefing.outlook
            visible: text !== ""
        }
        Lines {
            model: view.briefing.guesses
        }
        Callout {
            visible: view.referee.briefing.selected !== ""

            Heading {
                objectName: "selected"
                text: view.referee.briefing.selected
            }
            BodyText {
                font.pixelSize: Theme.px(12)
                objectName: "card"
                text: view.referee.briefing.card
                visible: text !== ""
            }
            ControlFlow {
                referee: view.referee
                rows: view.referee.overrides.piece
            }
        }
        Lines {
            model: view.briefing.reminders
            wanted: view.referee.briefing.selected === ""
        }
    }
}
