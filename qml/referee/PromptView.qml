pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Panel {
    id: view

    required property Referee referee
    required property Studio studio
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
                charts: view.studio.tables.charts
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

        Words {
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
        Words {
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
        Push {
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
            readonly property bool crowded: view.referee.options.count > 12

            Layout.fillWidth: true
            spacing: crowded ? 2 : Theme.px(5)

            Repeater {
                model: view.referee.options

                Push {
                    required property int index
                    required property bool isDefault
                    required property string key
                    required property string label

                    horizontalPadding: options.crowded ? Theme.px(3) : Theme.px(9)
                    objectName: "option-" + label
                    strong: isDefault
                    text: isDefault ? qsTr("%1  ⏎").arg(label) : key !== "" ? qsTr("%1  [%2]").arg(label).arg(key) : label
                    textSize: options.crowded ? Theme.px(12) : Theme.px(13)
                    verticalPadding: options.crowded ? Theme.px(4) : Theme.px(7)
                    width: options.crowded ? options.width / 2 - 2 : Math.min(naturalWidth, options.width)
                    wraps: true

                    onClicked: view.referee.choose(index)
                }
            }
            Picker {
                id: cards

                horizontalPadding: Theme.px(9)
                objectName: "name-card"
                rows: view.referee.cards
                text: qsTr("Name the card…  [C]")
                visible: rows.count > 0

                onPicked: row => view.referee.nameCard(row)

                Shortcut {
                    enabled: cards.visible && !view.referee.namingHex
                    sequence: "C"

                    onActivated: cards.clicked()
                }
            }
            Push {
                objectName: "show-result"
                strong: true
                text: qsTr("Result, report and rematch…")
                visible: view.briefing.over && view.studio.tables.current >= 0

                onClicked: view.askedForReport()
            }
        }
        ControlFlow {
            referee: view.referee
            rows: view.referee.rollControls
        }
        OddsView {
            referee: view.referee
        }
        Words {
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
            visible: view.referee.selected !== ""

            Heading {
                objectName: "selected"
                text: view.referee.selected
            }
            Words {
                font.pixelSize: Theme.px(12)
                objectName: "card"
                text: view.referee.card
                visible: text !== ""
            }
            ControlFlow {
                referee: view.referee
                rows: view.referee.pieceControls
            }
        }
        Lines {
            model: view.briefing.reminders
            wanted: view.referee.selected === ""
        }
    }
}
