import QtQuick
import QtQuick.Layouts
import Acies

Sheet {
    id: sheet

    required property Studio studio

    width: Theme.px(640)

    onAboutToShow: {
        summary.text = studio.tables.summary();
        carryOn.text = studio.campaignOffer();
    }

    ColumnBox {
        anchors.fill: parent
        spacing: Theme.gap

        Heading {
            font.pixelSize: Theme.px(20)
            text: sheet.studio.tables.referee.briefing.title
        }
        Words {
            id: summary

            font.pixelSize: Theme.px(14)
            objectName: "summary"
        }
        Push {
            id: carryOn

            objectName: "carry-on"
            visible: text !== ""

            onClicked: {
                sheet.close();
                sheet.studio.carryOn();
            }
        }
        RowBox {
            Push {
                objectName: "report-pdf"
                text: qsTr("Save as PDF…")

                onClicked: sheet.studio.exportReport("pdf")
            }
            Push {
                objectName: "report-md"
                text: qsTr("Save as Markdown…")

                onClicked: sheet.studio.exportReport("md")
            }
            Push {
                objectName: "rematch"
                text: qsTr("Rematch, sides swapped")

                onClicked: {
                    sheet.close();
                    sheet.studio.tables.rematch();
                }
            }
            Item {
                Layout.fillWidth: true
            }
            Push {
                focus: true
                objectName: "report-close"
                strong: true
                text: qsTr("Close")

                onClicked: sheet.close()
            }
        }
    }
}
