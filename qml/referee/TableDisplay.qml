pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// The battle for a second screen or a projector, with no controls. F11 fills the screen, and T turns the board.
Window {
    id: display

    required property Tables tables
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
    RowLayout {
        anchors.fill: parent
        anchors.margins: display.unit
        spacing: display.unit

        BoardView {
            Layout.fillHeight: true
            Layout.fillWidth: true
            enabled: false
            passive: true
            source: display.visible ? display.referee : null
            turned: display.turned
        }
        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 0.26 * display.width
            spacing: 0.5 * display.unit

            Heading {
                color: Theme.gold
                font.pixelSize: Math.round(2 * display.unit)
                text: display.referee ? display.referee.briefing.title : ""
            }
            Words {
                color: Theme.card
                font.pixelSize: Math.round(1.5 * display.unit)
                text: display.referee ? display.referee.briefing.turn : ""
            }
            Repeater {
                model: display.referee ? display.referee.briefing.armies : null

                ColumnLayout {
                    id: army

                    required property bool isActive
                    required property int limit
                    required property string name
                    required property int points
                    required property string score

                    Layout.topMargin: 0.5 * display.unit

                    Heading {
                        color: army.isActive ? Theme.gold : Theme.card
                        font.pixelSize: Math.round(1.3 * display.unit)
                        text: (army.isActive ? "▶ " : "") + army.name
                    }
                    Track {
                        Layout.fillWidth: true
                        Layout.preferredHeight: 2.6 * display.unit
                        limit: army.limit
                        points: army.points
                        text: army.score
                    }
                }
            }
            Words {
                Layout.fillHeight: true
                Layout.topMargin: display.unit
                color: Theme.card
                elide: Text.ElideRight
                font.pixelSize: Math.round(1.3 * display.unit)
                fontSizeMode: Text.VerticalFit
                minimumPixelSize: Math.round(0.8 * display.unit)
                objectName: "last-result"
                text: display.referee ? display.referee.briefing.lastResult : ""
            }
        }
    }
}
