import QtQuick
import QtQuick.Controls
import Acies

// The scenario's text. What is typed reaches the map after a pause, as one step on the document's undo stack.
ScrollView {
    id: view

    required property Document document
    required property Editor editor
    property bool following: false
    property bool handingOver: false

    function follow() {
        if (!visible || handingOver || pause.running || area.text === document.text)
            return;
        const at = area.cursorPosition;
        const flick = contentItem as Flickable;
        const scrolled = flick.contentY;
        following = true;
        area.text = document.text;
        area.cursorPosition = Math.min(at, area.length);
        flick.contentY = Math.max(0, Math.min(scrolled, flick.contentHeight - flick.height));
        following = false;
    }
    function handOver() {
        if (!pause.running && !pause.due)
            return;
        pause.stop();
        pause.due = false;
        handingOver = true;
        document.editText(area.text);
        handingOver = false;
    }

    clip: true

    Component.onCompleted: follow()
    onVisibleChanged: visible ? follow() : handOver()

    Connections {
        function onChanged() {
            view.follow();
        }
        function onOpened() {
            pause.stop();
        }

        target: view.document
    }
    Connections {
        function onPointedToLine(line: int) {
            if (!view.visible)
                return;
            const lines = area.text.split("\n");
            const end = lines.slice(0, line).join("\n").length;
            area.forceActiveFocus();
            area.select(end, end - (lines[line - 1] ?? "").length);
        }

        target: view.editor
    }
    Timer {
        id: pause

        property bool due: false

        interval: 400

        onTriggered: {
            due = true;
            view.handOver();
        }
    }
    TextArea {
        id: area

        Accessible.name: qsTr("The scenario as YAML")
        font.family: "DejaVu Sans Mono"
        font.pixelSize: Theme.px(11)
        objectName: "yaml"
        selectByMouse: true
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.NoWrap

        background: Rectangle {
            color: Theme.card
        }

        Keys.onPressed: event => {
            if (event.key !== Qt.Key_Tab && !event.matches(StandardKey.Undo) && !event.matches(StandardKey.Redo))
                return;
            event.accepted = true;
            if (event.key === Qt.Key_Tab)
                return insert(cursorPosition, "  ");
            view.handOver();
            if (event.matches(StandardKey.Undo))
                view.document.undo();
            else
                view.document.redo();
        }
        onActiveFocusChanged: view.handOver()
        onTextChanged: {
            if (!view.following)
                pause.restart();
        }
    }
}
