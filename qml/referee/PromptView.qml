pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Panel {
    id: view

    required property Referee referee
    readonly property Briefing briefing: referee.briefing

    spacing: 6

    RowLayout {
        visible: view.briefing.headline !== ""

        Heading {
            font.pixelSize: view.briefing.rolling ? 26 : 17
            objectName: "headline"
            text: view.briefing.headline
        }
        Stepper {
            Layout.fillWidth: false
            label: ""
            objectName: "dice"
            subject: qsTr("dice")
            value: view.briefing.dice
            visible: view.briefing.rolling

            onStepped: value => view.referee.setDice(value)
        }
    }
    Words {
        font.pixelSize: 15
        objectName: "question"
        text: view.briefing.question
    }
    Repeater {
        model: view.briefing.reasons

        Words {
            required property string modelData

            color: Theme.faint
            text: "• " + modelData
        }
    }
    Callout {
        border.color: Theme.accent
        color: Theme.accentWash
        visible: view.referee.refusal !== ""

        Words {
            objectName: "refusal"
            text: view.referee.refusal
        }
    }
    DiceTray {
        referee: view.referee
        visible: view.briefing.rolling
    }
    Flow {
        id: options

        // A whole deck of cards must fit without scrolling.
        readonly property bool crowded: view.briefing.options.count > 12

        Layout.fillWidth: true
        spacing: crowded ? 2 : 5

        Repeater {
            model: view.briefing.options

            Push {
                required property bool isDefault
                required property string key
                required property string label
                required property int option

                horizontalPadding: options.crowded ? 3 : 11
                objectName: "option-" + label
                strong: isDefault
                text: isDefault ? qsTr("%1  ⏎").arg(label) : key !== "" ? qsTr("%1  [%2]").arg(label).arg(key) : label
                textSize: options.crowded ? 12 : 13
                verticalPadding: options.crowded ? 4 : 7
                width: options.crowded ? options.width / 2 - 2 : Math.min(naturalWidth, options.width)

                onClicked: view.referee.choose(option)
            }
        }
        Picker {
            objectName: "name-card"
            rows: view.briefing.cards
            text: qsTr("Name this turn’s card…")
            visible: rows.count > 0

            onPicked: row => view.referee.nameCard(row)
        }
    }
}
