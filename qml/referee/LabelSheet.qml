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
    readonly property bool isEpic: referee.generals.rows.count > 0
    property var names: []

    function keep() {
        referee.setLabel(names);
        close();
    }

    component Name: TextField {
        // Its place in the referee's label.
        required property int place

        Accessible.name: placeholderText
        Layout.fillWidth: true
        maximumLength: 60
        objectName: "label-" + place
        selectByMouse: true
        text: sheet.names[place] ?? ""

        onAccepted: sheet.keep()
        onTextEdited: sheet.names[place] = text
    }
    component Generals: RowBox {
        id: row

        required property int first

        visible: sheet.isEpic

        Name {
            place: row.first
            placeholderText: qsTr("Left general")
        }
        Name {
            place: row.first + 1
            placeholderText: qsTr("Centre general")
        }
        Name {
            place: row.first + 2
            placeholderText: qsTr("Right general")
        }
    }

    onAboutToShow: {
        names = Array.from(referee.label);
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

            place: 0
            placeholderText: qsTr("Its name, such as “Table 2”")
        }
        Name {
            place: 1
            placeholderText: qsTr("Who plays the %1").arg(Theme.withoutMarkup(sheet.referee.briefing.armyNames[0]))
        }
        Generals {
            first: 3
        }
        Name {
            place: 2
            placeholderText: qsTr("Who plays the %1").arg(Theme.withoutMarkup(sheet.referee.briefing.armyNames[1]))
        }
        Generals {
            first: 6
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
