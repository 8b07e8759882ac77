import QtQuick
import QtQuick.Layouts
import Acies

// The next step of the first combat.
Rectangle {
    id: bar

    required property Workspace workspace

    color: Theme.goldWash
    height: visible ? Theme.px(76) : 0
    radius: Theme.px(6)
    visible: guide.advice !== ""

    Guide {
        id: guide

        referee: bar.workspace.tables.referee
    }
    RowBox {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.gap

        BodyText {
            Layout.fillWidth: false
            color: Theme.accent
            font.bold: true
            font.pixelSize: Theme.px(22)
            objectName: "guide-step"
            text: guide.step + "/" + guide.steps
        }
        BodyText {
            font.pixelSize: Theme.px(15)
            text: guide.advice
        }
        ActionButton {
            objectName: "guide-close"
            strong: guide.step === guide.steps
            text: qsTr("To the Library")

            onClicked: {
                bar.workspace.tables.closeTable();
                bar.workspace.room = Workspace.InLibrary;
            }
        }
    }
}
