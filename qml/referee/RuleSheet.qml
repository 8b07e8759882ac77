pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// One rule's text, and a search of them all.
Sheet {
    id: sheet

    required property ChartEditor charts
    required property Referee referee
    property string chart

    function show(rule: string, text: string, itsChart: string) {
        heading.text = rule === "" ? qsTr("Rules") : qsTr("Rule: %1").arg(rule);
        body.text = text;
        chart = itsChart;
        words.clear();
        book.search("");
        open();
        words.forceActiveFocus();
    }

    width: Theme.px(680)

    RuleBook {
        id: book

        referee: sheet.referee
    }
    ColumnBox {
        anchors.fill: parent
        spacing: Theme.gap

        Heading {
            id: heading
        }
        BodyText {
            id: body

            font.pixelSize: Theme.px(16)
            objectName: "rule-text"
            visible: text !== ""
        }
        TextField {
            id: words

            Accessible.name: placeholderText
            Layout.fillWidth: true
            objectName: "rule-search"
            placeholderText: qsTr("Search the rules…")

            onAccepted: {
                if (text === "")
                    sheet.close();
            }
            onTextChanged: book.search(text)
        }
        ListView {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(340)
            clip: true
            model: sheet.visible ? book.rows : null
            spacing: Theme.gap
            visible: body.text === "" || words.text !== ""

            ScrollBar.vertical: ScrollBar {}
            delegate: Column {
                id: found

                required property lineRow modelData

                width: ListView.view.width - Theme.gap

                BodyText {
                    color: Theme.accent
                    font.bold: true
                    text: found.modelData.rule
                    width: found.width
                }
                BodyText {
                    text: found.modelData.ruleText
                    width: found.width
                }
            }
        }
        RowBox {
            Layout.alignment: Qt.AlignRight

            ActionButton {
                text: qsTr("Open its chart")
                visible: sheet.chart !== ""

                onClicked: {
                    sheet.close();
                    sheet.charts.open(sheet.chart);
                }
            }
            ActionButton {
                objectName: "rule-close"
                strong: true
                text: qsTr("Close")

                onClicked: sheet.close()
            }
        }
    }
}
