pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// Every command with its keys. Typing narrows the list, and Enter runs the marked one.
Sheet {
    id: sheet

    required property CommandList commands

    function run(command: string) {
        close();
        commands.run(command);
    }

    height: Theme.px(600)
    width: Theme.px(720)

    onAboutToShow: {
        words.clear();
        words.forceActiveFocus();
    }

    ColumnBox {
        anchors.fill: parent
        spacing: Theme.gap

        Heading {
            text: qsTr("Commands and keys")
        }
        TextField {
            id: words

            Accessible.name: placeholderText
            Layout.fillWidth: true
            objectName: "command-search"
            placeholderText: qsTr("Search the commands…")

            Keys.onDownPressed: list.incrementCurrentIndex()
            Keys.onUpPressed: list.decrementCurrentIndex()
            onAccepted: {
                if (list.count > 0)
                    sheet.run(sheet.commands.idAt(Math.max(0, list.currentIndex)));
            }
            onTextChanged: {
                sheet.commands.filter = text;
                list.currentIndex = 0;
            }
        }
        ListView {
            id: list

            Layout.fillHeight: true
            Layout.fillWidth: true
            clip: true
            highlightMoveDuration: 0
            model: sheet.visible ? sheet.commands.rows : null

            ScrollBar.vertical: ScrollBar {
                policy: ScrollBar.AlwaysOn
            }
            delegate: ActionButton {
                required property commandRow modelData

                alignment: Text.AlignLeft
                checked: ListView.isCurrentItem
                key: modelData.keys
                objectName: "command-" + modelData.command
                plain: true
                text: modelData.label
                verticalPadding: Theme.px(6)
                width: list.width - Theme.px(14)
                wraps: true

                onClicked: sheet.run(modelData.command)
            }
        }
    }
}
