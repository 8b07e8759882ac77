pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// Who plays, what and how. Each change is saved as it is made.
Panel {
    id: plan

    required property Organiser organiser

    color: Theme.card

    TextField {
        Accessible.name: qsTr("The event’s name")
        Layout.fillWidth: true
        font.pixelSize: Theme.px(16)
        objectName: "event-title"
        selectByMouse: true
        text: plan.organiser.title

        onEditingFinished: plan.organiser.setTitle(text)
    }
    Heading {
        text: qsTr("Players")
    }
    TextArea {
        id: players

        Accessible.name: qsTr("Players")
        Layout.fillWidth: true
        Layout.minimumHeight: Theme.px(90)
        color: Theme.ink
        objectName: "players"
        placeholderText: qsTr("One name to a line")
        selectByMouse: true
        text: plan.organiser.players
        textFormat: TextEdit.PlainText

        background: Rectangle {
            border.color: players.activeFocus ? Theme.focusRing : Theme.line
            color: Theme.card
        }

        onEditingFinished: plan.organiser.setPlayers(text)
    }
    Heading {
        text: qsTr("A battle for each round")
    }
    Repeater {
        model: plan.organiser.battles

        RowBox {
            id: battle

            required property int index
            required property labelRow modelData

            BodyText {
                text: qsTr("%1. %2").arg(battle.index + 1).arg(battle.modelData.label)
            }
            ActionButton {
                glyph: "close"
                plain: true
                tip: qsTr("Remove %1").arg(battle.modelData.label)
                verticalPadding: Theme.px(2)
                visible: battle.index >= plan.organiser.nextBattle

                onClicked: plan.organiser.removeBattle(battle.index)
            }
        }
    }
    Picker {
        Layout.fillWidth: true
        objectName: "add-battle"
        rows: plan.organiser.library
        text: qsTr("Add a battle")

        onPicked: row => plan.organiser.addBattle(row)
    }
    TickBox {
        checked: plan.organiser.returnGames
        objectName: "return-games"
        text: qsTr("Return games, with sides swapped")

        onToggled: plan.organiser.setReturnGames(checked)
    }
    Heading {
        text: qsTr("At the tables")
    }
    Repeater {
        model: 3

        ActionButton {
            required property int index

            Layout.fillWidth: true
            Layout.preferredWidth: 1
            checked: plan.organiser.play === index
            objectName: "play-" + index
            text: [qsTr("A free table: only combats are entered"), qsTr("Strict play, with real cards"), qsTr("Strict play, and Acies deals")][index]
            wraps: true

            onClicked: plan.organiser.setPlay(index)
        }
    }
    BodyText {
        color: Theme.faint
        font.pixelSize: Theme.px(11)
        text: qsTr("Saved in %1").arg(plan.organiser.path)
    }
    ActionButton {
        Layout.fillWidth: true
        objectName: "new-event"
        text: qsTr("New event")

        onClicked: {
            plan.forceActiveFocus();
            plan.organiser.newEvent();
        }
    }
}
