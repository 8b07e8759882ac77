pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import Acies

// A line of a ruling, with the id of its rule. Pressing it opens that rule.
AbstractButton {
    id: entry

    required property lineRow modelData
    required property RuleSheet rules
    property bool current: false
    readonly property bool isGrave: modelData.tone === "loss" || modelData.tone === "result"

    Accessible.name: modelData.line
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    implicitHeight: topPadding + content.height
    objectName: "rule-" + modelData.rule
    topPadding: modelData.tone === "heading" ? Theme.px(6) : 0

    background: Rectangle {
        color: entry.modelData.tone === "caveat" ? Theme.goldWash : entry.hovered || entry.current ? Theme.accentWash : "transparent"
        radius: Theme.px(3)
    }

    Item {
        id: content

        height: Math.max(sentence.implicitHeight, dice.height, chart.height)
        width: entry.width
        y: entry.topPadding

        Row {
            id: dice

            anchors.verticalCenter: parent.verticalCenter
            spacing: Theme.px(2)

            Picture {
                height: Theme.px(22)
                opacity: entry.modelData.tone === "miss" ? 0.55 : 1
                subject: "die/" + entry.modelData.die
                visible: entry.modelData.dice > 0
                width: height
            }
            BodyText {
                font.bold: true
                height: Theme.px(22)
                text: "×" + entry.modelData.dice
                verticalAlignment: Text.AlignVCenter
                visible: entry.modelData.dice > 1
            }
        }
        BodyText {
            id: sentence

            anchors.verticalCenter: parent.verticalCenter
            color: entry.isGrave ? Theme.accent : entry.modelData.tone === "miss" || entry.modelData.tone === "reconstructed" ? Theme.faint : Theme.ink
            font.bold: entry.isGrave || entry.modelData.tone === "heading"
            font.italic: entry.modelData.tone === "override" || entry.modelData.tone === "reconstructed"
            font.pixelSize: Theme.reading(13)
            text: entry.modelData.line
            width: chart.x - x - Theme.px(5)
            x: entry.modelData.dice > 0 ? dice.width + Theme.px(5) : 0
        }
        Row {
            id: chart

            anchors.verticalCenter: parent.verticalCenter
            x: name.x - (width > 0 ? width + Theme.px(5) : 0)

            // Few lines have the button, and it is slow to make.
            Repeater {
                model: entry.modelData.tone === "caveat" && entry.modelData.chart !== "" ? 1 : 0

                ActionButton {
                    horizontalPadding: Theme.px(6)
                    objectName: "chart-" + entry.modelData.chart
                    text: qsTr("Edit chart")
                    textSize: Theme.px(11)
                    verticalPadding: Theme.px(3)

                    onClicked: entry.rules.charts.open(entry.modelData.chart)
                }
            }
        }
        BodyText {
            id: name

            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.faint
            font.pixelSize: Theme.px(10)
            font.underline: true
            // A special rule is named in the line itself.
            text: entry.modelData.ruleText === "" || entry.modelData.line.includes(entry.modelData.rule) ? "" : entry.modelData.rule
            wrapMode: Text.NoWrap
        }
    }

    onClicked: {
        if (modelData.ruleText !== "")
            rules.show(modelData.rule, modelData.ruleText, modelData.chart);
    }
}
