pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// One field of a form. Only the control that `control` names is shown.
GridBox {
    id: row

    required property Form form
    required property fieldRow modelData
    readonly property string value: modelData.value
    readonly property int fieldWidth: Theme.px(modelData.canPick ? 134 : 165)

    // A text that was refused gives way to the value that stands.
    function typed(text: string): string {
        if (text !== value)
            form.type(modelData.path, text);
        return value;
    }

    Layout.fillWidth: true
    Layout.leftMargin: modelData.depth * Theme.gap
    columnSpacing: Theme.px(3)
    columns: modelData.control === "prose" ? 1 : 4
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

    BodyText {
        Layout.preferredWidth: Theme.px(100)
        Layout.topMargin: row.modelData.control === "heading" ? Theme.px(6) : 0
        color: row.modelData.isLacking ? Theme.accent : row.modelData.control === "note" ? Theme.faint : Theme.ink
        font.bold: row.modelData.control === "heading" || row.modelData.control === "item"
        font.pixelSize: Theme.px(12)
        text: row.modelData.isLacking ? qsTr("%1 (required)").arg(row.modelData.label) : row.modelData.label
    }
    TickBox {
        Accessible.name: row.modelData.label
        checked: row.value !== ""
        objectName: "tick-" + row.modelData.path
        padding: 2
        visible: row.modelData.control === "tick"

        onToggled: row.form.tick(row.modelData.path, checked)
    }
    ActionButton {
        horizontalPadding: Theme.px(9)
        objectName: "less-" + row.modelData.path
        glyph: "remove"
        tip: qsTr("Lower: %1").arg(row.modelData.label)
        verticalPadding: Theme.px(4)
        visible: row.modelData.control === "number"

        onClicked: row.form.step(row.modelData.path, -1)
    }
    TextField {
        id: line

        Accessible.name: row.modelData.label
        Layout.preferredWidth: row.modelData.control === "number" ? Theme.px(84) : row.fieldWidth
        objectName: "field-" + row.modelData.path
        placeholderText: row.modelData.hint
        selectByMouse: true
        text: row.value
        visible: row.modelData.control === "line" || row.modelData.control === "number"

        onAccepted: {
            // So that dice typed next are not taken for a number.
            if (row.modelData.control === "number")
                row.forceActiveFocus();
        }
        onEditingFinished: text = row.typed(text)
    }
    ActionButton {
        horizontalPadding: Theme.px(9)
        objectName: "more-" + row.modelData.path
        glyph: "add"
        tip: qsTr("Raise: %1").arg(row.modelData.label)
        verticalPadding: Theme.px(4)
        visible: row.modelData.control === "number"

        onClicked: row.form.step(row.modelData.path, 1)
    }
    TextArea {
        id: prose

        Accessible.name: row.modelData.label
        Layout.fillWidth: true
        Layout.minimumHeight: Theme.px(60)
        font.pixelSize: Theme.px(12)
        objectName: "prose-" + row.modelData.path
        selectByMouse: true
        textFormat: TextEdit.PlainText
        visible: row.modelData.control === "prose"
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
    ActionButton {
        Accessible.name: row.modelData.label + ": " + text
        Layout.preferredWidth: row.fieldWidth
        alignment: Text.AlignLeft
        enabled: row.modelData.words.length > 0
        glyph: "expand_more"
        horizontalPadding: Theme.px(4)
        objectName: "words-" + row.modelData.path
        text: row.value !== "" ? row.value : qsTr("not set")
        verticalPadding: Theme.px(4)
        visible: row.modelData.control === "word" || row.modelData.control === "words"
        wraps: true

        Keys.onReturnPressed: list.open()
        onClicked: list.open()

        WordList {
            id: list

            chosen: row.modelData.chosen
            names: row.modelData.names
            words: row.modelData.words

            onPicked: word => {
                if (row.modelData.control === "word")
                    close();
                row.form.toggle(row.modelData.path, word);
            }
        }
    }
    ActionButton {
        Layout.preferredWidth: Theme.px(28)
        checked: row.form.picking === row.modelData.path
        horizontalPadding: 2
        objectName: "map-" + row.modelData.path
        glyph: "my_location"
        tip: qsTr("Pick on the map: %1").arg(row.modelData.label)
        verticalPadding: Theme.px(4)
        visible: row.modelData.canPick

        onClicked: {
            row.forceActiveFocus();
            row.form.pick(row.modelData.path);
        }
    }
    ActionButton {
        objectName: "remove-" + row.modelData.path
        text: qsTr("Remove")
        verticalPadding: Theme.px(3)
        visible: row.modelData.control === "item"

        onClicked: {
            row.forceActiveFocus();
            row.form.remove(row.modelData.path);
        }
    }
}
