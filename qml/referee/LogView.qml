pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import Acies

// What has happened, the newest last.
Item {
    id: log

    required property Briefing briefing
    required property RuleSheet rules

    function takeKeys() {
        lines.forceActiveFocus();
    }

    Binding {
        property: "listsLog"
        target: log.briefing
        value: log.visible
    }
    ListView {
        id: lines

        // Lines take their heights only after they are added, so the newest is kept in view until the referee scrolls.
        property bool follows: true

        function follow() {
            if (follows)
                positionViewAtBeginning();
        }

        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.rightMargin: reasons.width + 2 * Theme.gap
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        currentIndex: -1
        highlightMoveDuration: 0
        model: log.briefing.log
        objectName: "log-lines"
        spacing: Theme.px(3)
        verticalLayoutDirection: ListView.BottomToTop

        ScrollBar.vertical: ScrollBar {
            onPressedChanged: lines.follows = false
        }
        delegate: RuleLine {
            current: ListView.isCurrentItem && lines.activeFocus
            rules: log.rules
            width: lines.width - Theme.px(8)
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

        Connections {
            function onChanged() {
                lines.follows = true;
                lines.follow();
            }

            target: log.briefing
        }
    }
    ActionButton {
        id: reasons

        anchors.margins: Theme.gap
        anchors.right: parent.right
        anchors.top: parent.top
        checked: log.briefing.logsReasons
        glyph: "unfold_more"
        objectName: "log-reasons"
        tip: qsTr("Show every reason of every roll")

        onClicked: log.briefing.logsReasons = !checked
    }
}
