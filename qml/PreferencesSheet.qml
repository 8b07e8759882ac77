pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

Sheet {
    id: sheet

    required property Preferences preferences

    component Choices: Flow {
        Layout.fillWidth: true
        spacing: Theme.px(5)
    }

    width: Theme.px(640)

    ColumnBox {
        spacing: Theme.gap
        width: parent.width

        Heading {
            text: qsTr("Language")
        }
        Choices {
            Repeater {
                model: sheet.preferences.languages

                ActionButton {
                    required property languageRow modelData

                    checked: sheet.preferences.language === modelData.code
                    objectName: "language-" + modelData.code
                    text: modelData.label

                    onClicked: sheet.preferences.language = modelData.code
                }
            }
        }
        BodyText {
            color: Theme.faint
            font.pixelSize: Theme.px(12)
            text: qsTr("The translations are model-made. Corrections are welcome.")
        }
        Heading {
            text: qsTr("Theme")
        }
        Choices {
            Repeater {
                model: 3

                ActionButton {
                    required property int index

                    checked: sheet.preferences.look === index
                    objectName: "look-" + index
                    text: [qsTr("As the system"), qsTr("Light"), qsTr("Dark")][index]

                    onClicked: sheet.preferences.look = index
                }
            }
        }
        Heading {
            text: qsTr("Text size")
        }
        Choices {
            Repeater {
                model: [90, 100, 115, 130, 150, 175]

                ActionButton {
                    required property int modelData

                    checked: sheet.preferences.textSize === modelData
                    objectName: "size-" + modelData
                    text: qsTr("%1%").arg(modelData)

                    onClicked: sheet.preferences.textSize = modelData
                }
            }
        }
        BodyText {
            color: Theme.faint
            font.pixelSize: Theme.px(12)
            text: qsTr("Buttons and forms grow as far as the window has room. Rulings and the log grow in any case.")
        }
        RowBox {
            Layout.topMargin: Theme.gap

            BodyText {
                color: Theme.faint
                font.pixelSize: Theme.px(11)
                text: qsTr("Acies %1 is unofficial. The games belong to their designers and to GMT Games.").arg(Application.version)
            }
            ActionButton {
                objectName: "preferences-close"
                strong: true
                text: qsTr("Close")

                onClicked: sheet.close()
            }
        }
    }
}
