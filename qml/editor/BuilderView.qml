pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Acies

// A house rule as sentences. A blank offers what fits, and a part that is clicked opens its form.
ColumnBox {
    id: view

    required property RuleBuilder builder

    Layout.fillWidth: true
    spacing: Theme.px(3)

    Repeater {
        model: view.builder.lines

        ColumnBox {
            id: line

            required property clauseRow modelData

            Layout.fillWidth: true
            Layout.topMargin: modelData.depth === 0 ? Theme.px(8) : 0
            spacing: Theme.px(3)

            Item {
                Layout.fillWidth: true
                implicitHeight: phrase.implicitHeight

                BodyText {
                    id: lead

                    color: Theme.accent
                    font.bold: true
                    font.pixelSize: Theme.px(12)
                    text: line.modelData.lead
                    wrapMode: Text.NoWrap
                    x: Math.min(line.modelData.depth, 5) * Theme.px(20) - (line.modelData.depth > 0 ? Theme.px(10) : 0)
                    y: Theme.px(4)
                }
                ActionButton {
                    id: phrase

                    alignment: Text.AlignLeft
                    checked: line.modelData.isOpen
                    glyph: line.modelData.isBlank ? "add" : ""
                    horizontalPadding: Theme.px(6)
                    objectName: (line.modelData.isBlank ? "blank-" : "part-") + line.modelData.path
                    plain: line.modelData.isBlank
                    text: line.modelData.text
                    textSize: Theme.px(12)
                    verticalPadding: Theme.px(4)
                    width: parent.width - x
                    wraps: true
                    x: lead.x + Math.max(Theme.px(40), lead.implicitWidth + Theme.px(4))

                    onClicked: {
                        view.forceActiveFocus();
                        if (line.modelData.isBlank)
                            list.open();
                        else
                            view.builder.toggle(line.modelData.path);
                    }

                    WordList {
                        id: list

                        names: line.modelData.names
                        words: line.modelData.words

                        onPicked: word => {
                            close();
                            view.builder.fill(line.modelData.path, word);
                        }
                    }
                }
            }
            Repeater {
                model: line.modelData.isOpen ? 1 : 0

                ColumnBox {
                    Layout.bottomMargin: Theme.px(6)

                    FormView {
                        form: view.builder.form
                    }
                    RowBox {
                        spacing: Theme.px(4)

                        ActionButton {
                            glyph: "arrow_upward"
                            objectName: "raise-part"
                            text: qsTr("Earlier")
                            verticalPadding: Theme.px(3)
                            visible: line.modelData.canRaise

                            onClicked: view.builder.raise(line.modelData.path)
                        }
                        ActionButton {
                            glyph: "delete"
                            objectName: "remove-part"
                            text: qsTr("Remove")
                            verticalPadding: Theme.px(3)

                            onClicked: view.builder.remove(line.modelData.path)
                        }
                    }
                }
            }
        }
    }
}
