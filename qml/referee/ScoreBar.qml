pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Rectangle {
    id: bar

    required property Studio studio
    readonly property Referee referee: studio.referee

    color: Theme.panel
    implicitHeight: row.implicitHeight + 12

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: 6
        spacing: 6

        Repeater {
            model: bar.referee.briefing.armies

            Rectangle {
                id: army

                required property int banners
                required property string hand
                required property int index
                required property bool isActive
                required property string name
                required property string score

                Layout.fillWidth: true
                Layout.preferredWidth: 300
                border.color: isActive ? Theme.accent : Theme.line
                border.width: isActive ? 2 : 1
                color: Theme.card
                implicitHeight: 68
                radius: 6

                GridLayout {
                    anchors.fill: parent
                    anchors.margins: 7
                    columns: 3
                    rowSpacing: 2

                    Picture {
                        Layout.preferredHeight: 44
                        Layout.preferredWidth: 44
                        Layout.rowSpan: 2
                        subject: "unit/leader/" + army.index
                    }
                    Heading {
                        Layout.columnSpan: 2
                        color: Theme.ink
                        elide: Text.ElideRight
                        text: army.name
                        wrapMode: Text.NoWrap
                    }
                    Stepper {
                        label: army.score
                        objectName: "banners-" + army.index
                        subject: qsTr("banners")
                        value: army.banners

                        onStepped: value => bar.referee.setBanners(army.index, value)
                    }
                    Push {
                        checked: army.isActive
                        horizontalPadding: 7
                        text: army.isActive ? qsTr("Its turn") : qsTr("Give turn")
                        tip: army.hand
                        verticalPadding: 4

                        onClicked: {
                            if (!army.isActive)
                                bar.referee.giveTurn(army.index);
                        }
                    }
                }
            }
        }
        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 190
            spacing: 4

            Words {
                elide: Text.ElideRight
                font.bold: true
                horizontalAlignment: Text.AlignHCenter
                text: bar.referee.briefing.turn
                wrapMode: Text.NoWrap
            }
            Push {
                Layout.fillWidth: true
                objectName: "new-battle"
                text: qsTr("New battle…")

                onClicked: depths.open()
            }
        }
    }
    Sheet {
        id: depths

        component Depth: Push {
            property bool strict: false
            property bool tracksDeck: false

            Layout.fillWidth: true
            alignment: Text.AlignLeft
            verticalPadding: 12

            onClicked: {
                depths.close();
                bar.studio.startBattle(strict, tracksDeck);
            }
        }

        contentItem: ColumnLayout {
            spacing: Theme.gap

            Heading {
                text: qsTr("How closely should Acies follow the game?")
            }
            Depth {
                text: qsTr("Free table: drag pieces to where they stand, and ask for any combat or rally.")
            }
            Depth {
                objectName: "strict"
                strict: true
                text: qsTr("Strict: every card, order and move is entered and checked. Hands stay secret.")
            }
            Depth {
                strict: true
                text: qsTr("Strict, with the deck tracked: every card dealt or drawn is entered too.")
                tracksDeck: true
            }
            Words {
                color: Theme.faint
                text: qsTr("The battle so far is saved, and can be resumed from the Library.")
            }
        }
    }
}
