pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Sheet {
    id: sheet

    required property Workspace workspace
    readonly property bool tenSided: workspace.tables.referee.briefing.tenSided

    signal soloWanted

component Depth: ActionButton {
        Layout.fillWidth: true
        alignment: Text.AlignLeft
        verticalPadding: Theme.px(12)
        wraps: true

        onClicked: {
            sheet.close();
            sheet.workspace.starter.startBattle(objectName);
        }
    }

    contentItem: ColumnBox {
        spacing: Theme.gap

        Heading {
            text: sheet.tenSided ? qsTr("Which rules will you play by?") : qsTr("How closely should Acies follow the game?")
        }
        Depth {
            objectName: "spqr"
            text: qsTr("SPQR, on a free table")
            visible: sheet.tenSided
        }
        Depth {
            objectName: "simple"
            text: qsTr("Simple GBoH, on a free table")
            visible: sheet.tenSided
        }
        Depth {
            objectName: "spqr-strict"
            text: qsTr("SPQR, turn by turn: every leader, order and move is entered and checked.")
            visible: sheet.tenSided
        }
        Depth {
            objectName: "simple-strict"
            text: qsTr("Simple GBoH, turn by turn: every activation and move is entered and checked.")
            visible: sheet.tenSided
        }
        Depth {
            objectName: "free"
            text: qsTr("Free table: drag pieces to where they stand, and ask for any combat or rally.")
            visible: !sheet.tenSided
        }
        Depth {
            objectName: "strict"
            text: qsTr("Strict: every card, order and move is entered and checked. Hands stay secret.")
            visible: !sheet.tenSided
        }
        Depth {
            objectName: "tracked"
            text: qsTr("Strict, with the deck tracked: every card dealt or drawn is entered too. The computer can then play an army.")
            visible: !sheet.tenSided
        }
        ActionButton {
Layout.fillWidth: true
alignment: Text.AlignLeft
objectName: "solo"
text: qsTr("Alone, against the computer…")
verticalPadding: Theme.px(12)

onClicked: {
sheet.close();
sheet.soloWanted();
}
}
BodyText {
color: Theme.faint
            text: qsTr("A battle that is under way stays open at its own table.")
        }
    }
}
