pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// One field of a form. Only the control that `control` names is shown.
GridBox {
    id: row

    required property Form form
    required property bool canPick
    required property list<string> chosen
    required property string control
    required property int depth
    required property string hint
    required property string label
    required property list<string> names
    required property string path
    required property string value
    required property list<string> words
    readonly property int fieldWidth: Theme.px(canPick ? 134 : 165)

    // A text that was refused gives way to the value that stands.
    function typed(text: string): string {
        if (text !== value)
            form.type(path, text);
        return value;
    }

    Layout.fillWidth: true
    Layout.leftMargin: depth * Theme.gap
    columnSpacing: Theme.px(3)
    columns: control === "prose" ? 1 : 4
    rowSpacing: Theme.px(3)

    onValueChanged: {
        if (!pause.keeping)
            line.text = prose.text = value;
    }

    // A long text is handed over at each pause, so that a crash does not take it. What is being typed stays as it is.
    Timer {
        id: pause

        property bool keeping: false

        interval: 2000

        onTriggered: {
            keeping = true;
            row.typed(prose.text);
            keeping = false;
        }
    }

    Words {
        Layout.preferredWidth: Theme.px(100)
        Layout.topMargin: row.control === "heading" ? Theme.px(6) : 0
        color: row.control === "note" ? Theme.faint : Theme.ink
        font.bold: row.control === "heading" || row.control === "item"
        font.pixelSize: Theme.px(12)
        text: row.label
    }
    Tick {
        Accessible.name: row.label
        checked: row.value !== ""
        objectName: "tick-" + row.path
        padding: 2
        visible: row.control === "tick"

        onToggled: row.form.tick(row.path, checked)
    }
    Push {
        horizontalPadding: Theme.px(9)
        objectName: "less-" + row.path
        text: "−"
        tip: qsTr("Lower: %1").arg(row.label)
        verticalPadding: Theme.px(4)
        visible: row.control === "number"

        onClicked: row.form.step(row.path, -1)
    }
    TextField {
        id: line

        Accessible.name: row.label
        Layout.preferredWidth: row.control === "number" ? Theme.px(84) : row.fieldWidth
        objectName: "field-" + row.path
        placeholderText: row.hint
        selectByMouse: true
        text: row.value
        visible: row.control === "line" || row.control === "number"

        onAccepted: {
            // So that dice typed next are not taken for a number.
            if (row.control === "number")
                row.forceActiveFocus();
        }
        onEditingFinished: text = row.typed(text)
    }
    Push {
        horizontalPadding: Theme.px(9)
        objectName: "more-" + row.path
        text: "+"
        tip: qsTr("Raise: %1").arg(row.label)
        verticalPadding: Theme.px(4)
        visible: row.control === "number"

        onClicked: row.form.step(row.path, 1)
    }
    TextArea {
        id: prose

        Accessible.name: row.label
        Layout.fillWidth: true
        Layout.minimumHeight: Theme.px(60)
        font.pixelSize: Theme.px(12)
        objectName: "prose-" + row.path
        selectByMouse: true
        textFormat: TextEdit.PlainText
        visible: row.control === "prose"
        wrapMode: TextEdit.Wrap

        background: Rectangle {
            border.color: prose.activeFocus ? Theme.focusRing : Theme.line
            color: Theme.card
        }

        Component.onCompleted: text = row.value
        onEditingFinished: {
            pause.stop();
            text = row.typed(text);
        }
        onTextChanged: {
            if (activeFocus)
                pause.restart();
        }
    }
    Push {
        Accessible.name: row.label + ": " + text
        Layout.preferredWidth: row.fieldWidth
        alignment: Text.AlignLeft
        enabled: row.words.length > 0
        horizontalPadding: Theme.px(7)
        objectName: "words-" + row.path
        text: row.value !== "" ? row.value : qsTr("not set")
        verticalPadding: Theme.px(4)
        visible: row.control === "word" || row.control === "words"
        wraps: true

        onClicked: list.open()

        Popup {
            id: list

            focus: true
            height: Math.min(Theme.px(380), view.contentHeight + 2 * padding)
            margins: Theme.gap
            padding: Theme.px(4)
            width: Theme.px(250)

            ListView {
                id: view

                anchors.fill: parent
                clip: true
                focus: true
                highlightMoveDuration: 0
                model: list.visible ? row.words.length : 0

                ScrollBar.vertical: ScrollBar {}
                delegate: Push {
                    required property int index

                    alignment: Text.AlignLeft
                    checked: row.chosen.includes(row.words[index])
                    marked: activeFocus
                    objectName: "word-" + row.words[index]
                    text: (checked ? "✓ " : "") + row.names[index]
                    verticalPadding: Theme.px(5)
                    width: view.width

                    onClicked: {
                        row.form.toggle(row.path, row.words[index]);
                        if (row.control === "word")
                            list.close();
                    }
                }
            }
        }
    }
    Push {
        Layout.preferredWidth: Theme.px(28)
        checked: row.form.picking === row.path
        horizontalPadding: 2
        objectName: "map-" + row.path
        text: "◎"
        tip: qsTr("Pick on the map: %1").arg(row.label)
        verticalPadding: Theme.px(4)
        visible: row.canPick

        onClicked: {
            row.forceActiveFocus();
            row.form.pick(row.path);
        }
    }
    Push {
        objectName: "remove-" + row.path
        text: qsTr("Remove")
        verticalPadding: Theme.px(3)
        visible: row.control === "item"

        onClicked: {
            row.forceActiveFocus();
            row.form.remove(row.path);
        }
    }
}
