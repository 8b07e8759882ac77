pragma ComponentBehavior: Bound
import QtQuick
import Acies

// The battle for a second screen or a projector, with no controls. F11 fills the screen, and T turns the board.
Window {
    id: display

    required property TableTabs tables
    // It stays with its own table while the referee looks at another.
    property Referee referee: null
    property bool turned: false
    readonly property real unit: height / 40

    function toggle(table: Referee) {
        if (visible && referee === table)
            return close();
        referee = table;
        turned = table.turned;
        tables.showDisplay(display);
    }

    color: Theme.bar
    height: 720
    objectName: "table-display"
    title: qsTr("Table display – Acies")
    transientParent: null
    width: 1280

    onRefereeChanged: {
        if (referee === null)
            close();
    }

    Shortcut {
        sequence: "F11"

        onActivated: display.visibility = display.visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen
    }
    Shortcut {
        sequence: "T"

        onActivated: display.turned = !display.turned
    }
    BoardView {
        anchors.fill: parent
        anchors.margins: display.unit
        anchors.rightMargin: score.width + 2 * display.unit
        enabled: false
        passive: true
        source: display.visible ? display.referee : null
        turned: display.turned
    }
    Column {
        id: score

        spacing: display.unit
        width: 0.26 * display.width
        x: display.width - width - display.unit
        y: display.unit

        Heading {
            color: Theme.gold
            font.pixelSize: Math.round(2 * display.unit)
            text: display.referee ? display.referee.briefing.title : ""
            width: score.width
        }
        BodyText {
            color: Theme.bright
            font.pixelSize: Math.round(1.5 * display.unit)
            text: display.referee ? display.referee.briefing.turn : ""
            width: score.width
        }
        Repeater {
            model: display.referee ? display.referee.briefing.armies : null

            Column {
                id: army

                required property armyRow modelData

                spacing: 0.3 * display.unit
                width: 0.26 * display.width

                Heading {
                    color: army.modelData.isActive ? Theme.gold : Theme.bright
                    font.pixelSize: Math.round(1.3 * display.unit)
                    text: (army.modelData.isActive ? "▶ " : "") + army.modelData.name
                    width: army.width
                }
                Track {
                    height: 2.6 * display.unit
                    limit: army.modelData.limit
                    points: army.modelData.points
                    text: army.modelData.score
                    width: army.width
                }
            }
        }
    }
    BodyText {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: display.unit
        anchors.left: score.left
        anchors.right: score.right
        anchors.top: score.bottom
        anchors.topMargin: 1.5 * display.unit
        color: Theme.bright
        elide: Text.ElideRight
        font.pixelSize: Math.round(1.3 * display.unit)
        fontSizeMode: Text.VerticalFit
        minimumPixelSize: Math.round(0.8 * display.unit)
        objectName: "last-result"
        text: display.referee ? display.referee.briefing.lastResult : ""
    }
}
