pragma ComponentBehavior: Bound
import QtQuick
import Acies

// The pages of the side panel.
Rectangle {
    id: rail

    required property Editor editor

    component Leaf: Command {
        id: leaf

        required property int page
        required property string symbol

        checked: rail.editor.page === page && !rail.editor.folded
        dark: true
        horizontalPadding: 0
        keys: "Alt+" + (page + 1)
        textSize: Theme.px(11)
        topPadding: Theme.px(30)
        width: rail.width - 4

        onTriggered: {
            // A field that is being typed in gives up its text first.
            rail.forceActiveFocus();
            rail.editor.page = page;
            rail.editor.folded = false;
        }

        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            color: leaf.ink
            text: leaf.symbol
            y: Theme.px(7)
        }
    }

    color: Theme.bar
    implicitWidth: Theme.px(66)

    Column {
        padding: 2
        spacing: 2

        Leaf {
            objectName: "show-palette"
            page: Editor.Palette
            symbol: "palette"
            text: qsTr("Palette")
        }
        Leaf {
            objectName: "show-rules"
            page: Editor.Rules
            symbol: "gavel"
            text: qsTr("Rules")
        }
        Leaf {
            objectName: "show-texts"
            page: Editor.Texts
            symbol: "subject"
            text: qsTr("Texts")
        }
        Leaf {
            objectName: "show-armies"
            page: Editor.Armies
            symbol: "flag"
            text: qsTr("Armies")
        }
        Leaf {
            objectName: "show-map"
            page: Editor.Map
            symbol: "map"
            text: qsTr("Map")
        }
        Leaf {
            objectName: "show-roster"
            page: Editor.Roster
            symbol: "list_alt"
            text: qsTr("Roster")
        }
        Leaf {
            objectName: "show-languages"
            page: Editor.Languages
            symbol: "translate"
            text: qsTr("Languages")
        }
        Leaf {
            objectName: "show-yaml"
            page: Editor.Yaml
            symbol: "code"
            text: qsTr("YAML")
        }
    }
    ActionButton {
        anchors.bottom: rail.bottom
        dark: true
        glyph: rail.editor.folded ? "keyboard_double_arrow_left" : "keyboard_double_arrow_right"
        objectName: "fold-panel"
        tip: rail.editor.folded ? qsTr("Show the side panel (F9)") : qsTr("Fold the side panel away (F9)")
        width: rail.width

        onClicked: {
            rail.forceActiveFocus();
            rail.editor.folded = !rail.editor.folded;
        }
    }
}
