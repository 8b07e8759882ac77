pragma ComponentBehavior: Bound
import QtQuick
import Acies

// What would make the battle fair, and what each special rule is worth.
Column {
    id: studies

    required property Lab lab

    spacing: Theme.px(6)

    Flow {
        spacing: Theme.px(6)
        width: studies.width

        ActionButton {
            enabled: studies.lab.canStudy
            objectName: "lab-fair"
            text: qsTr("Find a fair version")

            onClicked: studies.lab.findFairVersion()
        }
        ActionButton {
            enabled: studies.lab.canStudy
            objectName: "lab-worth"
            text: qsTr("What is each rule worth?")
            visible: studies.lab.rules.count > 0

            onClicked: studies.lab.weighRules()
        }
    }
    Heading {
        font.pixelSize: Theme.px(14)
        objectName: "lab-advice"
        text: studies.lab.advice
        visible: text !== ""
        width: studies.width
    }
    Repeater {
        model: studies.lab.versions

        Rectangle {
            id: version

            required property int index
            required property barRow modelData

            color: Theme.card
            height: Math.max(words.height, apply.height) + 2 * words.y
            radius: Theme.px(6)
            width: studies.width

            Column {
                id: words

                width: apply.x - 2 * x
                x: Theme.gap
                y: Theme.px(6)

                BodyText {
                    font.bold: true
                    objectName: "version-" + version.index
                    text: version.modelData.label
                    width: words.width
                }
                BodyText {
                    text: version.modelData.figures
                    width: words.width
                }
            }
            ActionButton {
                id: apply

                anchors.right: version.right
                anchors.rightMargin: Theme.gap
                anchors.verticalCenter: version.verticalCenter
                enabled: studies.lab.canStudy
                objectName: "apply-" + version.index
                text: qsTr("Apply")
                tip: qsTr("Changes the scenario. Undo takes it back.")

                onClicked: studies.lab.apply(version.index)
            }
        }
    }
    BarList {
        rows: studies.lab.worths
        title: studies.lab.worthsTitle
        width: studies.width
    }
}
