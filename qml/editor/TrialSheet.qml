pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// One rule in a small position, with it and without.
Sheet {
    id: sheet

    required property RuleTrialView trial
    readonly property bool isFound: trial.excuse === ""

    component Account: Panel {
        id: account

        required property string heading
        required property string lines

        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.preferredHeight: 1
        Layout.preferredWidth: 1
        color: Theme.card

        Heading {
            font.pixelSize: Theme.px(15)
            text: account.heading
        }
        BodyText {
            lineHeight: 1.15
            objectName: account.objectName + "-lines"
            text: account.lines
        }
    }

    height: Theme.px(isFound ? 640 : 220)
    width: Theme.px(isFound ? 860 : 560)

    ColumnBox {
        anchors.fill: parent
        spacing: Theme.gap

        Heading {
            text: sheet.trial.title
        }
        BodyText {
            Layout.fillHeight: true
            objectName: "trial-excuse"
            text: sheet.trial.excuse
            visible: !sheet.isFound
        }
        Picture {
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredHeight: Theme.px(280)
            Layout.preferredWidth: Theme.px(455)
            image: sheet.trial.picture
            visible: sheet.isFound
        }
        RowBox {
            Layout.fillHeight: true
            spacing: Theme.gap
            visible: sheet.isFound

            Account {
                heading: qsTr("With the rule")
                lines: sheet.trial.withRule
                objectName: "with"
            }
            Account {
                heading: qsTr("Without it")
                lines: sheet.trial.withoutRule
                objectName: "without"
            }
        }
        RowBox {
            Layout.alignment: Qt.AlignRight
            Layout.fillHeight: false
            spacing: Theme.gap

            ActionButton {
                objectName: "trial-again"
                text: qsTr("Another position")

                onClicked: sheet.trial.tryAgain()
            }
            ActionButton {
                objectName: "trial-keep"
                text: qsTr("Keep as a ruling file…")
                visible: sheet.isFound

                onClicked: sheet.trial.keep()
            }
            ActionButton {
                objectName: "trial-close"
                strong: true
                text: qsTr("Close")

                onClicked: sheet.close()
            }
        }
    }
}
