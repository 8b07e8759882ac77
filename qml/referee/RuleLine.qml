import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// A line of the log or the prompt. Pressing it opens the rule behind it.
AbstractButton {
    id: entry

    required property lineRow modelData
    required property ChartEditor charts
    property bool current: false
    property bool quiet: false

    signal explained(string rule, string text, string chart)

    Accessible.name: modelData.line
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    topPadding: modelData.tone === "heading" ? Theme.px(8) : 0

    background: Rectangle {
        color: entry.modelData.tone === "caveat" ? Theme.goldWash : entry.hovered || entry.current ? Theme.accentWash : "transparent"
        radius: Theme.px(3)
    }
    contentItem: RowBox {
        spacing: Theme.px(6)

        Picture {
            Layout.preferredHeight: Theme.px(22)
            Layout.preferredWidth: Theme.px(22)
            opacity: entry.modelData.tone === "hit" ? 1 : 0.55
            subject: "die/" + entry.modelData.die
            visible: entry.modelData.die !== ""
        }
        BodyText {
            color: {
                if (entry.modelData.tone === "loss" || entry.modelData.tone === "result")
                    return Theme.accent;
                return entry.modelData.tone === "miss" || entry.modelData.tone === "reconstructed" ? Theme.faint : Theme.ink;
            }
            font.bold: entry.modelData.tone === "heading" || entry.modelData.tone === "loss" || entry.modelData.tone === "result"
            font.italic: entry.modelData.tone === "override" || entry.modelData.tone === "reconstructed"
            font.pixelSize: entry.modelData.tone === "reconstructed" ? Theme.reading(11) : Theme.reading(entry.quiet ? 12 : 13)
            text: entry.modelData.line
        }
        ActionButton {
            horizontalPadding: Theme.px(6)
            objectName: "chart-" + entry.modelData.chart
            text: qsTr("Edit chart")
            textSize: Theme.px(11)
            verticalPadding: Theme.px(3)
            visible: entry.modelData.tone === "caveat" && entry.modelData.chart !== ""

            onClicked: entry.charts.open(entry.modelData.chart)
        }
    }

    onClicked: {
        if (modelData.ruleText !== "")
            explained(modelData.rule, modelData.ruleText, modelData.chart);
    }
}
