pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

Sheet {
    id: chooser

    required property RuleList list

    height: Theme.px(560)

    onAboutToShow: {
        search.clear();
        list.gather();
        list.search("");
        search.forceActiveFocus();
    }

    ColumnBox {
        anchors.fill: parent
        spacing: Theme.gap

        TextField {
            id: search

            Accessible.name: placeholderText
            Layout.fillWidth: true
            placeholderText: qsTr("Search the kinds of special rule, the presets, and other battles’ rules")

            onAccepted: {
                kinds.forceLayout();
                const first = kinds.itemAtIndex(0) as ActionButton;
                if (first && text !== "")
                    first.clicked();
            }
            onTextEdited: chooser.list.search(text)
        }
        BodyText {
            color: Theme.faint
            objectName: "no-kinds"
            text: qsTr("No rule has all of those words. Try fewer, or add a house rule and make it from parts.")
            visible: chooser.list.kinds.count === 0
        }
        ListView {
            id: kinds

            Layout.fillHeight: true
            Layout.fillWidth: true
            clip: true
            model: chooser.list.kinds
            spacing: Theme.px(4)

            ScrollBar.vertical: ScrollBar {}
            delegate: ActionButton {
                id: row

                required property kindRow modelData

                objectName: "kind-" + modelData.kind
                text: modelData.title
                width: kinds.width - Theme.gap

                contentItem: GridBox {
                    columns: 2
                    rowSpacing: 2

                    BodyText {
                        font.bold: true
                        text: row.modelData.title
                    }
                    BodyText {
                        color: Theme.accent
                        font.pixelSize: Theme.px(11)
                        horizontalAlignment: Text.AlignRight
                        text: row.modelData.topic
                    }
                    BodyText {
                        Layout.columnSpan: 2
                        color: Theme.faint
                        font.pixelSize: Theme.px(12)
                        text: row.modelData.summary
                    }
                }

                onClicked: {
                    chooser.close();
                    chooser.list.add(modelData.kind);
                }
            }
        }
    }
}
