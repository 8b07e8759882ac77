pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

ColumnBox {
    id: view

    required property RuleList list

    spacing: Theme.px(6)

    BodyText {
        color: Theme.faint
        text: qsTr("This battle is played by the base rules.")
        visible: view.list.rules.count === 0
    }
    Repeater {
        model: view.list.rules

        Callout {
            id: rule

            required property int index
            required property ruleRow modelData
            readonly property bool isOpen: index >= 0 && view.list.current === index

            border.color: isOpen ? Theme.accent : Theme.line
            spacing: Theme.px(3)

            RowBox {
                spacing: Theme.px(8)

                Toggle {
                    Accessible.name: rule.modelData.title
                    checked: rule.modelData.isOn
                    objectName: "toggle-" + rule.modelData.kind

                    onToggled: view.list.setEnabled(rule.index, checked)
                }
                BodyText {
                    color: rule.modelData.isOn ? Theme.ink : Theme.faint
                    font.bold: true
                    text: rule.modelData.isOn ? rule.modelData.title : qsTr("%1 (off)").arg(rule.modelData.title)
                }
                ActionButton {
                    horizontalPadding: Theme.px(8)
                    objectName: "tune-" + rule.modelData.kind
                    text: rule.isOpen ? qsTr("Close") : qsTr("Tune")
                    verticalPadding: Theme.px(3)

                    onClicked: {
                        view.forceActiveFocus();
                        view.list.current = rule.isOpen ? -1 : rule.index;
                    }
                }
            }
            BodyText {
                color: Theme.faint
                font.pixelSize: Theme.px(12)
                text: rule.modelData.sentence
            }
            // Not a Loader, which in Qt 6.4 cannot make a bound component.
            Repeater {
                model: rule.isOpen ? 1 : 0

                ColumnBox {
                    BuilderView {
                        builder: view.list.builder
                        visible: builder.lines.count > 0
                    }
                    FormView {
                        form: view.list.form
                    }
                    Flow {
                        Layout.fillWidth: true
                        spacing: Theme.px(4)

                        ActionButton {
                            objectName: "try-rule"
                            text: qsTr("Try this rule")

                            onClicked: {
                                view.forceActiveFocus();
                                view.list.trial.tryRule(rule.index);
                                trialSheet.open();
                            }
                        }
                        ActionButton {
                            text: qsTr("Remove this rule")

                            onClicked: view.list.remove(rule.index)
                        }
                    }
                }
            }
        }
    }
    ActionButton {
        Layout.fillWidth: true
        objectName: "add-rule"
        strong: true
        text: qsTr("Add a rule…")

        onClicked: chooser.open()
    }
    TextField {
        Accessible.name: placeholderText
        Layout.fillWidth: true
        objectName: "preset-name"
        placeholderText: qsTr("To keep these as house rules, name them")
        visible: view.list.rules.count > 0

        onAccepted: {
            view.list.keepAsPreset(text);
            clear();
        }
    }
    TrialSheet {
        id: trialSheet

        trial: view.list.trial
    }
    RuleChooser {
        id: chooser

        list: view.list
    }
}
