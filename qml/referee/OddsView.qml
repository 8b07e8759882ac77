pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// For each piece at risk, a bar from unhurt to lost, and the same in figures.
ColumnBox {
    id: view

    required property Referee referee
    readonly property bool twoWays: odds.evading.count > 0

    component Side: Column {
        id: side

        required property RowModel rows
        required property string title

        spacing: Theme.px(3)
        width: view.twoWays ? (view.width - Theme.gap) / 2 : view.width

        BodyText {
            font.bold: true
            font.pixelSize: Theme.px(12)
            text: side.title
            visible: view.twoWays
            width: side.width
        }
        Repeater {
            model: side.rows

            Column {
                id: piece

                required property oddsRow modelData

                spacing: 1

                BodyText {
                    font.pixelSize: Theme.px(12)
                    text: piece.modelData.name
                    width: side.width
                }
                Row {
                    Repeater {
                        model: piece.modelData.chances.length

                        Rectangle {
                            required property int index

                            border.color: Theme.panel
                            color: Qt.tint(Theme.line, Qt.rgba(Theme.accent.r, Theme.accent.g, Theme.accent.b, piece.modelData.harms[index] ?? 0))
                            height: Theme.px(10)
                            width: side.width * (piece.modelData.chances[index] ?? 0)
                        }
                    }
                }
                BodyText {
                    color: Theme.faint
                    font.pixelSize: Theme.px(11)
                    objectName: "odds-" + piece.modelData.name
                    text: piece.modelData.figures
                    width: side.width
                }
            }
        }
    }

spacing: Theme.px(3)

    OddsChart {
        id: odds

        referee: view.referee
        shown: view.visible
    }
    BodyText {
        color: Theme.faint
        font.pixelSize: Theme.px(12)
        text: !odds.available ? qsTr("The odds show here before each roll of a combat.") : odds.excuse !== "" ? odds.excuse : qsTr("Odds, to the end of this combat")
    }
    Row {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        spacing: Theme.gap
        visible: odds.standing.count > 0

        Side {
            rows: odds.standing
            title: qsTr("If it stands")
        }
        Side {
            rows: odds.evading
            title: qsTr("If it evades")
            visible: view.twoWays
        }
    }
}
