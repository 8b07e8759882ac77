import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// A line of the log or the prompt. Pressing it opens the rule behind it.
AbstractButton {
    id: entry

    required property string chart
    required property string die
    required property string line
    required property string rule
    required property string ruleText
    required property string tone
    required property ChartBook charts
    property bool current: false
    property bool quiet: false

    signal explained(string rule, string text, string chart)

    Accessible.name: line
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    topPadding: tone === "heading" ? Theme.px(8) : 0

    background: Rectangle {
        color: entry.tone === "caveat" ? Theme.goldWash : entry.hovered || entry.current ? Theme.accentWash : "transparent"
        radius: Theme.px(3)
    }
    contentItem: RowBox {
        spacing: Theme.px(6)

        Picture {
            Layout.preferredHeight: Theme.px(22)
            Layout.preferredWidth: Theme.px(22)
            opacity: entry.tone === "hit" ? 1 : 0.55
            subject: "die/" + entry.die
            visible: entry.die !== ""
        }
        Words {
            color: {
                if (entry.tone === "loss" || entry.tone === "result")
                    return Theme.accent;
                return entry.tone === "miss" || entry.tone === "reconstructed" ? Theme.faint : Theme.ink;
            }
            font.bold: entry.tone === "heading" || entry.tone === "loss" || entry.tone === "result"
            font.italic: entry.tone === "override" || entry.tone === "reconstructed"
            font.pixelSize: entry.tone === "reconstructed" ? Theme.reading(11) : Theme.reading(entry.quiet ? 12 : 13)
            text: entry.line
        }
        Push {
            horizontalPadding: Theme.px(6)
            objectName: "chart-" + entry.chart
            text: qsTr("Edit chart")
            textSize: Theme.px(11)
            verticalPadding: Theme.px(3)
            visible: entry.tone === "caveat" && entry.chart !== ""

            onClicked: entry.charts.open(entry.chart)
        }
    }

    onClicked: {
        if (ruleText !== "")
            explained(rule, ruleText, chart);
    }
}
