pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// What has happened, and last of all what to do on the table.
Rectangle {
    id: log

    required property bool active
    required property Briefing briefing
    required property ChartEditor charts

    signal explained(string rule, string text, string chart)

    color: Theme.card

    Connections {
        function onChanged() {
            lines.follows = true;
            lines.follow();
        }

        target: log.briefing
    }
    Shortcut {
        enabled: log.visible
        sequence: "F1"

        onActivated: lines.forceActiveFocus()
    }
    ColumnBox {
        anchors.fill: parent
        anchors.margins: Theme.gap
        visible: log.active

        ListView {
            id: lines

            // Lines take their heights only after they are added, so the newest is kept in view until the referee scrolls.
            property bool follows: true

            function follow() {
                if (follows)
                    positionViewAtBeginning();
            }

            Layout.fillHeight: true
            Layout.fillWidth: true
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            currentIndex: -1
            highlightMoveDuration: 0
            model: log.briefing.log
            objectName: "log"
            spacing: Theme.px(3)
            verticalLayoutDirection: ListView.BottomToTop

            ScrollBar.vertical: ScrollBar {
                onPressedChanged: lines.follows = false
            }
            delegate: RuleLine {
                charts: log.charts
                current: ListView.isCurrentItem && lines.activeFocus
                width: lines.width - Theme.px(8)

                onExplained: (rule, text, chart) => log.explained(rule, text, chart)
            }

            Keys.onReturnPressed: {
                const entry = currentItem as RuleLine;
                if (entry)
                    entry.clicked();
            }
            onActiveFocusChanged: {
                follows = !activeFocus;
                currentIndex = activeFocus ? 0 : -1;
            }
            onContentHeightChanged: follow()
            onHeightChanged: follow()
            onMovementStarted: follows = false
        }
        Panel {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.round(Math.min(implicitHeight, log.height * 0.8))
            border.color: Theme.gold
            color: Theme.goldWash
            radius: Theme.px(6)
            spacing: Theme.px(4)
            visible: log.briefing.instructions !== ""

            Heading {
                font.pixelSize: Theme.px(13)
                text: log.briefing.instructionsTitle
            }
            BodyText {
                font.pixelSize: Theme.reading(14)
                lineHeight: 1.1
                objectName: "instructions"
                text: log.briefing.instructions
            }
        }
    }
}
