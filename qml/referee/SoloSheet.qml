pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// Starts a battle against the computer.
Sheet {
    id: sheet

    required property SoloPlayer solo
    required property Workspace workspace
    readonly property Briefing briefing: workspace.tables.referee.briefing
    property int side: 0
    property int skill: 1
    property bool simple: false

    component Choice: ActionButton {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        wraps: true
    }

    contentItem: ColumnBox {
        spacing: Theme.gap

        Heading {
            text: qsTr("Which army is yours?")
        }
        RowBox {
            Repeater {
                model: sheet.briefing.armyNames.length

                Choice {
                    required property int index

                    checked: sheet.side === index
                    objectName: "solo-side-" + index
                    text: sheet.briefing.armyNames[index]

                    onClicked: sheet.side = index
                }
            }
        }
        Heading {
            text: qsTr("How well should the computer play?")
        }
        RowBox {
            Repeater {
                // Great Battles has no planner.
                model: sheet.briefing.tenSided ? 2 : 3

                Choice {
                    required property int index

                    checked: index === Math.min(sheet.skill, sheet.briefing.tenSided ? 1 : 2)
                    objectName: "solo-skill-" + index
                    text: (index === 0 ? qsTr("Easy (%1)") : index === 1 ? qsTr("Sound (%1)") : qsTr("Hard (%1)")).arg(sheet.solo.skillNames[index])

                    onClicked: sheet.skill = index
                }
            }
        }
        TickBox {
            checked: sheet.simple
            objectName: "solo-simple"
            text: qsTr("Play by Simple GBoH, and not SPQR")
            visible: sheet.briefing.tenSided

            onToggled: sheet.simple = checked
        }
        BodyText {
            color: Theme.faint
            text: qsTr("You move both armies on the table, and roll for both or have Acies roll. Acies deals any cards, so leave yours in the box.")
        }
        ActionButton {
            Layout.alignment: Qt.AlignRight
            objectName: "solo-start"
            strong: true
            text: qsTr("Start")

            onClicked: {
                sheet.close();
                sheet.workspace.starter.startBattle(!sheet.briefing.tenSided ? "tracked" : sheet.simple ? "simple-strict" : "spqr-strict");
                sheet.solo.begin(1 - sheet.side, sheet.skill);
            }
        }
    }
}
