pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

Panel {
    id: choices

    required property Workspace workspace
    readonly property PrintPreview preview: workspace.preview

    signal askedForInventory

    component Wide: ActionButton {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.px(100)

        // A field that is being typed in gives up its text first.
        onPressed: choices.forceActiveFocus()
    }

    RowBox {
        Wide {
            checked: !choices.preview.club
            enabled: choices.workspace.document.loaded
            objectName: "print-battle"
            text: qsTr("This battle")

            onClicked: choices.preview.club = false
        }
        Wide {
            checked: choices.preview.club
            objectName: "print-club"
            text: qsTr("Club night")

            onClicked: choices.preview.club = true
        }
    }
    RowBox {
        enabled: choices.preview.pages.count > 0

        Wide {
            objectName: "print"
            text: qsTr("Print…")

            onClicked: choices.preview.print()
        }
        Wide {
            objectName: "export-pdf"
            strong: true
            text: qsTr("Export PDF…")

            onClicked: choices.workspace.preview.exportAs("pdf")
        }
    }
    BodyText {
        color: Theme.faint
        horizontalAlignment: Text.AlignHCenter
        objectName: "page-count"
        text: qsTr("%n page(s)", "", choices.preview.pages.count)
    }
    ColumnBox {
        spacing: Theme.px(3)
        visible: choices.preview.club

        TextField {
            Accessible.name: placeholderText
            Layout.fillWidth: true
            objectName: "pack-name"
            placeholderText: qsTr("The name of the event")
            selectByMouse: true

            onEditingFinished: choices.preview.eventName = text
        }
        TextField {
            Accessible.name: placeholderText
            Layout.fillWidth: true
            objectName: "pack-date"
            placeholderText: qsTr("Its date")
            selectByMouse: true

            onEditingFinished: choices.preview.date = text
        }
        Heading {
            text: qsTr("Tables, in the order picked")
        }
        Repeater {
            model: choices.preview.battles

            Stepper {
                required property int index
                required property bookingRow modelData

                label: modelData.tables > 1 ? qsTr("Tables %1–%2: %3").arg(modelData.firstTable).arg(modelData.firstTable + modelData.tables - 1).arg(modelData.title) : modelData.tables > 0 ? qsTr("Table %1: %2").arg(modelData.firstTable).arg(modelData.title) : modelData.title
                objectName: "tables-" + modelData.title
                subject: modelData.title
                value: modelData.tables

                onStepped: value => {
                    choices.forceActiveFocus();
                    choices.preview.setTables(index, value);
                }
            }
        }
        RowBox {
            Toggle {
                Accessible.name: sides.text
                checked: choices.preview.twoSided
                objectName: "two-sided"

                onToggled: choices.preview.twoSided = checked
            }
            BodyText {
                id: sides

                text: qsTr("Each table on its own leaves, for printing on both sides")
            }
        }
        Wide {
            objectName: "inventory"
            text: qsTr("The club’s inventory…")

            onClicked: choices.askedForInventory()
        }
    }
    Callout {
        visible: choices.preview.warning !== ""

        BodyText {
            objectName: "print-warning"
            text: choices.preview.warning
        }
    }
    Heading {
        text: qsTr("Parts")
    }
    Repeater {
        model: choices.preview.parts

        RowBox {
            id: row

            required property partRow modelData

            Toggle {
                Accessible.name: row.modelData.label
                checked: row.modelData.isOn
                objectName: "part-" + row.modelData.name

                onToggled: choices.preview.setPart(row.modelData.part, checked)
            }
            BodyText {
                text: row.modelData.label
            }
        }
    }
    Heading {
        text: qsTr("Paper, ink and language")
    }
    RowBox {
        Wide {
            checked: !choices.preview.letter
            text: qsTr("A4")

            onClicked: choices.preview.letter = false
        }
        Wide {
            checked: choices.preview.letter
            objectName: "letter"
            text: qsTr("Letter")

            onClicked: choices.preview.letter = true
        }
    }
    RowBox {
        Wide {
            checked: !choices.preview.black
            text: qsTr("Colour")

            onClicked: choices.preview.black = false
        }
        Wide {
            checked: choices.preview.black
            objectName: "black"
            text: qsTr("Black and white")

            onClicked: choices.preview.black = true
        }
    }
    Picker {
        Layout.fillWidth: true
        objectName: "print-language"
        rows: choices.preview.languages
        text: qsTr("Language: %1").arg(choices.preview.language)

        onPicked: row => choices.preview.setLanguage(row)
    }
    Heading {
        text: qsTr("The map alone")
        visible: pictures.visible
    }
    RowBox {
        id: pictures

        visible: !choices.preview.club && choices.workspace.document.playable

        Wide {
            objectName: "export-png"
            text: qsTr("Export PNG…")

            onClicked: choices.workspace.preview.exportAs("png")
        }
        Wide {
            text: qsTr("Export SVG…")

            onClicked: choices.workspace.preview.exportAs("svg")
        }
    }
}
