pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

// A form as chips: one tap sets a flag, a word or a number.
Flow {
    id: chips

    required property Form form
    // The army whose blocks are pictured, and a path that is picked elsewhere.
    property int side: 0
    property string without: ""

    component Chip: ActionButton {
        horizontalPadding: Theme.px(8)
        textSize: Theme.px(12)
        verticalPadding: Theme.px(6)
    }

    Layout.fillWidth: true
    spacing: Theme.px(5)

    Repeater {
        model: chips.form.rows

        Flow {
            id: field

            required property fieldRow modelData
            readonly property string key: modelData.path.split("/").pop()
            readonly property bool isWord: modelData.control === "word"
            // A long list, such as that of every card, shows its chosen word until it is opened.
            readonly property bool isLong: isWord && pictures === "" && modelData.words.length > 6
            property bool isOpen: false
            readonly property string pictures: key === "terrain" ? "terrain/%1" : key === "type" || key === "blocked-by" ? "unit/%1/" + chips.side : ""

            spacing: Theme.px(3)
            visible: modelData.path !== chips.without && modelData.control !== "heading"
            width: isWord ? chips.width : tick.visible ? tick.width : number.implicitWidth

            Chip {
                id: tick

                checked: field.modelData.value !== ""
                glyph: checked ? "check_box" : "check_box_outline_blank"
                objectName: "tick-" + field.modelData.path
                text: field.modelData.label
                visible: field.modelData.control === "tick"

                onClicked: chips.form.tick(field.modelData.path, !checked)
            }
            Stepper {
                id: number

                label: qsTr("%1: %2").arg(field.modelData.label).arg(field.modelData.value)
                objectName: "number-" + field.modelData.path
                subject: field.modelData.label
                value: Number(field.modelData.value)
                visible: field.modelData.control === "number"

                onStepped: next => chips.form.step(field.modelData.path, next - value)
            }
            BodyText {
                color: Theme.faint
                font.pixelSize: Theme.px(12)
                rightPadding: Theme.px(3)
                text: field.modelData.label
                topPadding: Theme.px(6)
                visible: field.isWord
            }
            Repeater {
                model: field.isWord && field.visible ? field.modelData.words.length : 0

                Chip {
                    id: word

                    required property int index
                    readonly property string name: field.modelData.names[index] ?? ""
                    readonly property string spelling: field.modelData.words[index] ?? ""
                    readonly property bool isPictured: field.pictures !== "" && spelling !== "edge-or-terrain"

                    checked: field.modelData.chosen[0] === spelling
                    height: isPictured ? Theme.px(38) : implicitHeight
                    objectName: "word-" + field.modelData.path + "-" + spelling
                    text: isPictured ? "" : name
                    tip: isPictured ? name : ""
                    visible: !field.isLong || field.isOpen || checked
                    width: isPictured ? height : Math.min(naturalWidth, chips.width)

                    onClicked: {
                        field.isOpen = false;
                        chips.form.toggle(field.modelData.path, spelling);
                    }

                    Picture {
                        anchors.fill: parent
                        anchors.margins: Theme.px(3)
                        subject: word.isPictured ? field.pictures.arg(field.modelData.looks[word.index]) : ""
                    }
                }
            }
            Chip {
                objectName: "words-" + field.modelData.path
                text: qsTr("More…")
                visible: field.isLong && !field.isOpen

                onClicked: field.isOpen = true
            }
        }
    }
}
