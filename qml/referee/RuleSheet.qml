import QtQuick
import QtQuick.Layouts
import Acies

Sheet {
    id: sheet

    required property ChartEditor charts
    property string chart

    function show(rule: string, text: string, itsChart: string) {
        heading.text = qsTr("Rule: %1").arg(rule);
        body.text = text;
        chart = itsChart;
        open();
    }

    ColumnBox {
        anchors.fill: parent
        spacing: Theme.gap

        Heading {
            id: heading
        }
        BodyText {
            id: body

            font.pixelSize: Theme.px(15)
            objectName: "rule-text"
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
                focus: true
                objectName: "rule-close"
                strong: true
                text: qsTr("Close")

                onClicked: sheet.close()
            }
        }
    }
}
