pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// What has happened, and last of all what to do on the table.
Rectangle {
    id: log

    required property Briefing briefing

    color: Theme.card

    Connections {
        function onChanged() {
            lines.follows = true;
            lines.follow();
        }

        target: log.briefing
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap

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
            model: log.briefing.log
            objectName: "log"
            spacing: 3
            verticalLayoutDirection: ListView.BottomToTop

            ScrollBar.vertical: ScrollBar {
                onPressedChanged: lines.follows = false
            }
            delegate: RowLayout {
                id: row

                required property string die
                required property string line
                required property string rule
                required property string tone

                ToolTip.delay: 600
                ToolTip.text: qsTr("Rule: %1").arg(rule.replace(/</g, "‹"))
                ToolTip.visible: hover.hovered && rule !== ""
                spacing: 6
                width: lines.width - 8

                Picture {
                    Layout.preferredHeight: 22
                    Layout.preferredWidth: 22
                    opacity: row.tone === "hit" ? 1 : 0.55
                    subject: "die/" + row.die
                    visible: row.die !== ""
                }
                Words {
                    color: row.tone === "loss" || row.tone === "result" ? Theme.accent : row.tone === "miss" ? Theme.faint : Theme.ink
                    font.bold: row.tone === "heading" || row.tone === "loss" || row.tone === "result"
                    font.italic: row.tone === "override"
                    text: row.line
                    topPadding: row.tone === "heading" ? 8 : 0

                    HoverHandler {
                        id: hover
                    }
                }
            }

            onContentHeightChanged: follow()
            onHeightChanged: follow()
            onMovementStarted: follows = false
        }
        Panel {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.round(Math.min(implicitHeight, log.height * 0.7))
            border.color: Theme.gold
            color: Theme.goldWash
            radius: 6
            spacing: 4
            visible: log.briefing.instructions !== ""

            Heading {
                font.pixelSize: 13
                text: qsTr("On the table, for this whole action")
            }
            Words {
                font.pixelSize: 14
                lineHeight: 1.1
                objectName: "instructions"
                text: log.briefing.instructions
            }
        }
    }
}
