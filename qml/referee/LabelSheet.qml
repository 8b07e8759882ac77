pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// The table's name and players, and the ways to leave it.
Sheet {
    id: sheet

    required property Workspace workspace
    readonly property Referee referee: workspace.tables.referee

    function keep() {
        referee.setLabel(table.text, first.text, second.text);
        close();
    }

    component Name: TextField {
        Accessible.name: placeholderText
        Layout.fillWidth: true
        maximumLength: 60
        selectByMouse: true

        onAccepted: sheet.keep()
    }

    onAboutToShow: {
        table.text = referee.label[0];
        first.text = referee.label[1];
        second.text = referee.label[2];
        table.forceActiveFocus();
    }

    ColumnBox {
        anchors.fill: parent
        spacing: Theme.gap

        Heading {
            text: qsTr("This table")
        }
        Name {
            id: table

            placeholderText: qsTr("Its name, such as “Table 2”")
        }
        Name {
            id: first

            placeholderText: qsTr("Who plays the %1").arg(Theme.withoutMarkup(sheet.referee.briefing.armyNames[0]))
        }
        Name {
            id: second

            placeholderText: qsTr("Who plays the %1").arg(Theme.withoutMarkup(sheet.referee.briefing.armyNames[1]))
        }
        RowBox {
            ActionButton {
                objectName: "close-table"
                text: qsTr("Close the table")
                tip: qsTr("The battle stays saved, and the Library can resume it")

                onClicked: {
                    sheet.close();
                    sheet.workspace.tables.closeTable();
                }
            }
            ActionButton {
                objectName: "drop-to-free"
                text: qsTr("Go on as a free table")
                visible: sheet.referee.strict

                onClicked: {
                    sheet.keep();
                    sheet.referee.overrides.dropToFreeTable();
                }
            }
            Item {
                Layout.fillWidth: true
            }
            ActionButton {
                strong: true
                text: qsTr("Done")

                onClicked: sheet.keep()
            }
        }
    }
}
