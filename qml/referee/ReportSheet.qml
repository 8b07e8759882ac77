import QtQuick
import QtQuick.Layouts
import Acies

Sheet {
    id: sheet

    required property Workspace workspace

    width: Theme.px(workspace.tables.referee.generals.rows.count > 0 ? 1100 : 640)

    onAboutToShow: {
        summary.text = workspace.battleFiles.summary();
        carryOn.text = workspace.battleFiles.campaignOffer();
    }

    ColumnBox {
        anchors.fill: parent
        spacing: Theme.gap

        Heading {
            font.pixelSize: Theme.px(20)
            text: sheet.workspace.tables.referee.briefing.title
        }
        BodyText {
            id: summary

            font.pixelSize: Theme.px(14)
            objectName: "summary"
        }
        ActionButton {
            id: carryOn

            objectName: "carry-on"
            visible: text !== ""

            onClicked: {
                sheet.close();
                sheet.workspace.showCampaign("");
            }
        }
        RowBox {
            ActionButton {
                objectName: "report-pdf"
                text: qsTr("Save as PDF…")

                onClicked: sheet.workspace.battleFiles.exportReport("pdf")
            }
            ActionButton {
                objectName: "report-md"
                text: qsTr("Save as Markdown…")

                onClicked: sheet.workspace.battleFiles.exportReport("md")
            }
            ActionButton {
                objectName: "rematch"
                text: qsTr("Rematch, sides swapped")

                onClicked: {
                    sheet.close();
                    sheet.workspace.tables.rematch();
                }
            }
            Item {
                Layout.fillWidth: true
            }
            ActionButton {
                focus: true
                objectName: "report-close"
                strong: true
                text: qsTr("Close")

                onClicked: sheet.close()
            }
        }
    }
}
